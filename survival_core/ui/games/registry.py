"""The games on offer."""

from survival_core.scenario.campaign import Game
from survival_core.ui.games import alternity, shadowrun
from survival_core.ui.games.interface import GameUi
from survival_core.ui.visit.session import current

GAMES: dict[Game, GameUi] = {"shadowrun": shadowrun.UI, "alternity": alternity.UI}


def current_game() -> GameUi:
    return GAMES[current().game]
