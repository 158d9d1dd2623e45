"""Something that is wrong with a game's rules, and the evidence for it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from survival_core.common.axes import signed
from survival_core.common.metrics import Metric
from survival_core.common.rulebook import Path, Rulebook
from survival_core.common.verdict import Verdict, verdict_on
from survival_core.common.words import percent

TRIVIAL = 0.95


def foregone(chance: float) -> Literal["trivial", "hopeless", ""]:
    """Whether a roll is hardly worth making."""
    return "trivial" if chance >= TRIVIAL else "hopeless" if verdict_on(chance) is Verdict.HOPELESS else ""


class Chance(NamedTuple):
    """A question about a case, which can be asked again under other rules."""

    label: str
    case: Any
    metric: Metric[Any]
    difficulty: int | None = None
    """If it is about one difficulty, whatever the terrains are worth."""

    def under(self, rules: Rulebook) -> Any:
        case = self.case.unchecked(rules=rules)
        if (wanted := self.difficulty) is None:
            return case
        scenes = [case.with_scene(terrain=each) for each in rules.terrains]
        nearest = min(scenes, key=lambda each: abs(each.for_sweeps().difficulty() - wanted))
        return nearest.with_scene(other=wanted - nearest.for_sweeps().difficulty())

    def value(self, rules: Rulebook | None = None) -> float:
        return self.metric.measure(self.under(rules or self.case.rules))

    def words(self, value: float) -> str:
        return percent(value)


class TableValue(NamedTuple):
    label: str
    table: str
    row: str
    has_sign: bool

    def value(self, rules: Rulebook) -> float:
        return float(getattr(rules, self.table)[self.row])

    def words(self, value: float) -> str:
        return signed(int(value)) if self.has_sign else str(int(value))


Evidence = Chance | TableValue


class Curves(NamedTuple):
    """A chart's worth of evidence. Each series has an item for each of the `points`."""

    title: str
    across: str
    points: Sequence[int] | Sequence[str]
    series: Mapping[str, Sequence[Evidence]]
    shaded: Sequence[tuple[int, int]] = ()
    """The stretches of numbered points that the finding is about."""


@dataclass(frozen=True)
class Finding:
    title: str
    gist: str
    """Its figures in a few words."""
    claim: str
    weight: float
    """Roughly how much of a chance is at stake, from 0 to 1. It sets the order."""
    evidence: Sequence[Evidence]
    chart: Callable[[], Curves]
    levers: Collection[Path] = ()
    """The values that a fix may change, apart from putting a house rule back."""
    key: str = ""
    """Its kind, which stays the same whatever the rules. The review fills it in."""


Check = Callable[[Any], Finding | None]
"""It is given a game's ordinary character, under the rules that are to be reviewed."""
