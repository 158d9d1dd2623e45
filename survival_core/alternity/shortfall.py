"""How far a party's foraging falls short over a route.

Within a leg the state is the set of heroes who have had an Amazing result, held as a bit mask.
A student adds the state of their study, which links all the legs in its terrain.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from survival_core.alternity.dice import Grade
from survival_core.alternity.students import Student, StudyDay
from survival_core.alternity.trials import Studying, grade_tails
from survival_core.common import simulation
from survival_core.common.distribution import BARELY, Distribution, Odds, add, chance, keep_possible, walk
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
    students: tuple[Student, ...] = ()
    """Their own grades take the place of those above."""


class Mouths(NamedTuple):
    size: int
    feeds: FrozenMap[int]
    """How many people each result provides for."""


@lru_cache(maxsize=16)
def exact(stretches: Sequence[Stretch], mouths: Mouths, cost: Cost) -> Distribution[int]:
    """For one student at most."""
    return Distribution.of_counts(
        reduce(add, (_linked_legs(each, mouths, cost) for each in _linked(stretches)))
    )


@lru_cache(maxsize=4096)
def never_short(stretch: Stretch, mouths: Mouths) -> float:
    """The chance of no short day on a leg with no student. It needs no count, so it is far quicker."""

    def moves(grades: Sequence[Distribution[Grade]]) -> Odds:
        """Over the open sets, then settled, then having gone short."""
        day = _day(grades, mouths, np.sign)
        found = np.eye(len(day.moves) + 2)
        found[:-2, :-2], found[:-2, -2] = day.moves * day.costs[:, 0], day.to_settled
        found[:-2, -1] = day.moves @ day.costs[:, 1:].sum(axis=1)
        return found

    later = moves(stretch.grades)
    first = later if stretch.first_grades == stretch.grades else moves(stretch.first_grades)
    last = walk(first[0], later, stretch.days)[-1]
    return chance(last[:-1].sum(), last[-1])


def work(stretches: Sequence[Stretch], mouths: Mouths, most_a_day: int) -> int:
    """Roughly the multiplications that `exact` needs, for a cost that can be so much a day."""
    sets, found = int((_open(len(stretches[0].grades), mouths)).sum()) + 1, 0
    for legs in _linked(stretches):
        states = len(legs[0].students[0].day(is_first=True).start) if legs[0].students else 1
        found += states * sets * (sum(each.days for each in legs) * most_a_day) ** 2
    return (found + (sum(each.days for each in stretches) * most_a_day) ** 2 // 8) // 2


def _linked(stretches: Sequence[Stretch]) -> list[list[Stretch]]:
    """Legs are independent, but for those on which the same terrain is studied."""
    groups: dict[object, list[Stretch]] = {}
    for index, each in enumerate(stretches):
        groups.setdefault(each.students[0].scene.terrain if each.students else index, []).append(each)
    return list(groups.values())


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


def _days(stretch: Stretch, mouths: Mouths, cost: Cost) -> list[tuple[Odds | None, _Day]]:
    """For each day: the study's moves if there is a study, and the foraging in each state of the study."""
    day = cache(partial(_day, mouths=mouths, cost=cost))

    def by_state(grades: tuple[Distribution[Grade], ...], study: StudyDay | None) -> tuple[Odds | None, _Day]:
        parties = [grades]
        if study:
            member = stretch.students[0].member
            parties = [(*grades[:member], own, *grades[member + 1 :]) for own in study.grades]
            parties *= len(study.start) // len(study.grades)
        return study and study.moves, _Day(*map(np.array, zip(*map(day, parties), strict=True)))

    first, later = stretch.students[0].days(2) if stretch.students else (None, None)
    return [by_state(stretch.first_grades, first), *[by_state(stretch.grades, later)] * (stretch.days - 1)]


def _linked_legs(stretches: Sequence[Stretch], mouths: Mouths, cost: Cost) -> Odds:
    students = stretches[0].students
    totals = students[0].day(is_first=True).start[:, None] if students else np.ones((1, 1))
    for stretch in stretches:
        totals = _leg(totals, _days(stretch, mouths, cost))
    return np.asarray(totals.sum(axis=0))


