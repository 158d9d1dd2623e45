"""A party's day: everyone forages, or one leads and the rest assist."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np

from survival_core.alternity import dice
from survival_core.alternity.checks import Check, check, provides
from survival_core.alternity.dice import GRADES, Grade
from survival_core.alternity.models import Hero, Scene
from survival_core.alternity.rules import STANDARD, Rules
from survival_core.common.distribution import Distribution, Odds, add, any_of
from survival_core.common.model import MAX_DEPENDANTS, check_party, check_range, led_by

Chances = tuple[float, ...]
"""The chance of each grade, worst first."""


@dataclass(frozen=True)
class Forage:
    size: int
    """Heroes and dependants."""
    checks: tuple[Check, ...]
    """Each hero's own check, before any help."""
    helpers: tuple[int, ...]
    """The indexes in the party of those who assist."""
    gathered: tuple[Distribution[Grade], ...]
    """The grades of each hero who gathers: everyone, or just the assisted leader."""
    rules: Rules
    last_resort: int = 0
    """The points that the first hero spends."""

    @property
    def fed(self) -> Distribution[int]:
        """How many people are provided for."""
        found = _total(self.gathered, tuple(provides(grade, self.rules) for grade in GRADES))
        return Distribution.of_counts(np.append(found[: self.size], found[self.size :].sum()))

    @property
    def all_fed(self) -> float:
        return self.fed[self.size]

    @property
    def rollers(self) -> list[int]:
        """The indexes of those who have a check to make, in the order that they make it."""
        return [
            *self.helpers,
            *(index for index in range(len(self.gathered)) if not self.checks[index].reason),
        ]

    def anyone_reaches(self, grade: Grade) -> float:
        return any_of(grades.at_least(grade) for grades in self.gathered)


def forage(
    party: Sequence[Hero],
    scene: Scene,
    dependants: int = 0,
    assist: bool = False,
    *,
    last_resort: int = 0,
    rules: Rules = STANDARD,
) -> Forage:
    """With `assist`, the first hero leads. Only the first hero spends Last Resort points."""
    check_party(party)
    check_range("Dependants", dependants, 0, MAX_DEPENDANTS)
    leader = check(party[0], scene, last_resort, rules=rules)
    # A swept party is one hero many times over, so each is checked once.
    distinct = {id(hero): hero for hero in party[1:]}
    checked = {key: check(hero, scene, rules=rules) for key, hero in distinct.items()}
    checks = (leader, *(checked[id(hero)] for hero in party[1:]))
    if not assist:
        return Forage(
            len(party) + dependants, checks, (), tuple(each.grades for each in checks), rules, last_resort
        )
    helpers = tuple(i for i, hero in enumerate(party) if i and hero.trained and not checks[i].reason)
    assisted = _assisted(leader, [checks[i].grades for i in helpers], last_resort, rules)
    return Forage(len(party) + dependants, checks, helpers, (assisted,), rules, last_resort)


def best_leader(
    party: Sequence[Hero], scene: Scene, dependants: int = 0, *, rules: Rules = STANDARD
) -> int | None:
    """The hero who, assisted by the rest, provides for most on average. The earliest wins a tie.

    None if nobody can check.
    """

    def mean_fed(leader: int) -> float:
        return round(forage(led_by(party, leader), scene, dependants, assist=True, rules=rules).fed.mean, 12)

    able = [index for index, hero in enumerate(party) if not check(hero, scene, rules=rules).reason]
    return max(able, key=mean_fed, default=None)


def _assisted(
    leader: Check, helpers: Sequence[Distribution[Grade]], last_resort: int, rules: Rules
) -> Distribution[Grade]:
    if leader.score is None or leader.step is None or not helpers:
        return leader.grades
    best = min(rules.assist.values())
    shifts = _total(helpers, tuple(rules.assist[grade] - best for grade in GRADES))
    steps = leader.step + best * len(helpers) + np.arange(len(shifts))
    odds = shifts @ dice.grades_by_step(leader.score, steps, last_resort)
    return Distribution(dict(zip(GRADES, odds.tolist(), strict=True)))


def _total(results: Sequence[Distribution[Grade]], worth: tuple[int, ...]) -> Odds:
    """The odds of the sum of what each result is worth."""
    distinct = {id(grades): grades for grades in results}
    counts = Counter(map(id, results))
    return reduce(
        add, (_repeated(tuple(distinct[key][g] for g in GRADES), worth, n) for key, n in counts.items())
    )


@lru_cache(maxsize=2048)
def _repeated(chances: Chances, worth: tuple[int, ...], times: int) -> Odds:
    if times == 1:
        return np.asarray(np.bincount(worth, weights=chances), dtype=np.float64)
    return add(_repeated(chances, worth, times // 2), _repeated(chances, worth, times - times // 2))
