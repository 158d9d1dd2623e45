"""Ready scenarios that show what the app can do."""

import tomllib
from importlib.resources import files
from typing import Any

from survival_core.common.model import Model
from survival_core.scenario import START, Game, Page, Scenario


class Example(Model):
    name: str
    """What its campaign is called."""
    title: str
    page: Page
    game: Game
    campaign: dict[str, Any]

    @property
    def scenario(self) -> Scenario:
        """The other game has its sample."""
        campaign = {"routes": START.campaign_of(self.game).routes} | self.campaign
        return START.but(game=self.game, name=self.name, **{self.game: campaign})


def new_campaign(game: Game) -> Scenario:
    """One blank character in easy country, in every game, under the standard rules."""
    return Scenario.checked({"game": game, **_DATA["blank"]})


_DATA = tomllib.loads(files(__package__).joinpath("examples.toml").read_text(encoding="utf-8"))
EXAMPLES = tuple(map(Example.checked, _DATA["examples"]))
