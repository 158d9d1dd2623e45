"""The whole roster, one day."""

from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import current_game
from survival_core.ui.parts.report import Form, Panel

game = current_game()
page.show(
    game.group,
    beside=[Form("Scene", game.group_inputs), Form("Roster", roster.member, roster.buttons), *game.panels()],
    below=[Panel("Roster as a table", roster.table, opened=False)],
)
