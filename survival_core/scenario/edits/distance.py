"""Giving a leg a distance. Its days then follow from the speed, which each game has its own way to set."""

from survival_core import alternity, shadowrun
from survival_core.common.leg import Leg
from survival_core.scenario import Scenario
from survival_core.scenario.edits import Edited, edit, enter
from survival_core.scenario.lenses import Lens

USUAL_KM_A_DAY = 25


@edit
def set_km(scenario: Scenario, lens: Lens[Leg], km: float | None) -> Edited:
    """A leg that has no speed yet is given a usual one. None keeps the days, and drops the distance."""
    leg, label = lens.read(scenario), f"Kilometres: {'not set' if km is None else km}"
    if km is not None and isinstance(leg, shadowrun.Leg) and not leg.km_a_day:
        leg = leg.but(km_a_day=USUAL_KM_A_DAY)
    elif km is not None and isinstance(leg, alternity.Leg) and not leg.scene.pace:
        leg, label = leg.but(scene=leg.scene.at_pace("march", leg.scene.hours)), f"{label}, at a march"
    return enter(lens, leg.but(km=km), label)(scenario)
