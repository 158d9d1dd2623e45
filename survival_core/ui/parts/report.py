"""What a page says about a case: its answer, and the views below it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from survival_core.common.case import C
from survival_core.common.metrics import Metric
from survival_core.common.verdict import Verdict, verdict_on
from survival_core.scenario import Scenario
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts.blocks import Blocks


class Lead(NamedTuple):
    """The one figure that a page leads with."""

    figure: str
    line: str
    """At most 20 words, which follow the figure and say what it is."""
    verdict: Verdict | None = None

    def html(self, mark: str = "id") -> Html:
        """`mark` is the attribute that names each part. A link's preview mustn't take the live page's ids."""
        number, _, margin = self.figure.partition("\xa0")
        verdict = self.verdict
        parts = [
            tag("strong", number, tag("small", f"\xa0{margin}") if margin else "", **{mark: "figure"}),
            " ",
            tag("span", verdict.label, class_="verdict", data_verdict=verdict.name) if verdict else "",
            " ",
            tag("span", self.line, class_="line"),
        ]
        return tag("p", *parts, **{mark: "answer"})


def chance_that(chance: float, what: str) -> Lead:
    """`what` is something that the party wants, such as "Scout finds food"."""
    return Lead(wording.percent(chance), f"chance that {what}", verdict_on(chance))


def measure_of(metric: Metric[C], value: float, where: str = "") -> Lead:
    line = " ".join(filter(None, [wording.lower_first(metric.label), where]))
    is_judged = metric.is_chance and metric.more_is_better
    return Lead(wording.measured(metric, value), line, verdict_on(value) if is_judged else None)


class Answer(NamedTuple):
    lead: Lead
    sentence: str
    """The whole scenario and its result, for Share."""
    note: str = ""
    """What else a reader should know at once, in a short sentence or two."""
    under_standard_rules: bool = False
    """Whether it sets any house rules aside."""
    varied: Collection[str] = ()
    """The labels of the inputs that it doesn't take as they are."""
    is_about_the_rules: bool = False
    """Whether it leaves the user's party and scene out altogether."""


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
    picture: Callable[[], Blocks] = tuple
    """What goes between the answer and the views, such as the route. It must be quick."""
    printed: Callable[[], Html] | None = None
    """What printing gives, if not the page itself."""
