"""Many days in a row, where each day's Stun raises the next day's target number."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

import numpy as np

from survival_core.common.distribution import ROUNDING, Distribution, Odds, chances, keep_possible, reaches
from survival_core.common.estimate import within
from survival_core.common.forecast import NOTICEABLE
from survival_core.common.lazy import lazy
from survival_core.common.leg import check_legs
from survival_core.common.model import MAX_STOCK, SAFETY, InputError, check_party, check_range
from survival_core.shadowrun import provisions
from survival_core.shadowrun.dice import KARMA_COST
from survival_core.shadowrun.lead import as_it_tests
from survival_core.shadowrun.models import WOUND_AT, Leg, Runner, Scene, Weather, WhenOut, Wound
from survival_core.shadowrun.provisions import Spell
from survival_core.shadowrun.routes import alone, passage
from survival_core.shadowrun.routes.days import daily_stun, stretches
from survival_core.shadowrun.routes.passage import Passage
from survival_core.shadowrun.rules import STANDARD, Rules
from survival_core.shadowrun.survival import group_test

COSTLY_PARTY, COSTLY_DAYS = 7, 120


@dataclass(frozen=True, eq=False)
class RouteOdds:
    party: tuple[Runner, ...]
    """The living, the leader first."""
    legs: tuple[Leg, ...]
    rules: Rules
    _spells: Sequence[Spell]
    _passages: Sequence[Passage]

    @property
    def margin(self) -> float | None:
        """How far a simulated chance may be out, with 95% confidence. None if the result is exact."""
        return max((each.margin for each in self._passages if each.margin), default=None)

    @lazy
    def standing(self) -> tuple[float, ...]:
        """By day, the chance that nobody has collapsed."""
        standing = chances(self._stun_levels[:, :-1].sum(axis=1), self._stun_levels[:, -1])
        return tuple(within(each, margin) for each in standing) if (margin := self.margin) else standing

    @property
    def through(self) -> float:
        """The chance of getting through, which means that nobody collapses."""
        return self.standing[-1]

    @property
    def is_costly(self) -> bool:
        """Whether it can take seconds, so that a page shouldn't work out variants of it unasked."""
        return len(self.party) >= COSTLY_PARTY and len(self.standing) > COSTLY_DAYS

    @property
    def rank(self) -> tuple[float, ...]:
        return (-self.through,)

    def beats(self, other: Self) -> bool:
        """Whether it is safer, by more than a simulation could be out."""
        return self.through - other.through > max(NOTICEABLE, 2 * (self.margin or other.margin or 0))

    @lazy
    def dead(self) -> tuple[float, ...] | None:
        """By day, the chance that a lone runner has died. None for a party."""
        if len(self.party) > 1:
            return None
        return alone.dead(self.party[0], stretches(self._spells, self.rules), self.rules.healing)

    @lazy
    def worst_wound(self) -> tuple[Distribution[Wound], ...]:
        """By day, the level of the worst-filled track, Stun or Physical, in the party."""
        physical = max(WOUND_AT[runner.physical] for runner in self.party)
        levels = self._stun_levels @ np.eye(len(Wound))[np.maximum(list(Wound), physical)]
        return tuple(Distribution(dict(zip(Wound, day, strict=True)), self.margin) for day in levels.tolist())

    @property
    def first_day_short(self) -> int | None:
        """The first day on which somebody finds no ration left. None if they last."""
        return provisions.first_day_short(self._spells)

    def targets(self, leg: int) -> list[int]:
        """The leader's TNs on one leg before any new Stun, lowest first."""
        spells = [spell for spell in self._spells if spell.leg_index == leg]
        tests = [
            group_test(spell.party, scene, rules=self.rules)
            for spell in spells
            for scene, _ in spell.leg.scenes
        ]
        return sorted({test.target for test in tests if test.target})

    def last_safe_day(self, safety: float = SAFETY) -> int:
        """The last day that all are this likely to be standing. 0 if not even the first is."""
        return sum(reaches(standing, safety) for standing in self.standing)

    @property
    def standing_after_leg(self) -> tuple[float, ...]:
        return tuple(self.standing[day - 1] for day in accumulate(leg.days for leg in self.legs))

    def leg_costs(self) -> tuple[float, ...]:
        """For each leg, what the chance of getting through would gain if its days did no harm."""
        through = np.array([each.through for each in self._passages])
        costs = [0.0] * len(self.legs)
        for index, each in enumerate(self._passages):
            for leg, chance in each.if_harmless().items():
                if chance > through[index] * (1 + ROUNDING):
                    costs[leg] = float((chance - through[index]) * np.delete(through, index).prod())
        return tuple(costs)

    @lazy
    def _stun_levels(self) -> Odds:
        """A passage's odds are those of a party that got to its start."""
        found = [self._passages[0].levels]
        for each in self._passages[1:]:
            levels = keep_possible(each.levels * found[-1][-1, :-1].sum())
            levels[:, -1] += found[-1][-1, -1]
            found.append(levels)
        return np.concatenate(found)


def check_route(
    party: Sequence[Runner], legs: Sequence[Leg], rations: int | None, when_out: WhenOut, karma_rerolls: int
) -> None:
    check_party(party)
    check_legs(legs)
    if rations is not None:
        check_range("Rations", rations, 0, MAX_STOCK)
    if when_out not in ("foraged", "none"):
        raise InputError(f"When the rations are out, food is “foraged” or “none”, not “{when_out}”.")
    check_range("Karma re-rolls", karma_rerolls, 0, len(KARMA_COST) - 1)


def route(
    party: Sequence[Runner],
    legs: Sequence[Leg],
    together: bool = True,
    *,
    rations: int | None = None,
    when_out: WhenOut = "foraged",
    karma_rerolls: int = 0,
    todays_weather: Weather | None = None,
    rules: Rules = STANDARD,
    simulate: bool = False,
) -> RouteOdds:
    """The party makes one Group Test a day, or with `together=False` each member tests alone.

    `rations` is the stock in person-days, or None for plenty. Whoever finds none has the food `when_out`.
    Whoever makes a test has `karma_rerolls` every day. `todays_weather` fixes that of the first day.
    A group of more than 8 is simulated, as is any group when `simulate` is set, and so is changing weather
    over members who test alone.
    """
    party, legs = tuple(party), tuple(legs)
    check_route(party, legs, rations, when_out, karma_rerolls)
    spells = provisions.spells(party, legs, rations, when_out, karma_rerolls, todays_weather)
    return RouteOdds(
        as_it_tests(party),
        legs,
        rules,
        spells,
        passage.between_havens(spells, together, rules, simulate),
    )


def days_to_collapse(
    runner: Runner, scene: Scene, *, karma_rerolls: int = 0, rules: Rules = STANDARD
) -> float:
    """The mean day on which a runner left in one scene collapses. Infinite if it may never happen."""
    return alone.mean_days_standing(runner, daily_stun((runner,), scene, rules, karma_rerolls), rules.healing)
