"""Alternity: a day's fatigue checks, set by pace and hours or by hand."""

from survival_core.alternity.models import Pace, Scene
from survival_core.scenario import Scenario
from survival_core.scenario.edits import Edited, edit, enter
from survival_core.scenario.lenses import Lens


@edit
def set_pace(scenario: Scenario, scene: Lens[Scene], pace: Pace | None, hours: int) -> Edited:
    label = f"{pace.replace('_', ' ').capitalize()}, {hours} hours" if pace else "No set pace"
    return enter(scene, scene.read(scenario).at_pace(pace, hours), label)(scenario)


@edit
def set_checks(scenario: Scenario, scene: Lens[Scene], checks: int) -> Edited:
    by_hand = scene.read(scenario).but(pace=None, fatigue_checks=checks)
    return enter(scene, by_hand, f"Fatigue checks: {checks}")(scenario)
