"""What a game gives the pages: its inputs, and its words for a character."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from survival_core.common.axes import signed
from survival_core.common.leg import Leg
from survival_core.common.metrics import Metric
from survival_core.common.model import Character
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import Scenario
from survival_core.scenario.edits import Edit, distance
from survival_core.scenario.lenses import Lens
from survival_core.ui.inputs.fields import Input, field, fields
from survival_core.ui.parts.blocks import Block
from survival_core.ui.parts.expedition import Expedition
from survival_core.ui.parts.party import Row


@dataclass(frozen=True)
class GameUi:
    title: str
    in_a_line: str
    """Its dice, for the choice of games."""
    primer: Callable[[Scenario], Mapping[str, str]]
    """How its survival rules work, by topic, with the numbers of the rules in use."""
    difficulty: str
    """What the game calls the sum of its modifiers."""
    newcomer: Character
    explained: Mapping[str, str]
    """A sentence on each metric or axis that a newcomer would misread, by its key."""

    scene_inputs: Callable[[Scenario], list[Input]]
    group_inputs: Callable[[Scenario], list[Input]]
    """The scene, and the options that a party has."""
    route_inputs: Callable[[Scenario], list[Input]]
    member_inputs: Callable[[Scenario, int], list[Input]]
    leg_inputs: Callable[[Scenario, int, int], list[Input]]
    """Given the route and the leg."""
    single_options: tuple[str, ...]
    expedition: Expedition[Any, Any]

    roster_row: Callable[[Scenario, int, Any, Any], Row]
    """One member at a glance, given a scene and any trek that the page is about."""
    conditions: Callable[[Any, Metric[Any]], list[str]]
    """What bears on a metric of a case, apart from the skill, the terrain and the party's size."""
    member_record: Callable[[Scenario, int], str] = lambda scenario, index: ""
    """What `member_inputs` leaves out, in words."""
    for_everyone: Callable[[Scenario], Mapping[str, Edit]] = lambda scenario: {}
    """Edits of the whole party, by label."""
    member_boxes: Callable[[Scenario, Any], Sequence[Block]] = lambda scenario, scene: ()
    """Whatever else there is to a character, in a scene."""


def valued(rules: Rulebook, table: str, values: Mapping[str, int]) -> dict[str, str]:
    """Options that show what each is worth: "Poor (+1)"."""
    return {
        key: rules.label(table, key) + (f" ({signed(value)})" if value else "")
        for key, value in values.items()
    }


def length(scenario: Scenario, leg: Lens[Leg], speed: str) -> list[Input]:
    """Days and kilometres, and once there is a distance the field that sets the `speed`."""
    km = field(scenario, leg, "km").blank_for("Not set")._replace(edit=partial(distance.set_km, leg))
    days, distance_in_words = field(scenario, leg, "days"), f"{km.value:,g} km" if km.value else ""
    speeds = fields(scenario, leg, speed) if km.value else []
    return [days._replace(brief=""), km._replace(brief=distance_in_words), *speeds]


def stock_in_days(scenario: Scenario, stock: Input) -> Input:
    """Another way to read and enter the stock."""
    case = scenario.campaign.route_ahead()
    mouths = max(1, case.mouths)
    days = None if case.stock is None else math.floor(10 * case.stock / mouths) / 10

    def edit(value: float | None) -> Edit:
        return stock.edit(None if value is None else math.ceil(round(value * mouths, 9)))

    help = f"The same food, counted in days for the {mouths} who would eat it."
    return Input("stock-days", "Days of food", days, edit, help, placeholder=stock.placeholder, default=days)


def named_modifiers(rules: Rulebook) -> dict[str, str]:
    return {name: f"{name} ({signed(value)})" for name, value in rules.modifiers.items()}
