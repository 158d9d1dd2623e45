"""The scenario that the app opens on, and ready ones that show what it can do."""

import tomllib
from importlib.resources import files
from typing import Any

from survival_core.common.model import Model
from survival_core.scenario.campaign import Game, Path, Scenario
from survival_core.scenario.settings import Page

_DATA = tomllib.loads(files(__package__).joinpath("examples.toml").read_text(encoding="utf-8"))

START = Scenario.model_validate(_DATA["start"])


class Example(Model):
    title: str
    page: Page
    game: Game
    campaign: dict[str, Any]

    def changes(self, over: Scenario = START) -> dict[Path, Any]:
        """The edit that loads it in place of one game's campaign. House rules stay, unless it has its own."""
        case = {"rules": over.get((self.game, "case", "rules"))} | self.campaign["case"]
        campaign = {"routes": START.get((self.game, "routes"))} | self.campaign | {"case": case}
        return {("game",): self.game, (self.game,): campaign}


EXAMPLES = tuple(map(Example.model_validate, _DATA["examples"]))
