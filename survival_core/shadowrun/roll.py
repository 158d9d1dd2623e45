"""Rolling a Survival Test at the table."""

from typing import NamedTuple

import numpy as np

from survival_core.common.model import check_range
from survival_core.shadowrun.dice import OpenDice, Pool, help_from
from survival_core.shadowrun.models import Runner
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.sharing import deal
from survival_core.shadowrun.survival import SurvivalTest

Die = tuple[int, ...]
"""What one die adds up: each roll that earned another, as it counts, then the roll that ended them."""


class Hand(NamedTuple):
    """One member's dice."""

    member: int
    target: int
    throws: tuple[tuple[Die, ...], ...]
    """The first roll, then each Karma re-roll of the failed dice."""

    @property
    def successes(self) -> int:
        return sum(sum(die) >= self.target for throw in self.throws for die in throw)

    @property
    def adds(self) -> int:
        """What these dice give the party, if help counts."""
        return help_from(self.successes) if self.member else self.successes

    @property
    def all_ones(self) -> bool:
        return set(self.throws[0]) == {(1,)}


class Roll(NamedTuple):
    successes: int
    exposure: int
    """The exposure dice, without what the party's size adds."""
    shares: tuple[int, ...]
    """Each member's Stun."""
    hands: tuple[Hand, ...] = ()
    exposure_dice: tuple[int, ...] = ()
    bonus: int = 0
    """What the party's size adds to the exposure roll."""

    @property
    def help_wasted(self) -> bool:
        """Whether helpers had something to add, and the leader's failure cancelled it."""
        return not self.successes and any(hand.adds for hand in self.hands)


def roll(
    test: SurvivalTest, rng: np.random.Generator, successes: int | None = None, exposure: int | None = None
) -> Roll:
    """`successes` and `exposure` are the results of any real dice. Whichever is missing is rolled."""
    hands: tuple[Hand, ...] = ()
    exposure_dice: tuple[int, ...] = ()
    if successes is None:
        hands = _hands(test, rng)
        leader_scored = any(hand.successes for hand in hands if not hand.member)
        successes = sum(hand.adds for hand in hands) if leader_scored or not test.pool.needs_leader else 0
    else:
        check_range("Successes", successes, 0, max(test.successes))
    if exposure is None:
        exposure_dice = tuple(rng.integers(1, test.exposure.sides + 1, test.exposure.dice).tolist())
        exposure = sum(exposure_dice)
    check_range("The exposure roll", exposure, test.exposure.dice, test.exposure.dice * test.exposure.sides)
    boxes = np.array([max(0, exposure + test.exposure.bonus - successes)])
    shares = tuple(deal(boxes, [runner.body for runner in test.party], rng)[0].tolist())
    return Roll(successes, exposure, shares, hands, exposure_dice, test.exposure.bonus)


def _hands(test: SurvivalTest, rng: np.random.Generator) -> tuple[Hand, ...]:
    pool = test.pool
    leader = [_hand(0, pool, rng)] if pool.dice else []
    helpers = [
        _hand(place, pool._replace(dice=runner.skill, target=pool.helper_target, rerolls=0), rng)
        for place, runner in enumerate(test.party)
        if place and runner.can_help
    ]
    return (*leader, *helpers)


def next_morning(party: tuple[Runner, ...], outcome: Roll, rules: Rules) -> tuple[Runner, ...]:
    """The party with the Stun marked, after whatever a house rule heals overnight."""
    hurt = (runner.hurt(boxes) for runner, boxes in zip(party, outcome.shares, strict=True))
    return tuple(r if r.collapsed else r.unchecked(stun=max(0, r.stun - rules.healing)) for r in hurt)


def _hand(member: int, pool: Pool, rng: np.random.Generator) -> Hand:
    hand = Hand(member, pool.target, (_throw(pool.dice, pool.open_dice, rng),))
    failed = 0 if hand.all_ones else pool.dice - hand.successes
    while failed and len(hand.throws) <= pool.rerolls:
        throw = _throw(failed, pool.open_dice, rng)
        hand = hand._replace(throws=(*hand.throws, throw))
        failed = sum(1 < sum(die) < pool.target for die in throw)  # A 1 on a re-roll is out.
    return hand


def _throw(dice: int, open_dice: OpenDice, rng: np.random.Generator) -> tuple[Die, ...]:
    def die() -> Die:
        face = int(rng.integers(1, 7))
        return (open_dice.counts_as, *die()) if face >= open_dice.again_from else (face,)

    return tuple(die() for _ in range(dice))
