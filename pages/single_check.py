"""One character, one day."""

from survival_core.ui import page, roster
from survival_core.ui.games import current_game
from survival_core.ui.report import Form

game = current_game()
page.show(
    game.single,
    beside=[Form("Scene", game.scene_inputs), Form("Character", roster.lone_character), *game.panels()],
)
