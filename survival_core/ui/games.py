"""The games on offer."""

from survival_core.scenario import Game
from survival_core.ui import alternity, shadowrun
from survival_core.ui.game import GameUi
from survival_core.ui.session import current

GAMES: dict[Game, GameUi] = {"shadowrun": shadowrun.UI, "alternity": alternity.UI}


def current_game() -> GameUi:
    return GAMES[current().game]
