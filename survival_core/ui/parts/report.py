"""What a page says about a case: its answer, and the views below it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from survival_core.scenario import Scenario
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts.blocks import Blocks


class Answer(NamedTuple):
    sentence: str
    """The scenario and its result, fit to paste into a chat."""
    figures: Mapping[str, str]
    to_roll: str = ""
    """The dice to pick up, if the sentence doesn't say."""
    under_standard_rules: bool = False
    """Whether it sets any house rules aside."""
    varied: Collection[str] = ()
    """The labels of the inputs that it doesn't take as they are."""


class View(NamedTuple):
    """One way to look at the result. Only the open one is worked out, and shown below its inputs."""

    key: str
    label: str
    blocks: Callable[[], Blocks]
    inputs: Sequence[Input] = ()
    compared: Callable[[Scenario], Mapping[str, str]] | None = None
    """If pins are shown below it: the main figures, given the scenario as it is or as a pin has it."""


class Report(NamedTuple):
    """Making one is quick. Any slow work waits for `answer`, or a view's `blocks`."""

    answer: Callable[[], Answer]
    views: Sequence[View]
    readings: Collection[str] = ()
    """The keys of the rulings that the result rests on."""
    printed: Callable[[], Html] | None = None
    """What printing gives, if not the page itself."""
