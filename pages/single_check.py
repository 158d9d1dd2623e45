"""One character, one day."""

from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import GAMES
from survival_core.ui.parts.report import Box, Pane
from survival_core.ui.visit import session

visit = session.current()
game = GAMES[visit.scenario.game]
page.show(
    Pane("Scene", [Box("Scene", game.scene_inputs)]),
    Pane("Character", [Box("Character", roster.lone_character), *game.member_boxes(visit)]),
)
