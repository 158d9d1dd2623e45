"""The routes and their legs: pick one, edit it, and add, copy, move or remove legs."""

from functools import partial

from survival_core.scenario import Scenario, places
from survival_core.scenario.edits import itinerary
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import row_editor, widgets
from survival_core.ui.inputs.fields import Input, field
from survival_core.ui.parts import boxes
from survival_core.ui.visit.visit import Visit

TABLE = "Legs as a table"


def route_inputs(scenario: Scenario) -> list[Input]:
    names, (route, _) = dict(enumerate(scenario.campaign.route_names)), scenario.campaign.editing
    found = [field(scenario, places.route(route), "name"), *GAMES[scenario.game].route_inputs(scenario)]
    if len(names) > 1:
        picker = field(scenario, places.SETTINGS, "route", names)
        found.insert(0, picker._replace(value=route, edit=itinerary.pick_route))
    return found


def route_buttons(visit: Visit) -> None:
    campaign = visit.scenario.campaign
    with widgets.row():
        widgets.button("Compare a second route", itinerary.add_route, disabled=len(campaign.routes) > 1)
        if len(campaign.routes) > 1:
            widgets.button("Remove this route", itinerary.remove_route(campaign.editing[0]), once=True)


def leg_inputs(scenario: Scenario) -> list[Input]:
    (route, leg), rules = scenario.campaign.editing, scenario.campaign.case.rules
    today, _ = scenario.campaign.position(route)
    names = {
        place: f"{place + 1}. {rules.label('terrain', each.scene.terrain)}"
        + (" (played)" if place < today else "")
        for place, each in enumerate(scenario.campaign.routes[route].legs)
    }
    picker = field(scenario, places.SETTINGS, "leg", names)
    picker = picker._replace(value=leg, edit=partial(itinerary.pick_leg, route))
    return [picker, *GAMES[scenario.game].leg_inputs(scenario, route, leg)]


def legs(visit: Visit) -> None:
    """One leg's fields, unless the table of them all is open."""
    picker, *inputs = leg_inputs(visit.scenario)
    widgets.form([picker] if boxes.is_unfolded(TABLE) else [picker, *inputs])
    route, leg = visit.scenario.campaign.editing
    last = len(visit.scenario.campaign.routes[route].legs) - 1
    with widgets.row():
        widgets.button("Add leg", itinerary.add_leg(route))
        widgets.button("Copy leg", itinerary.copy_leg(route, leg))
        widgets.button("Remove leg", itinerary.remove_leg(route, leg), once=True)
        widgets.button("Move earlier", itinerary.move_leg(route, leg, leg - 1), disabled=leg == 0)
        widgets.button("Move later", itinerary.move_leg(route, leg, leg + 1), disabled=leg == last)


def table(visit: Visit) -> None:
    scenario, (route, _) = visit.scenario, visit.scenario.campaign.editing
    legs = range(len(scenario.campaign.routes[route].legs))
    rows = {str(leg + 1): GAMES[scenario.game].leg_inputs(scenario, route, leg) for leg in legs}
    row_editor.show("The legs of the route", rows)
