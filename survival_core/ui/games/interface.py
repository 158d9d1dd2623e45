"""What a game gives the pages: its forms and its reports."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from survival_core.common.case import signed
from survival_core.common.model import Character
from survival_core.common.rulebook import Rulebook
from survival_core.ui.inputs.widgets import Input
from survival_core.ui.parts.report import Panel, Report
from survival_core.ui.visit.session import Session


@dataclass(frozen=True)
class GameUi:
    title: str
    difficulty: str
    """What the game calls the sum of its modifiers."""
    newcomer: Character
    conditions: Callable[[Any], list[str]]
    """Marks for a character on the roster, such as "collapsed"."""

    scene_inputs: Callable[[Session], list[Input]]
    group_inputs: Callable[[Session], list[Input]]
    """The scene, and the options that a party has."""
    route_inputs: Callable[[Session], list[Input]]
    character_inputs: Callable[[Any, Sequence[Any]], list[Input]]
    """Given the rules, and the characters that the inputs are for."""
    leg_inputs: Callable[[Any], list[Input]]
    single_options: tuple[str, ...]

    single: Callable[[Session], Report]
    group: Callable[[Session], Report]
    expedition: Callable[[Session], Report]
    readings: Callable[[Any], list[str]]
    """The rulings behind one day of a case."""

    panels: Callable[[], Sequence[Panel]] = tuple
    """Whatever else there is to a character."""


def valued(rules: Rulebook, table: str, values: Mapping[str, int]) -> dict[str, str]:
    """Options that show what each is worth: "Poor (+1)"."""
    return {
        key: rules.label(table, key) + (f" ({signed(value)})" if value else "")
        for key, value in values.items()
    }
