"""Some days in one scene. A sweep asks for hundreds, and most come to the same few sets of numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from survival_core.common import simulation
from survival_core.common.distribution import ALMOST, BARELY, Odds, chance, walk
from survival_core.common.estimate import within
from survival_core.common.lazy import lazy
from survival_core.shadowrun.lead import as_it_tests
from survival_core.shadowrun.models import TRACK, Runner, Scene
from survival_core.shadowrun.routes import alone, passage
from survival_core.shadowrun.routes.days import Stretch, anyone_can_fall, daily_stun
from survival_core.shadowrun.routes.together import NEGLIGIBLE
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.sharing import share_table


@dataclass(frozen=True)
class Stay:
    """A party testing together, with plenty of rations. Two stays are equal if their numbers are."""

    party: Sequence[Runner] = field(compare=False)
    stun: Odds = field(compare=False)
    """As a `Stretch` has it."""
    days: int
    healing: int
    _numbers: tuple[object, ...]

    @lazy
    def standing(self) -> float:
        """The chance that nobody has collapsed. For a party it may be out by `NEGLIGIBLE` a day."""
        stretches, party = [Stretch(0, self.days, self.stun)], self.party
        if any(runner.collapsed for runner in party) or self._overwhelms:
            return 0.0
        if len(party) == 1:
            last = alone.stun_levels(party[0], stretches, self.healing)[-1]
            return chance(last[:-1].sum(), last[-1])
        if not anyone_can_fall(party, stretches, self.healing)[-1]:
            return 1.0
        if self._can_be_outlasted:
            if self.at_most < NEGLIGIBLE:
                return BARELY
            with passage.memory_for(party, stretches):
                if chain := passage.exact_chain(party, self.healing):
                    return min(ALMOST, max(BARELY, chain.lasts(self.stun, self.days, self._leader_matters())))
        whole = passage.as_a_group(party, stretches, self.healing)
        return within(chance(whole.through, whole.levels[-1, -1]), whole.margin)

    @lazy
    def at_most(self) -> float:
        """The chance that the leader is still standing, which is quick to find."""
        if len(self.party) > simulation.LARGEST_EXACT_PARTY or self.party[0].collapsed:
            return 1.0  # A simulation could pass the true chance.
        return float(np.linalg.matrix_power(self._leaders_day, self.days)[self.party[0].stun].sum())

    @lazy
    def _leaders_day(self) -> Odds:
        """The leader's own moves from one morning to the next, while standing."""
        own = self.stun @ share_table(self.stun.shape[1], tuple(runner.body for runner in self.party))
        moves = alone.day_moves(own, TRACK) @ alone.night_moves(self.healing, TRACK)
        return moves[:TRACK, :TRACK]

    def _leader_matters(self) -> Odds:
        """For each night, the chance that the leader has each Stun then, and is standing at the end."""
        day = self._leaders_day
        return walk(day[self.party[0].stun], day, self.days) * walk(np.ones(TRACK), day.T, self.days)[::-1]

    @property
    def _mildest_days(self) -> list[int]:
        """The fewest boxes that a day can do, for each Stun that the leader may have."""
        fewest: list[int] = (self.stun[:TRACK] > 0).argmax(axis=1).tolist()
        return fewest

    @property
    def _overwhelms(self) -> bool:
        """Whether even the mildest days do more than the party can take."""
        room = sum(TRACK - 1 - runner.stun + self.healing * (self.days - 1) for runner in self.party)
        return min(self._mildest_days) * self.days > room

    @property
    def _can_be_outlasted(self) -> bool:
        """Whether a run of the mildest days leaves nobody worse off, so that the chance isn't 0."""
        each = -(-max(self._mildest_days[: self.party[0].stun + 1]) // len(self.party))
        return each <= self.healing and max(runner.stun for runner in self.party) + each < TRACK


def stay(party: Sequence[Runner], scene: Scene, days: int, rerolls: int, rules: Rules) -> Stay:
    members = as_it_tests(party)
    stun = daily_stun(members, scene, rules, rerolls)
    numbers = stun.tobytes(), *[(each.body, each.stun, each.collapsed) for each in members]
    return _first_of_its_kind(Stay(members, stun, days, rules.healing, numbers))


@lru_cache(maxsize=4096)
def _first_of_its_kind(stay: Stay) -> Stay:
    """An equal one that was made before already has its figures."""
    return stay
