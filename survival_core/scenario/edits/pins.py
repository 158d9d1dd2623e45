"""Pins: rules, a party and a route that are kept to compare with."""

from itertools import count
from typing import Any

from survival_core.analysis.comparison import under_standard_rules
from survival_core.common import records
from survival_core.common.events import WeatherSet
from survival_core.common.model import MAX_NAME, InputError
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import AnyCampaign, Scenario, lenses
from survival_core.scenario.campaign import MAX_PINS, AnyPin
from survival_core.scenario.edits import Edited, edit, unused_name

STANDARD = "Standard rules"


def _kept(campaign: AnyCampaign) -> dict[str, Any]:
    """What a pin made now would hold."""
    campaign = campaign.named()
    index, trek = campaign.forecasting, campaign.trek
    route = campaign.routes[index]
    if trek and trek.days_along(index) < route.days:
        days = [day.without_dice() for day in trek.days[-1:]]
        weather = [each for each in trek.todays_events if isinstance(each, WeatherSet)]
        trek = trek.but(
            route=0,
            delays=(trek.delays[index], 0),
            events=weather,
            days=days,
            party=records.without_logs(campaign.case).party,
        )
    else:
        trek = None
    usual_questions = type(campaign.case).model_construct().questions()
    case = records.without_logs(campaign.case).but(scene=route.legs[0].scene, **usual_questions)
    return {"case": case, "picked": campaign.picked, "route": route, "trek": trek}


def holding(campaign: AnyCampaign) -> AnyPin | None:
    """The pin that is the same as things are now, if any."""
    kept = _kept(campaign) if campaign.pins else {}
    return next((pin for pin in campaign.pins if all(getattr(pin, key) == kept[key] for key in kept)), None)


def as_standard(campaign: AnyCampaign) -> AnyCampaign:
    """Any terrain that the house rules add stays, since the route may need it."""
    return campaign.unchecked(case=under_standard_rules(campaign.case))


def pin(scenario: Scenario) -> Edited:
    campaign = scenario.campaign
    if same := holding(campaign):
        raise InputError(f"This is already pinned, as “{same.name}”. Change something first.")
    return _with_pin(scenario, campaign, _name_for(campaign.case.rules))


def pin_with_standard(scenario: Scenario) -> Edited:
    """The same party and route under the standard rules, then under the present ones."""
    both = _with_pin(scenario, as_standard(scenario.campaign), STANDARD, is_standard=True)
    return both if holding(both.scenario.campaign) else pin(both.scenario)


def _name_for(rules: Rulebook) -> str:
    name = ", ".join(f"{each.label.split(', ', 1)[-1]} {each.value}" for each in rules.differences())
    return name if len(name) <= MAX_NAME else f"{len(rules.differences())} house rules"


def _with_pin(scenario: Scenario, pinned: AnyCampaign, name: str, is_standard: bool = False) -> Edited:
    pins = scenario.campaign.pins
    if len(pins) == MAX_PINS:
        raise InputError(f"There can be {MAX_PINS} pins. Remove one first.")
    taken = [each.name for each in pins]
    if not name or name in taken:
        name = unused_name((f"Pin {number}" for number in count(len(pins) + 1)), taken)
    grown = scenario.campaign.but(pins=(*pins, {"name": name, "is_standard": is_standard, **_kept(pinned)}))
    return Edited(scenario.with_campaign(grown), f"Pin “{name}”")


@edit
def remove(scenario: Scenario, index: int) -> Edited:
    return Edited(lenses.pin(index).splice(scenario), f"Remove “{lenses.pin(index).read(scenario).name}”")
