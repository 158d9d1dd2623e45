"""The routes that Expedition forecasts. Once one is being played, both run from today."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar, cast

from survival_core.common import progress
from survival_core.common.case import C
from survival_core.common.forecast import Forecast
from survival_core.common.leg import Leg
from survival_core.scenario import Scenario
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import pins
from survival_core.ui.visit.visit import Visit

T = TypeVar("T")
F = TypeVar("F", bound=Forecast)


class RouteAhead(NamedTuple, Generic[C]):
    """What is left of a route."""

    name: str
    """Mid-trek it says which day it runs from, and `title` doesn't."""
    title: str
    case: C
    legs_played: int
    days_played: int
    in_a_line: str
    """Such as “Over the pass” with its quotation marks, or mid-trek "the last 4 days"."""

    def terrain(self, leg: int) -> str:
        return self.case.rules.label("terrain", self.case.legs[leg].scene.terrain)

    def leg_number(self, leg: int) -> int:
        """On the whole route, for one of the legs to come."""
        return self.legs_played + leg + 1


class Routes(Generic[C, F]):
    """A scenario's routes, and their forecasts, which the visit remembers."""

    def __init__(self, visit: Visit, scenario: Scenario) -> None:
        self.visit, self.scenario, campaign = visit, scenario, scenario.campaign
        self.every: list[RouteAhead[C]] = []
        self.left_out = ""
        """A sentence, if a second route would be over by today."""
        for route, name in enumerate(campaign.route_names):
            case, days = cast(C, campaign.expedition(route)), campaign.days_played
            ahead = RouteAhead(name, name, case, campaign.position(route)[0], days, f"“{name}”")
            if days:
                left = sum(leg.days for leg in case.legs)
                rest = "the last day" if left == 1 else f"the last {left} days"
                rest += f" of “{name}”" if campaign.routes[1:] else ""
                ahead = ahead._replace(name=f"{name} from day {days + 1}", in_a_line=rest)
            if route == campaign.playing:
                self.playing = ahead
            if case.legs or route == campaign.playing:
                self.every.append(ahead)
            else:
                self.left_out = f" “{name}” would be over by today, so it isn't compared."
            if route == campaign.forecasting:
                self.shown = ahead

    def forecast(self, case: C) -> F:
        with progress.task("Working out the route"):
            return cast(F, self.visit.remember(case, case.forecast))

    def remember(self, case: C, task: str, work: Callable[[], T]) -> T:
        """For any other slow work on a route. `task` names it in the progress bar."""
        with progress.task(task):
            return self.visit.remember((case, task), work)

    def best_first(self) -> list[tuple[str, F]]:
        return sorted(
            ((each.name, self.forecast(each.case)) for each in self.every), key=lambda each: each[1].rank
        )

    def other(self) -> RouteAhead[C] | None:
        """The route that the one shown is compared with."""
        return next((each for each in self.every if each is not self.shown), None)

    def as_in(self, scenario: Scenario) -> RouteAhead[C]:
        """The route that is shown, as a pin has it."""
        return Routes[C, F](self.visit, scenario).shown

    def pinned(self) -> list[RouteAhead[C]]:
        return [self.as_in(scenario)._replace(name=name) for name, scenario in pins.others(self.scenario)]

    def charted(self) -> list[RouteAhead[C]]:
        """Every route. With pins, the one that is shown goes by its name in their table."""
        if not self.scenario.campaign.pins:
            return self.every
        now = next(iter(pins.variants(self.scenario)))
        name = f"{self.shown.name}: {now}" if self.every[1:] else now
        return [each._replace(name=name) if each is self.shown else each for each in self.every]


def days_and_km(leg: Leg) -> Html:
    """For a table of legs."""
    return markup.noted(str(leg.days), f"{wording.amount(leg.km)} km" if leg.km else "")
