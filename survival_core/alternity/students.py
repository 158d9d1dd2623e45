"""A hero who studies an alien terrain while crossing it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from survival_core.alternity.adaptability import adapt
from survival_core.alternity.checks import after_a_night, survival_check
from survival_core.alternity.dice import Grade
from survival_core.alternity.models import Hero, Scene
from survival_core.alternity.rules import Rules
from survival_core.common.distribution import Distribution, Odds, chances, keep_possible

AMAZING = Distribution({Grade.AMAZING: 1.0})


class StudyDay(NamedTuple):
    """Over the states of one study, which are the same on every leg in its terrain."""

    start: Odds
    moves: Odds
    grades: tuple[Distribution[Grade], ...]
    """Of the Survival check, by successes. A state's successes are its index modulo the length of this."""


class Student(NamedTuple):
    """One hero on one leg."""

    member: int
    hero: Hero
    """As they are on its first day."""
    scene: Scene
    rules: Rules
    is_settled: bool

    def day(self, is_first: bool) -> StudyDay:
        start, moves = adapt(self._hero(is_first), self.scene, 1, rules=self.rules).todays_moves()
        return StudyDay(start, moves, self.foraging(is_first))

    def foraging(self, is_first: bool) -> tuple[Distribution[Grade], ...]:
        grades = _foraging(self._hero(is_first), self.scene, self.rules)
        return (AMAZING,) * len(grades) if self.is_settled else grades

    def _hero(self, is_first: bool) -> Hero:
        return self.hero if is_first else after_a_night(self.hero, self.rules)

    def days(self, count: int) -> list[StudyDay]:
        later = self.day(is_first=False)
        return [self.day(is_first=True) if self.hero.fatigue else later, *[later] * (count - 1)]


@lru_cache(maxsize=256)
def _foraging(hero: Hero, scene: Scene, rules: Rules) -> tuple[Distribution[Grade], ...]:
    return tuple(survival_check(hero, scene, n, rules).grades for n in range(rules.successes_for(0) + 1))


class StudyOdds(NamedTuple):
    """One hero's study of one terrain, by day of the whole route."""

    member: int
    terrain: str
    can_forage: tuple[float, ...]
    mastered: tuple[float, ...]


def study_odds(member: int, terrain: str, legs: Sequence[tuple[int, Student | None]]) -> StudyOdds:
    """`legs` has each leg's days, and the student if they study this terrain there."""
    first = next(student for _, student in legs if student)
    now, evenings, states = first.day(is_first=True).start, [], first.rules.successes_for(0) + 1
    for count, student in legs:
        for day in student.days(count) if student else [None] * count:
            now = keep_possible(now @ day.moves) if day else now
            evenings.append(now.reshape(-1, states).sum(axis=0))
    by_day = np.array(evenings)
    can_forage = chances(by_day[:, 1:].sum(axis=1), by_day[:, 0])
    return StudyOdds(member, terrain, can_forage, chances(by_day[:, -1], by_day[:, :-1].sum(axis=1)))
