"""The paces worth trying on legs with a distance. A faster one tires, and a slower one eats more supplies."""

import math
from contextlib import suppress
from typing import NamedTuple

from survival_core.alternity.models import KM_AN_HOUR, MAX_FATIGUE_CHECKS, Leg
from survival_core.alternity.situation import Situation
from survival_core.alternity.trailblazing import anyone_exhausted
from survival_core.common.distribution import BARELY
from survival_core.common.model import InputError

LONGEST_DAY = 12
"""In hours, unless the leg already has more. Otherwise the best plan would be to stroll day and night."""
_PRICES = (1e-9, 1e-4, 1e-3, 1e-2, 1e-1, 1, 1e9)
"""What one person-day of supplies might be worth, against the risk of exhaustion."""


class _Choice(NamedTuple):
    leg: Leg
    risk: float
    """Minus the logarithm of the chance that nobody is exhausted, so that the legs' risks add up."""
    shortfall: float


def worth_trying(case: Situation, most_days: int) -> list[tuple[Leg, ...]]:
    """First the least tiring route that is no slower, then the best at each price of supplies."""
    choices = [_choices(case, index) for index in range(len(case.legs))]
    no_slower = (
        min((each for each in own if each.leg.days <= own[0].leg.days), key=lambda each: each.risk)
        for own in choices
    )
    routes = [tuple(each.leg for each in no_slower)]
    for price in _PRICES:
        routes.append(
            tuple(min(own, key=lambda each: each.risk + price * each.shortfall).leg for own in choices)
        )
    return [
        legs
        for legs in dict.fromkeys(routes)
        if legs != case.legs and sum(leg.days for leg in legs) <= most_days
    ]


def _choices(case: Situation, index: int) -> list[_Choice]:
    """The leg as it is comes first, so that it wins a tie."""
    leg, rested = case.legs[index], case.rested()
    if not leg.km:
        return [_Choice(leg, 0, 0)]
    guide = None if case.guide is None else rested.party[case.guide]
    # Even where foraging feeds everyone on average, a day more is a little worse.
    short_each_day = 0.01 + case.headcount - case.on_leg(index).forage().fed.mean

    def weighed(each: Leg) -> _Choice:
        safe = max(BARELY, 1 - anyone_exhausted(guide, rested.party, each.scene, case.rules))
        return _Choice(each, -each.days * math.log(safe), each.days * short_each_day)

    return list(map(weighed, [leg, *_quickest_for_the_checks(leg)]))


def _quickest_for_the_checks(leg: Leg) -> list[Leg]:
    """For each number of fatigue checks, the quickest pace, if it beats every pace with fewer."""
    paces = []
    for pace in KM_AN_HOUR:
        most = MAX_FATIGUE_CHECKS if pace == "forced_march" else max(LONGEST_DAY, leg.scene.hours)
        for hours in range(1, most + 1):
            with suppress(InputError):  # It would take more days than a route can have.
                paces.append(leg.but(scene=leg.scene.at_pace(pace, hours)))
    found: list[Leg] = []
    for each in sorted(paces, key=lambda each: (each.scene.fatigue_checks, each.days, each.scene.hours)):
        if not found or each.days < found[-1].days:
            found.append(each)
    return found
