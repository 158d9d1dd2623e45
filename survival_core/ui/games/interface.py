"""What a game gives the pages: its inputs, and its words for a character."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from survival_core.common.axes import signed
from survival_core.common.metrics import Metric
from survival_core.common.model import Character
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import Scenario
from survival_core.scenario.edits import Edit
from survival_core.ui.inputs.fields import Input
from survival_core.ui.parts.blocks import Block


@dataclass(frozen=True)
class GameUi:
    title: str
    difficulty: str
    """What the game calls the sum of its modifiers."""
    newcomer: Character

    scene_inputs: Callable[[Scenario], list[Input]]
    group_inputs: Callable[[Scenario], list[Input]]
    """The scene, and the options that a party has."""
    route_inputs: Callable[[Scenario], list[Input]]
    member_inputs: Callable[[Scenario, int], list[Input]]
    leg_inputs: Callable[[Scenario, int, int], list[Input]]
    """Given the route and the leg."""
    single_options: tuple[str, ...]

    member_line: Callable[[Scenario, int, Any], Mapping[str, str]]
    """What the party's overview says of one member in a scene, by column."""
    skill: Callable[[Any, Metric[Any]], str]
    """What the leader of a case rolls for a metric, such as "Survival 4"."""
    conditions: Callable[[Any, Metric[Any]], list[str]]
    """Whatever else bears on it, apart from the terrain and the party's size."""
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


def named_modifiers(rules: Rulebook) -> dict[str, str]:
    return {name: f"{name} ({signed(value)})" for name, value in rules.modifiers.items()}
