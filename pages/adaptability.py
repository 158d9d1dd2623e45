"""One Alternity hero's way to mastery of an alien terrain."""

from survival_core.scenario import Scenario
from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.alternity import adaptability, forms, records, tracker
from survival_core.ui.inputs.fields import Input
from survival_core.ui.parts.report import Box, Pane
from survival_core.ui.visit import session


def who_and_where(scenario: Scenario) -> list[Input]:
    return [roster.picker(scenario), forms.foraging(scenario)[0]]


setup = [
    Box("Scene and readings", adaptability.inputs, adaptability.world_note),
    Box("Character", roster.member, opened=False),
    *records.boxes(session.current()),
]
page.show(Pane("Tracker", [Box("Tracker", who_and_where, tracker.show)]), Pane("Setup", setup))
