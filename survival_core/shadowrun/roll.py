"""Rolling a Survival Test at the table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from survival_core.common.model import check_range
from survival_core.shadowrun.dice import KARMA_COST, Exposure, OpenDice, Pool, help_from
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
    """The first roll, then each Karma re-roll of the failed dice. Real dice have none."""
    is_helping: bool = False
    real_successes: int | None = None

    @property
    def successes(self) -> int:
        return self.real_successes or sum(sum(die) >= self.target for throw in self.throws for die in throw)

    @property
    def adds(self) -> int:
        """What these dice give the party, if help counts."""
        return help_from(self.successes) if self.is_helping else self.successes

    @property
    def all_ones(self) -> bool:
        return bool(self.throws) and set(self.throws[0]) == {(1,)}

    @property
    def is_complete(self) -> bool:
        """Whether it could have been rolled, or entered."""
        if self.real_successes is not None:
            return not self.throws and self.real_successes >= 0
        return 0 < len(self.throws) <= len(KARMA_COST) and all(throw and all(throw) for throw in self.throws)

    @property
    def rerolls(self) -> int:
        return len(self.throws[1:])

    @property
    def dice_to_reroll(self) -> int:
        """How many more Karma would pick up. A 1 on a re-roll is out."""
        if self.all_ones or not self.throws:
            return 0
        lowest = 2 if self.rerolls else 1
        return sum(lowest <= sum(die) < self.target for die in self.throws[-1])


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


def pools(test: SurvivalTest) -> dict[int, Pool]:
    """The dice of each member whose successes can count, by index in the party."""
    pool = test.pool
    helpers = {
        index: pool._replace(dice=test.party[index].skill, target=pool.helper_target, rerolls=0)
        for index in test.indexes[1:]
        if test.party[index].can_help and test.is_helped
    }
    return ({test.indexes[0]: pool} if pool.dice else {}) | helpers


def check_successes(name: str, successes: int, pool: Pool) -> None:
    check_range(f"{name}'s successes", successes, 0, pool.dice)


def check_exposure(rolled: int, exposure: Exposure) -> None:
    check_range(f"The exposure roll, {exposure.bare},", rolled, exposure.dice, exposure.dice * exposure.sides)


def roll(
    test: SurvivalTest,
    rng: np.random.Generator,
    successes: Mapping[int, int] = {},
    exposure: int | None = None,
    own_rngs: Sequence[np.random.Generator] = (),
) -> Roll:
    """Real dice give members' own `successes`, by index, or the bare `exposure` dice. The rest is rolled.

    With `own_rngs`, one for each member, nobody's dice depend on what anybody else rolls.
    """
    hands = []
    for index, pool in pools(test).items():
        if index in successes:
            check_successes(test.party[index].called(index), successes[index], pool)
            hand = Hand(index, pool.target, (), real_successes=successes[index])
        else:
            hand = roll_pool(index, pool, own_rngs[index] if own_rngs else rng)
        hands.append(hand._replace(is_helping=index != test.indexes[0]))
    leader_scored = any(hand.successes for hand in hands if not hand.is_helping)
    total = sum(hand.adds for hand in hands) if leader_scored or not test.pool.needs_leader else 0

    exposure_dice: tuple[int, ...] = ()
    if exposure is None:
        exposure_dice = tuple(rng.integers(1, test.exposure.sides + 1, test.exposure.dice).tolist())
        exposure = sum(exposure_dice)
    check_exposure(exposure, test.exposure)
    boxes = np.array([max(0, exposure + test.exposure.bonus - total)])
    dealt = dict(
        zip(test.indexes, deal(boxes, [runner.body for runner in test.members], rng)[0].tolist(), strict=True)
    )
    shares = tuple(dealt.get(index, 0) for index in range(len(test.party)))
    return Roll(total, exposure, shares, tuple(hands), exposure_dice, test.exposure.bonus)


def next_morning(party: tuple[Runner, ...], outcome: Roll, rules: Rules) -> tuple[Runner, ...]:
    """The party with the Stun marked, after whatever a house rule heals overnight."""
    hurt = (runner.hurt(boxes) for runner, boxes in zip(party, outcome.shares, strict=True))
    return tuple(r if r.collapsed else r.unchecked(stun=max(0, r.stun - rules.healing)) for r in hurt)


def roll_pool(member: int, pool: Pool, rng: np.random.Generator) -> Hand:
    hand = Hand(member, pool.target, (_throw(pool.dice, pool.open_dice, rng),))
    while hand.dice_to_reroll and hand.rerolls < pool.rerolls:
        hand = hand._replace(throws=(*hand.throws, _throw(hand.dice_to_reroll, pool.open_dice, rng)))
    return hand


def _throw(dice: int, open_dice: OpenDice, rng: np.random.Generator) -> tuple[Die, ...]:
    def die() -> Die:
        face = int(rng.integers(1, 7))
        return (open_dice.counts_as, *die()) if face >= open_dice.again_from else (face,)

    return tuple(die() for _ in range(dice))
