"""The routes that Expedition forecasts. One that is being played runs from today."""

from typing import Generic, NamedTuple

from survival_core.common.case import C
from survival_core.common.model import Leg
from survival_core.common.trek import Trek
from survival_core.scenario import Campaign


class Ahead(NamedTuple, Generic[C]):
    name: str
    case: C
    legs_behind: int
    days_behind: int

    def leg_name(self, place: int) -> str:
        """Such as "2. High mountains", for one of the legs to come."""
        terrain = self.case.rules.label("terrain", self.case.legs[place].scene.terrain)
        return f"{self.legs_behind + place + 1}. {terrain}"


def ahead(campaign: Campaign[C, Leg, Trek]) -> list[Ahead[C]]:
    found = []
    for route, name in enumerate(campaign.route_names):
        days = campaign.days_played(route)
        title = f"{name} from day {days + 1}" if days else name
        found.append(Ahead(title, campaign.expedition(route), campaign.position(route)[0], days))
    return found
