"""A hero's foraging and study in every trial of a simulated route at once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from survival_core.alternity.dice import Grade
from survival_core.alternity.students import Student
from survival_core.common.distribution import Distribution
from survival_core.common.simulation import TRIALS

Chances = NDArray[np.float32]


def grade_tails(grades: Sequence[Distribution[Grade]]) -> Chances:
    """Each hero's chance of at least Ordinary, Good and Amazing."""
    wanted = (Grade.ORDINARY, Grade.GOOD, Grade.AMAZING)
    return np.array([[[odds.at_least(grade)] for odds in grades] for grade in wanted], np.float32)


class _Day(NamedTuple):
    """A day's study, with a column for each state and a row for each of the few that it can lead to."""

    leads_to: NDArray[np.intp]
    at_most: Chances
    """The chance of that row or an earlier one. The last row is left out."""
    is_over: NDArray[np.bool_]
    tails: Chances


@lru_cache(maxsize=256)
def _day(student: Student, is_first: bool) -> _Day:
    _, moves, grades = student.day(is_first)
    ways = np.count_nonzero(moves, axis=1)
    leads_to = np.argsort(moves == 0, axis=1, kind="stable")[:, : ways.max()]
    at_most = np.take_along_axis(moves, leads_to, axis=1).cumsum(axis=1).astype(np.float32)
    at_most[np.arange(ways.max()) >= ways[:, None] - 1] = np.inf
    tails = np.tile(grade_tails(grades)[..., 0], len(moves) // len(grades))
    return _Day(leads_to.T.copy(), at_most.T[:-1].copy(), (ways == 1) & (moves.diagonal() > 0), tails)


class Studying:
    """The state of one hero's study of one terrain, in every trial."""

    def __init__(self, student: Student) -> None:
        self._states = np.full(TRIALS, student.day(is_first=True).start.argmax())

    def chances_by_day(self, student: Student, rng: np.random.Generator) -> Iterator[Chances]:
        """Each step studies for a day of one leg, and gives each trial's `grade_tails` for foraging."""
        if student.hero.fatigue:
            yield next(self._days(_day(student, is_first=True), rng))
        yield from self._days(_day(student, is_first=False), rng)

    def _days(self, day: _Day, rng: np.random.Generator) -> Iterator[Chances]:
        going = np.flatnonzero(~day.is_over[self._states])
        tails = day.tails.take(self._states, axis=1)
        while True:
            if len(going):
                states, luck = self._states[going], rng.random(len(going), np.float32)
                row = sum(
                    (luck >= limits.take(states) for limits in day.at_most), np.zeros(len(going), np.int8)
                )
                self._states[going] = after = day.leads_to[row, states]
                going, tails = going[~day.is_over[after]], day.tails.take(self._states, axis=1)
            yield tails
