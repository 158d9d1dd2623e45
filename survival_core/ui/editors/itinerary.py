"""The routes and their legs: pick one, edit it, and add, copy, move or remove legs."""

from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import itinerary
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.controls import InputTable, button
from survival_core.ui.inputs.fields import Input, field
from survival_core.ui.outputs import markup
from survival_core.ui.parts.blocks import Blocks, Fold, Group, Text, row, short_form
from survival_core.ui.visit.visit import Visit

_TABLE = "The legs as a table"


def route_inputs(scenario: Scenario) -> list[Input]:
    names, (route, _) = dict(enumerate(scenario.campaign.route_names)), scenario.campaign.editing
    found = [field(scenario, lenses.route(route), "name"), *GAMES[scenario.game].route_inputs(scenario)]
    if len(names) > 1:
        picker = field(scenario, lenses.SETTINGS, "route", names)
        found.insert(0, picker._replace(value=route, edit=itinerary.pick_route))
    return found


def route(scenario: Scenario) -> Blocks:
    has_two = len(scenario.campaign.routes) > 1
    buttons = [button("Compare a second route", itinerary.add_route, disabled=has_two)]
    if has_two:
        buttons.append(
            button("Remove this route", itinerary.remove_route(scenario.campaign.editing[0]), once=True)
        )
    return [*short_form(route_inputs(scenario), "More about the route"), row(*buttons)]


def leg_inputs(scenario: Scenario) -> list[Input]:
    return GAMES[scenario.game].leg_inputs(scenario, *scenario.campaign.editing)


def legs(visit: Visit) -> Blocks:
    """One leg's fields, unless it has been played or the table of them all is open."""
    campaign = visit.scenario.campaign
    route, leg = campaign.editing
    (today, days), last = campaign.position(route), len(campaign.routes[route].legs) - 1
    first_to_move, hint = today + (days > 0), "Tap another leg in the strip to edit it." if last else ""
    if leg < today:
        hint = "The party has been through this leg. To change it, undo its days in Play."
    elif _TABLE in visit.unfolded:
        hint = "Edit it in the table of legs, or close that to edit it here."
    yield Text(markup.aside(markup.tag("strong", f"Leg {leg + 1} of {last + 1}."), " ", hint))
    if leg >= today and _TABLE not in visit.unfolded:
        yield Group(short_form(leg_inputs(visit.scenario), "More about this leg"))
    yield row(
        button("Add leg", itinerary.add_leg(route)),
        button("Copy leg", itinerary.copy_leg(route, leg), disabled=leg + 1 < today),
        button("Remove leg", itinerary.remove_leg(route, leg), once=True, disabled=leg < first_to_move),
        button("Move earlier", itinerary.move_leg(route, leg, leg - 1), disabled=leg <= first_to_move),
        button(
            "Move later", itinerary.move_leg(route, leg, leg + 1), disabled=not first_to_move <= leg < last
        ),
    )


def as_table(scenario: Scenario) -> Fold:
    return Fold(_TABLE, _table(scenario, scenario.campaign.editing[0]))


def _table(scenario: Scenario, route: int) -> Blocks:
    legs = range(scenario.campaign.position(route)[0], len(scenario.campaign.routes[route].legs))
    rows = {str(leg + 1): GAMES[scenario.game].leg_inputs(scenario, route, leg) for leg in legs}
    yield (
        InputTable("The legs of the route", rows)
        if rows
        else Text(markup.aside("Every leg has been played."))
    )
