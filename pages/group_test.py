"""The whole roster, one day."""

from functools import partial

from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import GAMES
from survival_core.ui.parts.report import Box, Pane
from survival_core.ui.visit import session

visit = session.current()
game = GAMES[visit.scenario.game]
page.show(
    Pane("Scene", [Box("Scene", game.group_inputs)]),
    Pane("Party", [Box("Party", draw=partial(roster.party, for_one_day=True)), *game.member_boxes(visit)]),
    tables=[Box("Roster as a table", draw=roster.table, opened=False)],
)
