"""The steps that a plan can be made of, as a game describes them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from survival_core.common.metrics import Metric

T = TypeVar("T")

NEEDS_THE_GMS_CONSENT = ("ranks", "haven", "pace", "daily_karma")
"""The kinds of step that a plan leaves out until they are allowed."""


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    """One thing that the party could do, such as carrying more rations, and the amounts that it comes in."""

    name: str
    take: Callable[[T, int], T]
    words: Callable[[T, int], str] | None = None
    """Describes an amount of it, given the case after the whole plan. By default, just the name."""
    amounts: Sequence[int] = (1,)
    usual: int | None = None
    """The amount that shows what it is worth alone, if that isn't the most."""
    lesser_form: "Option[T] | None" = None
    """Such as partial gear for full."""


class OptionGroup(NamedTuple, Generic[T]):
    """Options of which a plan takes one at most."""

    kind: str
    """What a user can rule out: a key of the case's `step_kinds`."""
    options: Sequence[Option[T]]
    always_helps: bool = True
    """Whether taking the most of its last option is always best, as long as the rules are orderly."""


class Played(NamedTuple):
    """How much of a route was played before the legs that a case holds."""

    legs: int = 0
    days: int = 0


NOTHING_PLAYED = Played()


class Plannable(ABC, Generic[T]):
    """What the planner asks of a game."""

    kinds: Mapping[str, str]
    """What a plan can be made of, with labels."""
    day_aim: str
    """The metric that says whether one day went well."""

    def __init__(self, case: T) -> None:
        self.case = case

    @abstractmethod
    def option_groups(self, metric: Metric[T], played: Played) -> list[OptionGroup[T]]:
        """What is within the characters' reach and not yet done, in the order that a plan takes it."""

    @abstractmethod
    def name_roll(self) -> str:
        """Such as "TN 6", to say why a step gains nothing."""


def unbeaten(merits: Iterable[tuple[T, Sequence[float]]]) -> list[T]:
    """Leaves out each one that another is at least as good as on every count. Of equals, the first stays."""
    best: list[tuple[T, Sequence[float]]] = []

    def matches(ours: Sequence[float], theirs: Sequence[float]) -> bool:
        return all(a >= b for a, b in zip(ours, theirs, strict=True))

    for each, own in merits:
        if not any(matches(other, own) for _, other in best):
            best = [*(rival for rival in best if not matches(own, rival[1])), (each, own)]
    return [each for each, _ in best]
