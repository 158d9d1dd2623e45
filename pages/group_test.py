"""The whole roster, one day."""

from survival_core.ui import page, roster
from survival_core.ui.games import current_game
from survival_core.ui.report import Form, Panel

game = current_game()
page.show(
    game.group,
    beside=[Form("Scene", game.group_inputs), Form("Roster", roster.member, roster.buttons), *game.panels()],
    below=[Panel("Roster as a table", roster.table, opened=False)],
)
