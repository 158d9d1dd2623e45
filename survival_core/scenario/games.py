"""Everything that a user has entered, in every game."""

from typing import Literal, Self, get_args

from pydantic import Field

from survival_core import alternity, shadowrun
from survival_core.common.model import Model, Name
from survival_core.common.rulebook import read_toml
from survival_core.scenario.campaign import AnyCampaign, Campaign

Game = Literal["shadowrun", "alternity"]
GAMES: tuple[Game, ...] = get_args(Game)

ShadowrunCampaign = Campaign[shadowrun.Case, shadowrun.Leg, shadowrun.Trek]
AlternityCampaign = Campaign[alternity.Case, alternity.Leg, alternity.Trek]

_SAMPLES = {game: read_toml(f"survival_core.{game}", "sample.toml") for game in GAMES}


class Scenario(Model):
    """Each game defaults to its sample, so a link from before a game was added still opens."""

    game: Game = Field(title="Game")
    name: Name = Field(
        default="", title="Name of this campaign", description="Every edit is saved in this browser."
    )
    shadowrun: ShadowrunCampaign = Field(default=_SAMPLES["shadowrun"], validate_default=True)
    alternity: AlternityCampaign = Field(default=_SAMPLES["alternity"], validate_default=True)

    @property
    def campaign(self) -> AnyCampaign:
        """The campaign of the chosen game."""
        return self.campaign_of(self.game)

    def campaign_of(self, game: Game) -> AnyCampaign:
        campaign: AnyCampaign = getattr(self, game)
        return campaign

    def with_campaign(self, campaign: AnyCampaign) -> Self:
        """In place of the chosen game's."""
        return self.but(**{self.game: campaign})

    @property
    def entries(self) -> object:
        """All but where the user is looking: the game, the open views, and what the pickers have picked."""
        pickers: dict[str, object] = dict.fromkeys(
            ["tabs", "route", "leg", "event", "panel", "studied", "table", "finding"], True
        )
        pickers |= {"balance": {"cell"}}
        looks = {"picked": True, "settings": pickers}
        return self.name, [self.campaign_of(game).model_dump(exclude=looks) for game in GAMES]  # type: ignore[arg-type]

    def lightened(self) -> Self | None:
        """With less of the longest log's detail, to fit a link. None if no log has any to spare."""
        treks = {game: trek for game in GAMES if (trek := self.campaign_of(game).trek)}
        for game in sorted(treks, key=lambda game: -len(treks[game].days)):
            if lighter := treks[game].lightened():
                return self.but(**{game: self.campaign_of(game).but(trek=lighter)})
        return None

    def with_tabs_of(self, other: Self) -> Self:
        """With the same view open on each page as `other` has."""
        campaigns = {}
        for game in GAMES:
            ours, tabs = self.campaign_of(game), other.campaign_of(game).settings.tabs
            campaigns[game] = ours.but(settings=ours.settings.but(tabs=tabs))
        return self.but(**campaigns)


START = Scenario(game="shadowrun")
"""What the app opens on."""
