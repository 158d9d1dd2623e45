"""The rules designer's workbench."""

from survival_core.ui import balance
from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import current_game
from survival_core.ui.parts.report import Form

page.show(
    balance.report,
    below=[
        Form("Scene, where it isn't varied", balance.scene_inputs),
        Form("Character, where it isn't varied", roster.lone_character),
        *current_game().panels(),
    ],
)
