"""The figures that can be asked of a case."""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from survival_core.common.simulation import LARGEST_EXACT_PARTY

C = TypeVar("C")
Span = Literal["day", "days", "stay", "study", "route"]
"""day: one day. days: a set number of days in one scene. stay: one character, until they collapse there.
study: an Adaptability study. route: all the legs of a route."""
IN_ONE_SCENE: tuple[Span, ...] = ("day", "days", "stay", "study")


class Fingerprint(NamedTuple):
    """All that some odds depend on, in two parts, so that a search can skip most cases.

    Of two cases with the same `fixed`, the one whose `penalties` are all at least as high has odds no better.
    That holds only if the rules are orderly.
    """

    fixed: Hashable
    penalties: NDArray[np.int64]


@dataclass(frozen=True)
class Metric(Generic[C]):
    key: str
    label: str
    measure: Callable[[C], float]
    """Infinite for a wait that never ends."""
    span: Span = "day"
    is_chance: bool = True
    more_is_better: bool = True
    settings: tuple[str, ...] = ()
    """Fields of the case that only this metric reads."""
    given: str | None = None
    """For a mean that counts only some outcomes: the metric that is their chance."""
    skill: str = "skill"
    """The axis of the skill that is rolled for it."""
    similar_chance: str | None = None
    """For a mean: the chance that is most like it."""
    shown_with: str | None = None
    """A metric that it would mislead without."""
    fingerprint: Callable[[C], Fingerprint] | None = None
    """A quick summary of a case, which spares a search from measuring most of them."""
    bounds: Callable[[C], Iterable[tuple[float, float]]] | None = None
    """Ranges that hold the value, for less than it costs to measure."""

    def is_simulated(self, party_size: int) -> bool:
        """For copies of one character in one scene."""
        return self.span == "days" and party_size > LARGEST_EXACT_PARTY

    def at_most(self, case: C) -> float:
        """Quicker than measuring. Infinite if it has no `bounds`."""
        return min((most for _, most in (self.bounds(case) if self.bounds else ())), default=math.inf)

    def merit(self, value: float) -> float:
        """A value, turned so that more is better."""
        return value if self.more_is_better else -value
