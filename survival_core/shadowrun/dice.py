"""Pools of open-ended d6, and the exposure roll that they are set against."""

import math
from collections import Counter
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from survival_core.common.distribution import BARELY, Odds, add

KARMA_COST = (0, 1, 3, 6)


class OpenDice(NamedTuple):
    """A die that shows `again_from` or more counts as `counts_as`, and is rolled again and added."""

    again_from: int = 6
    counts_as: int = 6


class Pool(NamedTuple):
    """Every die rolled in one test. A leader who can't roll has no dice."""

    dice: int
    target: int
    rerolls: int = 0
    helpers: tuple[int, ...] = ()
    helper_target: int = 0
    needs_leader: bool = True
    open_dice: OpenDice = OpenDice()


class Exposure(NamedTuple):
    dice: int
    sides: int
    bonus: int

    @property
    def most(self) -> int:
        return self.dice * self.sides + self.bonus

    @property
    def bare(self) -> str:
        return f"{self.dice}d{self.sides}"

    def __str__(self) -> str:
        return self.bare + (f" + {self.bonus}" if self.bonus else "")


def hit_chance(target: int, open_dice: OpenDice) -> float:
    """The chance that one die reaches `target`."""
    hit = 1.0
    for short in reversed(range(target, 1, -open_dice.counts_as)):
        hit = (max(0, open_dice.again_from - short) + (7 - open_dice.again_from) * hit) / 6
    return hit


def _binomial(dice: int, hit: float, miss: float) -> Odds:
    """Both chances are given, since either may be too small to get from the other."""
    return np.array([max(BARELY, math.comb(dice, k) * hit**k * miss ** (dice - k)) for k in range(dice + 1)])


@lru_cache(maxsize=4096)
def _one_roller(dice: int, hit: float, rerolls: int) -> Odds:
    if not (rerolls and dice):
        return _binomial(dice, hit, 1 - hit)
    # A die that shows 1 on a re-roll is out. Any other failed die goes on to the next.
    goes_on = max(0.0, 5 / 6 - hit)
    times_rolled = sum(goes_on**each for each in range(rerolls))
    saved, lost = hit * times_rolled, times_rolled / 6 + goes_on**rerolls
    odds = _binomial(dice, hit + (1 - hit) * saved, (1 - hit) * lost)
    # A first roll of all ones stands, so take back what its re-rolls would have won.
    all_ones = 6.0**-dice
    odds -= all_ones * _binomial(dice, saved, lost)
    odds[0] += all_ones
    return odds


def help_from(successes: int) -> int:
    """What one helper adds: half their successes, rounded down."""
    return successes // 2


@lru_cache(maxsize=4096)
def _help(dice: int, hit: float, helpers: int) -> Odds:
    """What some helpers with equal pools add."""
    if helpers == 1:
        halves = np.bincount(list(map(help_from, range(dice + 1))), weights=_one_roller(dice, hit, 0))
        return np.asarray(halves, dtype=np.float64)
    return add(_help(dice, hit, helpers // 2), _help(dice, hit, helpers - helpers // 2))


def help_odds(dice: int, pool: Pool) -> Odds:
    """Item k is the chance that one helper in this test, with so many dice, adds k."""
    return _help(dice, hit_chance(pool.helper_target, pool.open_dice), 1)


@lru_cache(maxsize=2048)
def successes(pool: Pool) -> Odds:
    """Item k is the chance of k successes in all."""
    leader = _one_roller(pool.dice, hit_chance(pool.target, pool.open_dice), pool.rerolls)
    if not pool.helpers:
        return leader
    hit = hit_chance(pool.helper_target, pool.open_dice)
    help_ = reduce(add, (_help(dice, hit, count) for dice, count in Counter(pool.helpers).items()))
    if not pool.needs_leader:
        return add(leader, help_)
    return np.concatenate([leader[:1], add(leader[1:], help_)]) if pool.dice else leader


@lru_cache(maxsize=256)
def exposure_odds(roll: Exposure) -> Odds:
    die = np.array([0] + [1 / roll.sides] * roll.sides)
    return np.concatenate([np.zeros(roll.bonus), reduce(add, [die] * roll.dice or [np.ones(1)])])


@lru_cache(maxsize=2048)
def stun(pool: Pool, exposure: Exposure) -> Odds:
    """Item k is the chance that the exposure roll, less the successes, leaves k boxes."""
    scored = successes(pool)
    margin = np.correlate(exposure_odds(exposure), scored, "full")
    odds = margin[len(scored) - 1 :]
    odds[0] = margin[: len(scored)].sum()
    return odds
