"""The one probability type.

Throughout the engine a chance is 0 only if the event is impossible and 1 only if it is certain,
however floats would round it. The helpers here keep that true.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from survival_core.common.estimate import margin_of, within

Odds = NDArray[np.float64]
Outcome = TypeVar("Outcome", bound=int | str)

BARELY = 1e-100  # A product of three still doesn't underflow.
ALMOST = math.nextafter(1, 0)
ROUNDING = 1e-12


def tolerance(goal: float) -> float:
    """Rounding must not hide an exact hit. But only the impossible is 0, and only the certain is 1."""
    return 0.0 if goal in (0, 1) else ROUNDING


def reaches(chance: float, goal: float) -> bool:
    return chance >= goal - tolerance(goal)


def chance(for_: float, against: float) -> float:
    """An event's probability, given the probability of all the ways for and against it."""
    if not for_:
        return 0.0
    return min(float(for_ / (for_ + against)), ALMOST) if against else 1.0


def chances(for_: Odds, against: Odds) -> tuple[float, ...]:
    """`chance` for many events at once."""
    return tuple(np.minimum(for_ / (for_ + against), np.where(against, ALMOST, 1)).tolist())


def complement(p: float) -> float:
    """The chance that something doesn't happen."""
    return within(chance(1 - p, p), margin_of(p))


def all_of(chances: Iterable[float]) -> float:
    """The chance that every one of some independent events happens."""
    chances = list(chances)
    product = max(math.prod(chances, start=1.0), BARELY) if all(chances) else 0.0
    return within(product, margin_of(*chances))


def any_of(chances: Iterable[float]) -> float:
    """The chance that at least one of some independent events happens."""
    some, none = 0.0, 1.0
    for each in chances:
        some, none = some + none * each, max(none * (1 - each), BARELY) if none and each < 1 else 0.0
    return chance(some, none)


def keep_possible(odds: Odds) -> Odds:
    """Lift tiny probabilities, so that a long product never makes the possible look impossible."""
    return np.asarray(np.maximum(odds, np.sign(odds) * BARELY))


def add(first: Odds, second: Odds) -> Odds:
    """The odds of the sum of two independent counts, each indexed by its value."""
    return keep_possible(np.convolve(first, second))


def walk(start: Odds, moves: Odds, steps: int) -> Odds:
    """A chain's odds before each of `steps` moves, a row each. Each pass doubles the rows that are known."""
    can_underflow = float(moves[moves > 0].min(initial=1)) ** steps < BARELY**2
    rows, known = np.empty((steps, len(start))), 1
    rows[0] = start
    while known < steps:
        new = rows[known : 2 * known]
        rows[: len(new)].dot(moves, out=new)
        known *= 2
        moves = moves.dot(moves) if known < steps else moves
        if can_underflow:
            new[:], moves = keep_possible(new), keep_possible(moves)
    return keep_possible(rows)


def climbing_moves(gains: Odds) -> Odds:
    """The moves of a count that stops at the last row. `gains[n, k]` is the chance of k more at n."""
    size = len(gains)
    counts = np.arange(size)[:, None]
    cells = np.minimum(counts + np.arange(gains.shape[1]), size - 1) + counts * size
    return np.asarray(np.bincount(cells.ravel(), gains.ravel(), size * size), np.float64).reshape(size, size)


class Distribution(Mapping[Outcome, float], Generic[Outcome]):
    """A read-only mapping from each possible outcome to its probability.

    Looking up an impossible outcome gives 0.

    >>> coins = Distribution({0: 0.25, 1: 0.5, 2: 0.25})
    >>> coins.mean, coins.at_least(1), coins.quantile(0.9), coins[3]
    (1.0, 0.75, 2, 0.0)
    """

    __slots__ = ("_odds", "margin")

    def __init__(self, odds: Mapping[Outcome, float], margin: float | None = None) -> None:
        """`odds` lists the outcomes from lowest to highest. With a `margin`, its chances are estimates."""
        self.margin = margin
        possible = {outcome: p if p < 1 else ALMOST for outcome, p in odds.items() if p}
        self._odds: dict[Outcome, float] = possible if len(possible) > 1 else dict.fromkeys(possible, 1.0)

    @staticmethod
    def of_counts(odds: Odds, margin: float | None = None) -> "Distribution[int]":
        """From an array whose item k is the chance of k."""
        return Distribution(dict(enumerate(odds.tolist())), margin)

    @staticmethod
    def of_parts(parts: Iterable[tuple[int, float]]) -> "Distribution[int]":
        """From (outcome, probability) pairs in any order, adding up repeats."""
        odds: dict[int, float] = {}
        for outcome, p in parts:
            odds[outcome] = odds.get(outcome, 0.0) + p
        return Distribution(dict(sorted(odds.items())))

    def __getitem__(self, outcome: Outcome) -> float:
        p = self._odds.get(outcome, 0.0)
        return within(p, self.margin) if self.margin else p

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._odds

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self._odds)

    def __len__(self) -> int:
        return len(self._odds)

    def __hash__(self) -> int:
        return hash(frozenset(self._odds.items()))

    def __repr__(self) -> str:
        return f"Distribution({self._odds})"

    @property
    def mean(self: "Distribution[int]") -> float:
        return sum(outcome * p for outcome, p in self._odds.items())

    def chance(self, event: Callable[[Outcome], bool]) -> float:
        sides = [0.0, 0.0]
        for outcome, p in self._odds.items():
            sides[0 if event(outcome) else 1] += p
        return within(chance(*sides), self.margin)

    def at_least(self, least: Outcome) -> float:
        return self.chance(lambda outcome: outcome >= least)  # type: ignore[operator]

    def at_most(self, most: Outcome) -> float:
        odds, index = list(self._odds.values()), bisect_right(list(self._odds), most)
        return within(chance(sum(odds[:index], 0.0), sum(odds[index:], 0.0)), self.margin)

    def cumulative(self: "Distribution[int]", limits: Iterable[int]) -> list[float]:
        """`at_most` for many limits at once."""
        outcomes, odds = list(self._odds), list(self._odds.values())
        below, above = [0.0, *accumulate(odds)], [0.0, *accumulate(reversed(odds))][::-1]
        indexes = (bisect_right(outcomes, limit) for limit in limits)
        return [within(chance(below[index], above[index]), self.margin) for index in indexes]

    def quantile(self, level: float) -> Outcome:
        """The lowest outcome that is not exceeded with a chance of `level`."""
        if not 0 <= level <= 1:
            raise ValueError(f"A quantile's level is from 0 to 1, not {level}.")
        covered = 0.0
        for outcome, p in self._odds.items():
            covered += p
            if level < 1 and reaches(covered, level):
                return outcome
        return next(reversed(self._odds))
