"""Many days in a row, where each day's Stun raises the next day's target number."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate, pairwise

import numpy as np

from survival_core.common import simulation
from survival_core.common.distribution import (
    BARELY,
    ROUNDING,
    Distribution,
    Odds,
    chance,
    chances,
    keep_possible,
)
from survival_core.common.model import SAFETY, check_legs, check_party
from survival_core.common.progress import Progress, unwatched
from survival_core.shadowrun.models import WOUND_AT, Leg, Runner, Scene, Wound
from survival_core.shadowrun.routes import alone, simulated
from survival_core.shadowrun.routes import together as exact
from survival_core.shadowrun.routes.days import Stretch, anyone_can_fall, daily_stun
from survival_core.shadowrun.routes.followers import explore
from survival_core.shadowrun.rules import STANDARD, Rules


@dataclass(frozen=True, eq=False)
class RouteOdds:
    party: tuple[Runner, ...]
    legs: tuple[Leg, ...]
    rules: Rules
    _stun_levels: Odds
    margin: float | None = None
    """How far a simulated chance may be out, with 95% confidence. None if the result is exact."""

    @cached_property
    def standing(self) -> tuple[float, ...]:
        """By day, the chance that nobody has collapsed."""
        return chances(self._stun_levels[:, :-1].sum(axis=1), self._stun_levels[:, -1])

    @cached_property
    def dead(self) -> tuple[float, ...] | None:
        """By day, the chance that a lone runner has died. None for a party."""
        if len(self.party) > 1:
            return None
        return alone.dead(self.party[0], _stretches(self.party, self.legs, self.rules), self.rules.healing)

    @cached_property
    def worst_wound(self) -> tuple[Distribution[Wound], ...]:
        """By day, the level of the worst-filled track, Stun or Physical, in the party."""
        physical = max(WOUND_AT[runner.physical] for runner in self.party)
        levels = self._stun_levels @ np.eye(len(Wound))[np.maximum(list(Wound), physical)]
        return tuple(Distribution(dict(zip(Wound, day, strict=True))) for day in levels.tolist())

    def last_safe_day(self, safety: float = SAFETY) -> int:
        """The last day that all are this likely to be standing. 0 if not even the first is."""
        return sum(standing >= safety - ROUNDING for standing in self.standing)

    @property
    def standing_after_leg(self) -> tuple[float, ...]:
        return tuple(self.standing[day - 1] for day in accumulate(leg.days for leg in self.legs))

    @property
    def collapse_on_leg(self) -> tuple[float, ...]:
        """For each leg, the chance that the first collapse comes on it."""
        fallen = self._stun_levels[[day - 1 for day in accumulate(leg.days for leg in self.legs)], -1]
        return tuple(
            chance(max(0, after - before), before + standing)
            for (before, after), standing in zip(pairwise([0, *fallen]), self.standing_after_leg, strict=True)
        )

    @property
    def most_dangerous_leg(self) -> int | None:
        """The leg on which the first collapse is likeliest, or None if there can't be one."""
        risks = self.collapse_on_leg
        return risks.index(max(risks)) if any(risks) else None


def route(
    party: Sequence[Runner],
    legs: Sequence[Leg],
    together: bool = True,
    *,
    rules: Rules = STANDARD,
    simulate: bool = False,
    progress: Progress = unwatched,
) -> RouteOdds:
    """The party makes one Group Test a day, or with `together=False` each member tests alone.

    A group of more than 8 is simulated, as is any group when `simulate` is set.
    """
    party, legs = tuple(party), tuple(legs)
    check_party(party)
    check_legs(legs)
    healing = rules.healing
    if len(party) == 1 or not together or any(runner.collapsed for runner in party):
        each = (alone.stun_levels(runner, _stretches((runner,), legs, rules), healing) for runner in party)
        return RouteOdds(party, legs, rules, reduce(_worse, each))

    stretches = _stretches(party, legs, rules)
    too_many = simulate or len(party) > simulation.LARGEST_EXACT_PARTY
    if not too_many and (others := explore(party[1:], healing)):
        levels, margin = exact.follow(party, others, stretches, healing, progress), None
    else:
        levels, margin = simulated.follow(party, stretches, healing, progress), simulation.MARGIN
    fallen = np.maximum(1 - levels.sum(axis=1), BARELY) * anyone_can_fall(party, stretches, healing)
    return RouteOdds(party, legs, rules, np.column_stack([levels, fallen]), margin)


def days_to_collapse(runner: Runner, scene: Scene, *, rules: Rules = STANDARD) -> float:
    """The mean day on which a runner left in one scene collapses. Infinite if it may never happen."""
    return alone.mean_days_standing(runner, daily_stun((runner,), scene, rules), rules.healing)


def _stretches(party: tuple[Runner, ...], legs: Sequence[Leg], rules: Rules) -> list[Stretch]:
    return [Stretch(leg.days, daily_stun(leg.feed(party), leg.scene, rules)) for leg in legs]


def _worse(first: Odds, second: Odds) -> Odds:
    """By day, the odds of the worse of two independent wound levels."""
    worse = np.eye(len(Wound))[np.maximum.outer(list(Wound), list(Wound))]
    return keep_possible(np.einsum("da,db,abw->dw", first, second, worse))
