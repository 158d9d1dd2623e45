"""The routes that Expedition forecasts. Once one is being played, both run from today."""

from typing import Generic, NamedTuple

from survival_core.common.case import C
from survival_core.common.model import Leg
from survival_core.common.trek import Trek
from survival_core.scenario import AnyCampaign, Campaign


class Ahead(NamedTuple, Generic[C]):
    name: str
    case: C
    legs_behind: int
    days_behind: int

    def leg_name(self, place: int) -> str:
        """Such as "2. High mountains", for one of the legs to come."""
        terrain = self.case.rules.label("terrain", self.case.legs[place].scene.terrain)
        return f"{self.legs_behind + place + 1}. {terrain}"


def ahead(campaign: Campaign[C, Leg, Trek]) -> dict[int, Ahead[C]]:
    """By place. A second route that would be over by today is left out."""
    found, days = {}, campaign.days_played
    for route, name in enumerate(campaign.route_names):
        title, case = f"{name} from day {days + 1}" if days else name, campaign.expedition(route)
        if case.legs or route == campaign.playing:
            found[route] = Ahead(title, case, campaign.position(route)[0], days)
    return found


def first_day(campaign: AnyCampaign) -> str:
    """Whose dice an answer gives, such as "Day 5 on River"."""
    names = campaign.route_names
    return f"Day {campaign.days_played + 1}" + (f" on {names[campaign.forecasting]}" if names[1:] else "")


def left_out(campaign: AnyCampaign) -> str:
    """A sentence, if a route is."""
    over = [name for route, name in enumerate(campaign.route_names) if route not in ahead(campaign)]
    return "".join(f" “{name}” would be over by today, so it isn't compared." for name in over)
