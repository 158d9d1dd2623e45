"""The scenario that the app opens on, and ready ones that show what it can do."""

import tomllib
from importlib.resources import files
from typing import Any

from survival_core.model import Model
from survival_core.scenario import Game, Scenario
from survival_core.views import Page

_DATA = tomllib.loads(files(__package__).joinpath("examples.toml").read_text(encoding="utf-8"))

START = Scenario.model_validate(_DATA["start"])


class Example(Model):
    title: str
    page: Page
    game: Game
    campaign: dict[str, Any]

    def changes(self) -> dict[tuple[str | int, ...], Any]:
        """The edit that loads it. It replaces one game's campaign, with the start's routes if it has none."""
        return {
            ("game",): self.game,
            (self.game,): {"routes": START.get((self.game, "routes"))} | self.campaign,
        }


EXAMPLES = tuple(map(Example.model_validate, _DATA["examples"]))
