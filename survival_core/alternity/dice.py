"""The control die, the situation die and the five grades."""

from enum import StrEnum
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from survival_core.common.distribution import Distribution, Odds
from survival_core.common.model import MAX_RATING

LADDER = (0, 4, 6, 8, 12, 20)
LAST_RUNG = len(LADDER) - 1
HIGHEST_SCORE = 2 * MAX_RATING


class Grade(StrEnum):
    """Ordered from worst to best, not by the alphabet."""

    CRITICAL_FAILURE = "critical_failure"
    FAILURE = "failure"
    ORDINARY = "ordinary"
    GOOD = "good"
    AMAZING = "amazing"

    def __lt__(self, other: str) -> bool:
        return _ORDER[self] < _ORDER[other]

    def __le__(self, other: str) -> bool:
        return _ORDER[self] <= _ORDER[other]

    def __gt__(self, other: str) -> bool:
        return _ORDER[self] > _ORDER[other]

    def __ge__(self, other: str) -> bool:
        return _ORDER[self] >= _ORDER[other]

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()

    def lifted(self, grades: int) -> "Grade":
        return GRADES[min(_ORDER[self] + grades, len(GRADES) - 1)]


GRADES = tuple(Grade)
_ORDER: dict[str, int] = {grade: index for index, grade in enumerate(GRADES)}
CERTAIN_FAILURE = Distribution({Grade.FAILURE: 1.0})


class SituationDie(NamedTuple):
    sign: int
    dice: int
    sides: int

    def __str__(self) -> str:
        if not self.dice:
            return "no die"
        return f"{'+' if self.sign > 0 else '−'}{self.dice if self.dice > 1 else ''}d{self.sides}"


def situation_die(step: int) -> SituationDie:
    dice = max(1, step - LAST_RUNG + 1) if step else 0
    return SituationDie(-1 if step < 0 else 1, dice, LADDER[min(abs(step), LAST_RUNG)])


def thresholds(score: int) -> tuple[int, int, int]:
    """The highest totals that are Ordinary, Good and Amazing."""
    return score, score // 2, score // 4


def grade_of(control: int, situation: int, score: int, step: int) -> Grade:
    """The grade of one roll. `situation` is what the situation die adds, with its sign."""
    if control == 20:
        return Grade.CRITICAL_FAILURE
    reached = sum(control + situation <= threshold for threshold in thresholds(score))
    return Grade.FAILURE.lifted(max(reached, control == 1 and step < LAST_RUNG))


def _add_die(ways: list[int], sides: int) -> list[int]:
    """The ways to make each total with one more die. Totals past the end of the list are dropped."""
    running = [0] * (sides + 1) + list(accumulate(ways))
    return [high - low for high, low in zip(running[sides:-1], running, strict=False)]


@lru_cache(maxsize=256)
def _ways_at_most(die: SituationDie) -> tuple[list[int], list[int]]:
    """By total from 0, the ways to roll no higher: with a control die of 1, and with any from 1 to 19."""
    below_zero = die.sides + 1 if die.sign < 0 else 0  # −dN is dN − (N + 1).
    ways = [1] + [0] * (HIGHEST_SCORE + below_zero)
    for _ in range(die.dice):
        ways = _add_die(ways, die.sides)
    at_most = list(accumulate(ways))
    return _add_die(at_most, 1)[below_zero:], _add_die(at_most, 19)[below_zero:]


@lru_cache(maxsize=8192)
def grades(score: int, step: int, last_resort: int = 0) -> Distribution[Grade]:
    """Counted in whole numbers, so that each probability is the nearest float to the true one."""
    die = situation_die(step)
    on_a_one, short_of_twenty = _ways_at_most(die)
    each_face = die.sides**die.dice
    ordinary, good, amazing = (short_of_twenty[threshold] for threshold in thresholds(score))
    if step < LAST_RUNG:
        ordinary += each_face - on_a_one[score]
    ways = [each_face, 19 * each_face - ordinary, ordinary - good, good - amazing, amazing]
    for _ in range(last_resort):
        ways = [0, *ways[:3], ways[3] + ways[4]]
    return Distribution({grade: count / (20 * each_face) for grade, count in zip(GRADES, ways, strict=True)})


def grades_by_step(score: int, steps: NDArray[np.intp], last_resort: int) -> Odds:
    """The chance of each grade (column) at each of many steps (row)."""
    ladder = _whole_ladder(score, last_resort)
    return ladder.take(steps + LAST_RUNG, axis=0, mode="clip")


@lru_cache(maxsize=256)
def _whole_ladder(score: int, last_resort: int) -> Odds:
    """From −d20 to the step at which there are more dice than the score. Past either end nothing changes."""
    every = [grades(score, step, last_resort) for step in range(-LAST_RUNG, score + LAST_RUNG + 1)]
    return np.array([[odds[grade] for grade in GRADES] for odds in every])
