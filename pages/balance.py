"""The rules designer's workbench."""

from survival_core.ui import balance
from survival_core.ui.editors import roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import GAMES
from survival_core.ui.parts.report import Box, Pane
from survival_core.ui.visit import session

visit = session.current()
game = GAMES[visit.scenario.game]
page.show(
    Pane("Scene", [Box("Scene, where it isn't varied", balance.scene_inputs)]),
    Pane(
        "Character",
        [Box("Character, where it isn't varied", roster.lone_character), *game.member_boxes(visit)],
    ),
    wide=True,
)
