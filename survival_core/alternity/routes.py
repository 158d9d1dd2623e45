"""A route: the days that foraging falls short, and the chance that the march exhausts anyone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from survival_core.alternity import shortfall
from survival_core.alternity.checks import check, provides
from survival_core.alternity.dice import Grade
from survival_core.alternity.models import Hero, Leg
from survival_core.alternity.rules import STANDARD, Rules
from survival_core.alternity.shortfall import Mouths, Stretch
from survival_core.alternity.trailblazing import anyone_exhausted
from survival_core.common import simulation
from survival_core.common.distribution import Distribution, all_of, any_of, complement
from survival_core.common.lazy import lazy
from survival_core.common.model import MAX_DEPENDANTS, FrozenMap, check_legs, check_party, check_range

# About a second. Only a crowd of dependants on a route of months goes past it.
MOST_WORK = 3 * 10**8


@dataclass(frozen=True)
class RouteOdds:
    """Each figure is worked out when it is first asked for."""

    party: tuple[Hero, ...]
    legs: tuple[Leg, ...]
    guide: Hero | None
    rules: Rules
    _stretches: tuple[Stretch, ...]
    _mouths: Mouths
    margin: float | None
    """How far a simulated chance in `short_days` may be out, with 95% confidence. None if it is exact."""

    @lazy
    def short_days(self) -> Distribution[int]:
        """The days on which anybody is not provided for."""
        return self._simulated[0] if self.margin else shortfall.exact(self._stretches, self._mouths, np.sign)

    @lazy
    def supplies(self) -> Distribution[int]:
        """The person-days of supplies that make up for what foraging doesn't find."""
        if self.supplies_margin:
            return self._simulated[1]
        return shortfall.exact(self._stretches, self._mouths, np.positive)

    @lazy
    def supplies_margin(self) -> float | None:
        """As `margin`, for `supplies`."""
        too_much = self.margin or shortfall.work(self._stretches, self._mouths) > MOST_WORK
        return simulation.MARGIN if too_much else None

    @lazy
    def exhausted_by_leg(self) -> tuple[float, ...]:
        """For each leg, the chance that any hero ends any of its days exhausted. Always exact."""
        return tuple(
            any_of([anyone_exhausted(self.guide, self.party, leg.scene, self.rules)] * leg.days)
            for leg in self.legs
        )

    @property
    def exhausted(self) -> float:
        return any_of(self.exhausted_by_leg)

    def gets_through(self, supplies: int) -> float:
        """The chance that these last and nobody is exhausted. Foraging and the march are independent."""
        return all_of([self.supplies.at_most(supplies), complement(self.exhausted)])

    @lazy
    def _simulated(self) -> Sequence[Distribution[int]]:
        return shortfall.simulated(self._stretches, self._mouths, np.sign, np.positive)


def route(
    party: Sequence[Hero],
    legs: Sequence[Leg],
    dependants: int = 0,
    guide: int | None = None,
    *,
    settled: Collection[int] = (),
    rules: Rules = STANDARD,
    simulate: bool = False,
) -> RouteOdds:
    """`guide` is a place in the party, and `settled` those who have had an Amazing result on the first leg.

    More than 8 heroes are simulated, as are any with `simulate`.
    """
    check_party(party)
    check_legs(legs)
    check_range("Dependants", dependants, 0, MAX_DEPENDANTS)
    if guide is not None:
        check_range("The guide's place in the party", guide, 0, len(party) - 1)
    for place in settled:
        check_range("A settled hero's place in the party", place, 0, len(party) - 1)
    grades = [[check(hero, leg.scene, rules=rules).grades for hero in party] for leg in legs]
    for place in settled:
        grades[0][place] = Distribution({Grade.AMAZING: 1.0})
    return RouteOdds(
        tuple(party),
        tuple(legs),
        None if guide is None else party[guide],
        rules,
        tuple(Stretch(leg.days, tuple(each)) for leg, each in zip(legs, grades, strict=True)),
        Mouths(len(party) + dependants, FrozenMap({grade: provides(grade, rules) for grade in Grade})),
        simulation.MARGIN if simulate or len(party) > simulation.LARGEST_EXACT_PARTY else None,
    )
