"""Where on a route to drop some fatigue checks, so that exhaustion is least likely.

Legs are independent, so the best way to share the checks out can be built up one leg at a time.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from survival_core.alternity.models import Hero, Leg
from survival_core.alternity.routes import route
from survival_core.alternity.rules import Rules
from survival_core.alternity.situation import S
from survival_core.common.distribution import BARELY


def eased(case: S, fewer: int) -> S:
    """With so many fewer checks, counting one day of each leg."""
    legs = []
    for choices, by_total in reversed(_shares(case.party, case.guide, case.legs, case.rules)):
        legs.append(choices[dropped := int(by_total[fewer])])
        fewer -= dropped
    return case.unchecked(legs=tuple(reversed(legs)))


@lru_cache(maxsize=8)
def _shares(
    party: tuple[Hero, ...], guide: int | None, legs: tuple[Leg, ...], rules: Rules
) -> list[tuple[tuple[Leg, ...], NDArray[np.intp]]]:
    """For each leg: its slower forms, and how many checks it drops of each total for the legs so far."""
    odds, best, found = route(party, legs, guide=guide, rules=rules), np.zeros(1), []
    for index, leg in enumerate(legs):
        choices = _slower(leg)
        totals = np.full((len(choices), len(best) + len(choices) - 1), -np.inf)
        for dropped, each in enumerate(choices):
            safe = max(1 - odds.exhausted_on(index, each.scene), BARELY)
            totals[dropped, dropped : dropped + len(best)] = best + np.log(safe)
        best = totals.max(axis=0)
        found.append((choices, totals.argmax(axis=0)))
    return found


@lru_cache(maxsize=64)
def _slower(leg: Leg) -> tuple[Leg, ...]:
    """A leg with a distance can't ease off without taking longer, so it is left to speed.py."""
    checks = reversed(range(0 if leg.km else leg.scene.fatigue_checks))
    return (leg, *(leg.unchecked(scene=leg.scene.slowed_to(each)) for each in checks))
