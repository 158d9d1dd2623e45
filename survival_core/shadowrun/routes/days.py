"""What every way of working out a route starts from: a day's Stun, for each state of the leader."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from survival_core.common.distribution import Odds
from survival_core.shadowrun import dice
from survival_core.shadowrun.models import TRACK, WOUND_AT, Runner, Scene, Wound
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.sharing import share
from survival_core.shadowrun.survival import group_test, pool_against
from survival_core.shadowrun.target import wound_modifier

WOUND_OF = np.array(WOUND_AT)


class Stretch(NamedTuple):
    """A leg in numbers. `stun[s, k]` is the chance of k boxes on a day begun with s on the leader's track."""

    days: int
    stun: Odds


def daily_stun(party: Sequence[Runner], scene: Scene, rules: Rules) -> Odds:
    rested = group_test([party[0].unchecked(stun=0), *party[1:]], scene, rules=rules)
    pools = {
        wound: pool_against(rested.difficulty + wound_modifier(wound, rules), rested.party, rules)
        for wound in Wound
    }
    pools[Wound.COLLAPSED] = pools[Wound.COLLAPSED]._replace(dice=0)
    by_wound = [dice.stun(pools[wound], rested.exposure) for wound in Wound]
    return np.array(by_wound).take(WOUND_OF, axis=0)


def anyone_can_fall(party: Sequence[Runner], stretches: Sequence[Stretch], healing: int) -> NDArray[np.bool_]:
    """By day, whether a collapse is possible yet: follow the worst roll, with every tie lost."""
    bodies, worst = [runner.body for runner in party], np.array([runner.stun for runner in party])
    possible = np.ones(sum(days for days, _ in stretches), dtype=np.bool_)
    day = 0
    for days, stun in stretches:
        shares = [share(np.array(stun.shape[1] - 1), body, bodies) for body in bodies]
        daily = np.array([even + (spare > 0) for even, spare in shares])
        for _ in range(days):
            if (worst + daily).max() >= TRACK:
                return possible
            worst, possible[day] = np.maximum(0, worst + daily - healing), False
            day += 1
    return possible
