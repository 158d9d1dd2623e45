"""Ready scenarios that show what the app can do."""

import tomllib
from importlib.resources import files
from typing import Any

from survival_core.common.model import Model
from survival_core.scenario import START, Game, Page, Scenario
from survival_core.scenario.edits import Edited


class Example(Model):
    title: str
    page: Page
    game: Game
    campaign: dict[str, Any]

    def load(self, scenario: Scenario) -> Edited:
        """An edit: this in place of one game's campaign. House rules stay, unless it has its own."""
        case = {"rules": scenario.campaign_of(self.game).case.rules} | self.campaign["case"]
        campaign = {"routes": START.campaign_of(self.game).routes} | self.campaign | {"case": case}
        return Edited(
            scenario.but(game=self.game, name="", **{self.game: campaign}), "Load an example", afresh=True
        )


def new_campaign(scenario: Scenario) -> Edited:
    """An edit: one blank character in easy country, in every game, under the standard rules."""
    return Edited(Scenario.checked({"game": scenario.game, **_DATA["blank"]}), "New campaign", afresh=True)


_DATA = tomllib.loads(files(__package__).joinpath("examples.toml").read_text(encoding="utf-8"))
EXAMPLES = tuple(map(Example.checked, _DATA["examples"]))
