"""The games on offer."""

from survival_core.scenario import Game
from survival_core.ui.games import alternity, shadowrun
from survival_core.ui.games.interface import GameUi

GAMES: dict[Game, GameUi] = {"shadowrun": shadowrun.UI, "alternity": alternity.UI}
