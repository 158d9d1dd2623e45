"""The way to mastery of an alien terrain, as a chain over successes and failures."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from survival_core.alternity.checks import Check, after_a_night, survival_check
from survival_core.alternity.dice import Grade
from survival_core.alternity.models import Hero, Scene
from survival_core.alternity.rules import STANDARD, Rules
from survival_core.alternity.study import status_of, study_check, successes_from
from survival_core.common.distribution import (
    BARELY,
    Distribution,
    Odds,
    chance,
    chances,
    climbing_moves,
    keep_possible,
    reaches,
    walk,
)
from survival_core.common.lazy import lazy
from survival_core.common.model import MAX_DAYS, check_range
from survival_core.common.progress import checkpoint


class _Day(NamedTuple):
    """A day of study in numbers."""

    gains: tuple[tuple[int, float], ...]
    failure: float
    critical_failure: float
    failures_left: int | None


class Milestone(NamedTuple):
    """The wait for one level of the alien penalty."""

    penalty: int
    successes: int
    chance: float
    """The chance of ever getting there."""
    mean_days: float | None
    """The mean wait, if the hero ever gets there. 0 if already there, None if it can't happen."""
    reached_by: tuple[float, ...]

    def day(self, level: float) -> int | None:
        """The first day by which it is this likely. None if no day within the horizon is."""
        if self.mean_days == 0:
            return 0
        return next((day for day, p in enumerate(self.reached_by, 1) if reaches(p, level)), None)


