"""The rules designer's workbench."""

from survival_core.ui import balance, page, roster
from survival_core.ui.games import current_game
from survival_core.ui.report import Form

page.show(
    balance.report,
    below=[
        Form("Scene, where it isn't varied", balance.scene_inputs),
        Form("Character, where it isn't varied", roster.lone_character),
        *current_game().panels(),
    ],
)
