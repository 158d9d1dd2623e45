"""One Alternity hero's journey to mastery of an alien terrain."""

from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.alternity import adaptability, tracker
from survival_core.ui.games.registry import current_game
from survival_core.ui.parts.report import Form, Panel

page.show(
    adaptability.report,
    beside=[
        Form("Scene and readings", adaptability.inputs),
        Panel("Tracker", tracker.show, depends_on=tracker.state),
        Form("Character", roster.member, opened=False),
        *current_game().panels(),
    ],
)
