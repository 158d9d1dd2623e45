"""One Alternity hero's way to mastery of an alien terrain."""

from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.alternity import adaptability, records, tracker
from survival_core.ui.parts.report import Box
from survival_core.ui.visit import session

page.show(
    adaptability.report,
    beside=[
        Box("Scene and readings", adaptability.inputs, adaptability.world_note),
        Box("Tracker", draw=tracker.show),
        Box("Character", roster.character, opened=False),
        *records.boxes(session.current()),
    ],
)
