"""How far a party's foraging falls short over a route.

Within a leg the state is the set of heroes who have had an Amazing result, held as a bit mask.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from survival_core.alternity.dice import Grade
from survival_core.common import simulation
from survival_core.common.distribution import BARELY, Distribution, Odds, add, keep_possible
from survival_core.common.model import FrozenMap
from survival_core.common.progress import checkpoint

Counts = NDArray[np.intp]
Cost = Callable[[Counts], Counts]
"""What a day adds to the total, given how many people go without."""


class Stretch(NamedTuple):
    """A leg in numbers: its days, and each hero's Survival grades."""

    days: int
    grades: tuple[Distribution[Grade], ...]
    first_grades: tuple[Distribution[Grade], ...]
    """Those of its first day, which differ if anybody sets out tired."""


class Mouths(NamedTuple):
    size: int
    feeds: FrozenMap[int]
    """How many people each result provides for."""


@lru_cache(maxsize=8)
def exact(stretches: Sequence[Stretch], mouths: Mouths, cost: Cost) -> Distribution[int]:
    return Distribution.of_counts(reduce(add, (_leg(stretch, mouths, cost) for stretch in stretches)))


def work(stretches: Sequence[Stretch], mouths: Mouths) -> int:
    """Roughly the multiplications that `exact` needs for a total of person-days."""
    states = int((_open(len(stretches[0].grades), mouths)).sum()) + 1
    within_legs = sum(states * (days * mouths.size) ** 2 for days, *_ in stretches)
    return (within_legs + (sum(days for days, *_ in stretches) * mouths.size) ** 2 // 8) // 2


def _open(heroes: int, mouths: Mouths) -> NDArray[np.bool_]:
    """For each set of heroes, whether their Amazing results would still leave somebody out."""
    per_hero = mouths.feeds[Grade.AMAZING]
    return np.array([each.bit_count() * per_hero < mouths.size for each in range(2**heroes)])


class _Day(NamedTuple):
    """Over the sets of heroes whose Amazing results would still leave somebody out."""

    moves: Odds
    to_settled: Odds
    """The chance of leaving those sets for good."""
    costs: Odds
    """The odds of each cost, in the set that the day ends in."""


def _day(grades: Sequence[Distribution[Grade]], mouths: Mouths, cost: Cost) -> _Day:
    # A day is two steps: `moves` picks who newly rolls Amazing, then `found` has everyone else roll lower.
    moves: Odds = np.ones((1, 1))
    found: Odds = np.ones((1, 1))
    for odds in grades:
        moves = np.block([[moves, odds[Grade.AMAZING] * moves], [0 * moves, moves]])
        states, width = found.shape
        grown = np.zeros((2 * states, width + max(mouths.feeds.values())))
        for grade in Grade:
            people = mouths.feeds[grade]
            if grade is Grade.AMAZING:
                grown[states:, people : people + width] = found
            else:
                grown[:states, people : people + width] += odds[grade] * found
        moves, found = keep_possible(moves), keep_possible(grown)

    costs = cost(np.maximum(0, mouths.size - np.arange(found.shape[1])))
    open_ = _open(len(grades), mouths)
    to_settled = moves[open_][:, ~open_] @ found[~open_].sum(axis=1)
    return _Day(moves[open_][:, open_], to_settled, found[open_] @ np.eye(costs.max() + 1)[costs])


def _leg(stretch: Stretch, mouths: Mouths, cost: Cost) -> Odds:
    later = _day(stretch.grades, mouths, cost)
    first = later if stretch.first_grades == stretch.grades else _day(stretch.first_grades, mouths, cost)
    most = later.costs.shape[1] - 1
    now = np.eye(len(later.moves))[:, :1]  # A row a state, a column a total so far.
    settled = np.zeros(stretch.days * most + 1)
    for moves, to_settled, daily in [first, *[later] * (stretch.days - 1)]:
        checkpoint()
        settled[: now.shape[1]] += to_settled @ now
        moved = moves.T @ now
        now = np.zeros((len(moves), moved.shape[1] + most))
        for added in np.flatnonzero(daily.any(axis=0)):
            now[:, added : added + moved.shape[1]] += daily[:, added, None] * moved
        now = keep_possible(now)
    return np.asarray(settled + now.sum(axis=0))


@lru_cache(maxsize=4)
def simulated(stretches: Sequence[Stretch], mouths: Mouths, *costs: Cost) -> Sequence[Distribution[int]]:
    """The total of each cost, from one set of trials."""
    rng = simulation.generator()
    totals = np.zeros((len(costs), simulation.TRIALS), np.intp)
    extremes = np.zeros((len(costs), 2), np.intp)
    for days, grades, first_grades in stretches:
        settled = np.zeros((len(grades), simulation.TRIALS), np.bool_)
        for ordinary, good, amazing in [_tails(first_grades), *[_tails(grades)] * (days - 1)]:
            checkpoint()
            draws = rng.random(settled.shape, np.float32)
            settled |= draws < amazing
            goods = (settled | (draws < good)).sum(axis=0, dtype=np.int16)
            successes = (settled | (draws < ordinary)).sum(axis=0, dtype=np.int16)
            amazings = settled.sum(axis=0, dtype=np.int16)
            heroes = {
                Grade.ORDINARY: successes - goods,
                Grade.GOOD: goods - amazings,
                Grade.AMAZING: amazings,
            }
            found = np.sum([count * mouths.feeds[grade] for grade, count in heroes.items()], axis=0)
            totals += [cost(np.maximum(0, mouths.size - found)) for cost in costs]
        for each, times in ((first_grades, 1), (grades, days - 1)):
            extremes += [
                times * cost(np.maximum(0, mouths.size - _best_and_worst(each, mouths))) for cost in costs
            ]

    found_odds = []
    for total, (least, most) in zip(totals, extremes, strict=True):
        odds = np.bincount(total, minlength=most + 1) / simulation.TRIALS
        odds[[least, most]] += BARELY  # Both ends are possible, even if no trial reached them.
        found_odds.append(Distribution.of_counts(odds, simulation.MARGIN))
    return found_odds


def _tails(grades: Sequence[Distribution[Grade]]) -> NDArray[np.float32]:
    """Each hero's chance of at least Ordinary, Good and Amazing."""
    wanted = (Grade.ORDINARY, Grade.GOOD, Grade.AMAZING)
    return np.array([[[odds.at_least(grade)] for odds in grades] for grade in wanted], np.float32)


def _best_and_worst(grades: Sequence[Distribution[Grade]], mouths: Mouths) -> Counts:
    """The most and the fewest people that a day can provide for."""
    possible = [[mouths.feeds[grade] for grade in odds] for odds in grades]
    return np.array([sum(map(max, possible)), sum(map(min, possible))])
