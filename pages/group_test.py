"""The whole roster, one day."""

from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import GAMES
from survival_core.ui.parts.report import Box
from survival_core.ui.visit import session

visit = session.current()
game = GAMES[visit.scenario.game]
page.show(
    game.group,
    beside=[
        Box("Scene", game.group_inputs),
        Box("Roster", roster.member, roster.buttons),
        *game.member_boxes(visit),
    ],
    below=[Box("Roster as a table", draw=roster.table, opened=False)],
)
