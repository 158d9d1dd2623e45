"""One character, one day."""

from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import current_game
from survival_core.ui.parts.report import Form

game = current_game()
page.show(
    game.single,
    beside=[Form("Scene", game.scene_inputs), Form("Character", roster.lone_character), *game.panels()],
)