def _leg(totals: Odds, days: Sequence[tuple[Odds | None, _Day]]) -> Odds:
    """`totals` has the odds of each state of the study (row) and total so far (column), as has the result."""
    states, sets, width = days[0][1].costs.shape
    now = np.zeros((states, sets, totals.shape[1]))
    now[:, 0] = totals
    settled = np.zeros((states, totals.shape[1] + len(days) * (width - 1)))
    for study, (moves, to_settled, daily) in days:
        checkpoint()
        if study is not None:
            now, settled = np.tensordot(study.T, now, axes=1), keep_possible(study.T @ settled)
        so_far = now.shape[2]
        settled[:, :so_far] += (to_settled[:, None, :] @ now)[:, 0]
        moved = moves.transpose(0, 2, 1) @ now
        now = np.zeros((states, sets, so_far + width - 1))
        for added in np.flatnonzero(daily.any(axis=(0, 1))):
            now[:, :, added : added + so_far] += daily[:, :, added, None] * moved
        now = keep_possible(now)
    return np.asarray(settled + now.sum(axis=1))


@lru_cache(maxsize=8)
def simulated(stretches: Sequence[Stretch], mouths: Mouths, *costs: Cost) -> Sequence[Distribution[int]]:
    """The total of each cost, from one set of trials."""
    rng = simulation.generator()
    totals = np.zeros((len(costs), simulation.TRIALS), np.intp)
    extremes = np.zeros((len(costs), 2), np.intp)
    studies: dict[tuple[int, str], Studying] = {}
    for days, grades, first_grades, students in stretches:
        settled = np.zeros((len(grades), simulation.TRIALS), np.bool_)
        by_member = {}
        for each in students:
            key = each.member, each.scene.terrain
            studies[key] = studies.get(key) or Studying(each)
            by_member[each.member] = studies[key].chances_by_day(each, rng)
        for tails in [grade_tails(first_grades), *[grade_tails(grades)] * (days - 1)]:
            checkpoint()
            if students:
                tails = np.repeat(tails, simulation.TRIALS, axis=2)
            for member, chances in by_member.items():
                tails[:, member] = next(chances)
            found = _forage(tails, settled, mouths, rng)
            totals += [cost(np.maximum(0, mouths.size - found)) for cost in costs]
        # A student may do anything that they could with the terrain mastered.
        mastered = {each.member: each.foraging(is_first=True)[-1] for each in students}
        for own, times in ((first_grades, 1), (grades, days - 1)):
            possible = [mastered.get(member, each) for member, each in enumerate(own)]
            extremes += [
                times * cost(np.maximum(0, mouths.size - _best_and_worst(possible, mouths))) for cost in costs
            ]

    found_odds = []
    for total, (least, most) in zip(totals, extremes, strict=True):
        odds = np.bincount(total, minlength=most + 1) / simulation.TRIALS
        odds[[least, most]] += BARELY  # Both ends are possible, even if no trial reached them.
        found_odds.append(Distribution.of_counts(odds, simulation.MARGIN))
    return found_odds


def _forage(
    tails: NDArray[np.float32], settled: NDArray[np.bool_], mouths: Mouths, rng: np.random.Generator
) -> Counts:
    """How many are provided for in each trial. Those who roll Amazing are added to `settled`."""
    ordinary, good, amazing = tails
    draws = rng.random(settled.shape, np.float32)
    settled |= draws < amazing
    goods = (settled | (draws < good)).sum(axis=0, dtype=np.int16)
    successes = (settled | (draws < ordinary)).sum(axis=0, dtype=np.int16)
    amazings = settled.sum(axis=0, dtype=np.int16)
    heroes = {Grade.ORDINARY: successes - goods, Grade.GOOD: goods - amazings, Grade.AMAZING: amazings}
    return np.asarray(np.sum([count * mouths.feeds[grade] for grade, count in heroes.items()], axis=0))


def _best_and_worst(grades: Sequence[Distribution[Grade]], mouths: Mouths) -> Counts:
    """The most and the fewest people that a day can provide for."""
    possible = [[mouths.feeds[grade] for grade in odds] for odds in grades]
    return np.array([sum(map(max, possible)), sum(map(min, possible))])
