"""The routes and their legs."""

from survival_core.common.model import MAX_DAYS, InputError
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edited, edit, unused_name


@edit
def pick_leg(scenario: Scenario, route: int, leg: int) -> Edited:
    return Edited(_showing(scenario, route, leg))


@edit
def pick_route(scenario: Scenario, route: int) -> Edited:
    """On the same leg, if it has that many."""
    leg = scenario.campaign.editing[1]
    return Edited(_showing(scenario, route, leg if leg < len(lenses.Legs(route).read(scenario)) else 0))


def add_route(scenario: Scenario) -> Edited:
    """A copy of the first, which during a trek goes on from today too."""
    routes = scenario.campaign.named().routes
    name = unused_name(["Route B", "Route A", "Route C"], [each.name for each in routes])
    grown = lenses.ROUTES.write(scenario, (*routes, routes[0].but(name=name)))
    if trek := grown.campaign.trek:
        grown = grown.with_campaign(grown.campaign.but(trek=trek.but(delays=(trek.delays[0],) * 2)))
    return Edited(_showing(grown, len(routes), scenario.campaign.editing[1]), "Add a second route")


@edit
def remove_route(scenario: Scenario, route: int) -> Edited:
    name, campaign = lenses.route(route).owner(scenario), scenario.campaign.named()
    if campaign.trek and campaign.trek.route == route:
        raise InputError(f"{name} is being played. Change route or end the trek in Play first.")
    trek = campaign.trek and campaign.trek.but(route=0, delays=(campaign.trek.delays[campaign.trek.route], 0))
    shorter = lenses.route(route).splice(scenario.with_campaign(campaign.but(trek=None)))
    return Edited(_showing(shorter.with_campaign(shorter.campaign.but(trek=trek)), 0, 0), f"Remove {name}")


@edit
def add_leg(scenario: Scenario, route: int) -> Edited:
    """A copy of the last, cut short if the route has fewer days to spare."""
    legs = lenses.Legs(route).read(scenario)
    spare = MAX_DAYS - sum(leg.days for leg in legs)
    new = legs[-1].but(covered=())
    if new.days > spare:
        new = new.but(days=max(1, spare))
    return Edited(_showing(lenses.Legs(route).write(scenario, (*legs, new)), route, len(legs)), "Add a leg")


@edit
def copy_leg(scenario: Scenario, route: int, leg: int) -> Edited:
    lens = lenses.leg(route, leg)
    twice = lens.splice(scenario, lens.read(scenario), lens.read(scenario).but(covered=()))
    return Edited(_showing(twice, route, leg + 1), f"Copy leg {leg + 1}")


@edit
def remove_leg(scenario: Scenario, route: int, leg: int) -> Edited:
    _check_not_begun(scenario, route, leg)
    shorter = lenses.leg(route, leg).splice(scenario)
    return Edited(_showing(shorter, route, max(0, leg - 1)), f"Remove leg {leg + 1}")


@edit
def move_leg(scenario: Scenario, route: int, leg: int, to: int) -> Edited:
    """It changes places with the leg that is there."""
    _check_not_begun(scenario, route, leg, to)
    legs = list(lenses.Legs(route).read(scenario))
    legs[to], legs[leg] = (lenses.leg(route, each).read(scenario) for each in (leg, to))
    return Edited(_showing(lenses.Legs(route).write(scenario, tuple(legs)), route, to), f"Move leg {leg + 1}")


def follow_the_trek(scenario: Scenario) -> Edited:
    """The editor goes to today's leg."""
    route = scenario.campaign.playing
    last = len(scenario.campaign.routes[route].legs) - 1
    return Edited(_showing(scenario, route, min(scenario.campaign.position(route)[0], last)))


def _check_not_begun(scenario: Scenario, route: int, *legs: int) -> None:
    lenses.route(route).read(scenario)
    today, days = scenario.campaign.position(route)
    if days and today in legs:
        raise InputError(f"Leg {today + 1} has begun. Undo its days in Play first, or shorten it.")


def _showing(scenario: Scenario, route: int, leg: int) -> Scenario:
    lenses.leg(route, leg).read(scenario)
    return lenses.SETTINGS.write(scenario, scenario.campaign.settings.but(route=route, leg=leg))