@dataclass(frozen=True)
class Adaptation:
    """Each figure is worked out when it is first asked for."""

    hero: Hero
    scene: Scene
    days: int
    rules: Rules
    study: Check
    """Today's check. After a night's rest it may be easier."""

    @lazy
    def mastered_by(self) -> tuple[float, ...]:
        return self._reached_by(self._mastery)

    @property
    def mastery_chance(self) -> float:
        """The chance of mastery at all, with no horizon."""
        return self._wait_for(self._mastery)[0]

    @property
    def mean_days(self) -> float | None:
        """Given mastery, with no horizon. 0 if already mastered, None if it can't happen."""
        return self._wait_for(self._mastery)[1]

    @lazy
    def milestones(self) -> tuple[Milestone, ...]:
        """From the first success, through each lower penalty, to mastery."""
        penalties = range(self.rules.adaptability["first_penalty"], -1, -1)
        goals = {penalty: self.rules.successes_for(penalty) for penalty in penalties}
        return tuple(
            Milestone(penalty, goal, *self._wait_for(goal), self._reached_by(goal))
            for penalty, goal in goals.items()
        )

    @lazy
    def penalty_by_day(self) -> dict[int | None, tuple[float, ...]]:
        """For each alien penalty, its chance at the end of each day. None is before the first success."""
        penalties = [self.rules.alien_penalty(successes) for successes in range(self._mastery + 1)]
        return {each: self._chance_of([p == each for p in penalties]) for each in dict.fromkeys(penalties)}

    @property
    def provided_by_day(self) -> tuple[float, ...]:
        """The chance that Survival provides for the hero on each day."""
        return self._foraging[0]

    @property
    def hungry_days(self) -> Distribution[int]:
        """The days on which Survival provides nothing, and so the days of supplies that are used."""
        return self._foraging[1]

    @lazy
    def _mastery(self) -> int:
        return self.rules.successes_for(0)

    @lazy
    def _start(self) -> int:
        return min(self._mastery, self.hero.study(self.scene.terrain).successes)

    @lazy
    def _rested(self) -> Hero:
        return after_a_night(self.hero, self.rules)

    @lazy
    def _days(self) -> tuple[_Day, _Day]:
        """The first day of study, and each later one."""
        first = self._day(self.study)
        if self._rested is self.hero:
            return first, first
        return first, self._day(study_check(self._rested, self.scene, rules=self.rules))

    def _day(self, study: Check) -> _Day:
        odds = study.grades
        gains = tuple(
            (successes_from(grade, self.rules), odds[grade]) for grade in odds if grade > Grade.FAILURE
        )
        left = status_of(self.hero.study(self.scene.terrain), self.rules).failures_left
        return _Day(gains, odds[Grade.FAILURE], odds[Grade.CRITICAL_FAILURE], left)

    def _wait_for(self, successes: int) -> tuple[float, float | None]:
        return _wait(*self._days, successes - self._start)

    @lazy
    def _chain(self) -> tuple[Odds, Odds]:
        """The first evening's odds, and a later day's moves."""
        first, later = self._days
        morning, moves = self._moves(first)
        return morning @ moves, moves if first is later else self._moves(later)[1]

    def todays_moves(self) -> tuple[Odds, Odds]:
        """The odds of each state this morning, and today's moves. A state's successes are its index modulo
        one more than the successes for mastery.
        """
        return self._moves(self._days[0])

    def _moves(self, day: _Day) -> tuple[Odds, Odds]:
        """The first morning's odds and a day's moves, over states of (failures left, successes)."""
        odds = np.zeros((self._mastery + 1, 1 + max([0, *(n for n, _ in day.gains)])))
        for successes, p in day.gains:
            odds[:, successes] += p
        same = np.eye(self._mastery + 1)
        if day.failures_left is None:
            odds[:, 0] = day.failure + day.critical_failure
            return same[self._start], climbing_moves(odds)
        gain = climbing_moves(odds)
        layers = np.eye(day.failures_left + 1)
        ended, going = np.diag(layers[0]), layers - np.diag(layers[0])
        setbacks = day.failure * np.eye(len(layers), k=-1) + day.critical_failure * np.outer(
            1 - layers[0], layers[0]
        )
        return np.kron(layers[-1], same[self._start]), np.kron(going, gain) + np.kron(ended + setbacks, same)

    @lazy
    def _successes_by_day(self) -> Odds:
        evenings = walk(*self._chain, self.days)
        return np.asarray(evenings.reshape(self.days, -1, self._mastery + 1).sum(axis=1))

    def _chance_of(self, wanted: list[bool]) -> tuple[float, ...]:
        by_day = self._successes_by_day
        return chances(by_day @ np.array(wanted), by_day @ np.logical_not(wanted))

    def _reached_by(self, goal: int) -> tuple[float, ...]:
        return self._chance_of([successes >= goal for successes in range(self._mastery + 1)])

    def _survival(self, hero: Hero) -> Odds:
        """In each state, the chances of going hungry, of being fed for the day, and of an Amazing result."""
        results = [survival_check(hero, self.scene, n, self.rules).grades for n in range(self._mastery + 1)]
        outcomes = [
            (odds.at_most(Grade.FAILURE), odds[Grade.ORDINARY] + odds[Grade.GOOD], odds[Grade.AMAZING])
            for odds in results
        ]
        return np.tile(np.array(outcomes).T, len(self._chain[0]) // len(results))

    @lazy
    def _foraging(self) -> tuple[tuple[float, ...], Distribution[int]]:
        (start, moves), later = self._chain, self._survival(self._rested)
        first = later if self._rested is self.hero else self._survival(self.hero)
        checking = start[None, :]  # Row k: k hungry days so far, and no Amazing result yet.
        settled = np.zeros(self.days + 1)
        provided = []
        for day in range(self.days):
            checkpoint()
            studied = checking @ moves if day else checking
            hungry, fed, amazing = later if day else first
            settled[: day + 1] += studied @ amazing
            today = studied.sum(axis=0)
            provided.append(chance(settled.sum() + today @ fed, today @ hungry))
            checking = np.zeros((day + 2, len(start)))
            checking[:-1] = studied * fed
            checking[1:] += studied * hungry
            checking = keep_possible(checking)
        return tuple(provided), Distribution.of_counts(settled + checking.sum(axis=1))


def adapt(hero: Hero, scene: Scene, days: int, *, rules: Rules = STANDARD) -> Adaptation:
    """Study, then forage, every day from where the hero is now. A familiar scene is treated as alien."""
    check_range("Days", days, 1, MAX_DAYS)
    scene = scene.as_studied()
    return Adaptation(hero, scene, days, rules, study_check(hero, scene, rules=rules))


Wait = tuple[Decimal, Decimal]
"""A chance, and that chance times the mean days. Both can be far too small for a float."""
_NEVER, _THERE = (Decimal(0), Decimal(0)), (Decimal(1), Decimal(0))


@lru_cache(maxsize=4096)
def _wait(first: _Day, later: _Day, needed: int) -> tuple[float, float | None]:
    """The chance of ever gaining so many successes, and the mean days that it then takes."""
    if needed <= 0:
        return 1.0, 0.0
    if not later.gains or later.failures_left == 0:
        return 0.0, None
    limited = later.failures_left is not None
    moving = Decimal(1 if limited else sum(p for _, p in later.gains))

    # Item n has n successes to go. Each pass allows one more Failure.
    fewer = waits = [_NEVER] * (needed + 1)
    for _ in range(later.failures_left or 1):
        fewer, waits = waits, [_THERE]
        for n in range(1, needed + 1):
            waits.append(_a_day_before([*_gains(later, waits, n), (later.failure, fewer[n])], moving))
    setback = (
        (first.failure, fewer[needed]) if limited else (first.failure + first.critical_failure, waits[needed])
    )
    odds, weighted_days = _a_day_before([*_gains(first, waits, needed), setback], Decimal(1))
    if not odds:
        return 0.0, None
    return max(float(odds), BARELY) if limited else 1.0, float(weighted_days / odds)


def _gains(day: _Day, waits: list[Wait], to_go: int) -> list[tuple[float, Wait]]:
    return [(p, waits[max(0, to_go - successes)]) for successes, p in day.gains]


def _a_day_before(branches: list[tuple[float, Wait]], moving: Decimal) -> Wait:
    """`moving` is the chance that a day changes anything."""
    odds = sum(Decimal(p) * wait[0] for p, wait in branches) / moving
    return odds, (odds + sum(Decimal(p) * wait[1] for p, wait in branches)) / moving
