"""What every way of working out a route starts from: a day's Stun, for each state of the leader."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from survival_core.common.distribution import Odds
from survival_core.common.progress import checkpoint
from survival_core.shadowrun import dice
from survival_core.shadowrun.models import TRACK, WOUND_AT, Runner, Scene, Wound
from survival_core.shadowrun.provisions import Spell
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.sharing import share
from survival_core.shadowrun.survival import group_test, pool_against
from survival_core.shadowrun.target import wound_modifier

WOUND_OF = np.array(WOUND_AT)
_STANDING = tuple(Wound)[:-1]
NO_STUN = np.ones((TRACK + 1, 1))


class Stretch(NamedTuple):
    """A spell in numbers. `stun[s, k]` is the chance of k boxes on a day when the leader has s Stun."""

    leg: int
    days: int
    stun: Odds
    by_weather: tuple[tuple[float, Odds], ...] = ()
    """Each weather's chance, and `stun` under it."""
    is_haven: bool = False


def stretches(spells: Sequence[Spell], rules: Rules, member: int | None = None) -> list[Stretch]:
    """For the whole party, or for one member who tests alone."""
    found = []
    for spell in spells:
        checkpoint()
        party = spell.party if member is None else [spell.party[member]]
        by_weather = tuple(
            (p, daily_stun(party, scene, rules, spell.rerolls)) for scene, p in spell.leg.scenes
        )
        stun = _mixed(by_weather) if by_weather[1:] else by_weather[0][1]
        found.append(Stretch(spell.leg_index, spell.days, stun, by_weather, spell.leg.haven))
    return found


def _mixed(by_weather: Sequence[tuple[float, Odds]]) -> Odds:
    stun = np.zeros((TRACK + 1, max(odds.shape[1] for _, odds in by_weather)))
    for p, odds in by_weather:
        stun[:, : odds.shape[1]] += p * odds
    return stun


def days_in(stretches: Sequence[Stretch]) -> int:
    return sum(stretch.days for stretch in stretches)


def made_harmless(stretches: Sequence[Stretch], leg: int) -> list[Stretch]:
    """With one leg's days passing as before, but doing no harm."""
    return [Stretch(leg, each.days, NO_STUN) if each.leg == leg else each for each in stretches]


def daily_stun(party: Sequence[Runner], scene: Scene, rules: Rules, rerolls: int) -> Odds:
    leader = party[0].unchecked(stun=0) if party[0].stun else party[0]
    rested = group_test([leader, *party[1:]], scene, rules=rules)
    pools = [
        pool_against(rested.difficulty + wound_modifier(wound, rules), rested.party, rules, rerolls)
        for wound in _STANDING
    ]
    pools.append(pools[-1]._replace(dice=0))  # The collapsed roll nothing.
    return np.array([dice.stun(pool, rested.exposure) for pool in pools]).take(WOUND_OF, axis=0)


def anyone_can_fall(party: Sequence[Runner], stretches: Sequence[Stretch], healing: int) -> NDArray[np.bool_]:
    """By day, whether a collapse is possible yet: follow the worst roll, with every tie lost."""
    bodies, worst = [runner.body for runner in party], np.array([runner.stun for runner in party])
    possible = np.ones(days_in(stretches), dtype=np.bool_)
    day = 0
    for _, days, stun, *_ in stretches:
        shares = [share(np.array(stun.shape[1] - 1), body, bodies) for body in bodies]
        daily = np.array([even + (spare > 0) for even, spare in shares])
        for _ in range(days):
            if (worst + daily).max() >= TRACK:
                return possible
            worst, possible[day] = np.maximum(0, worst + daily - healing), False
            day += 1
    return possible
