"""The whole roster, over a route of many days."""

from survival_core.scenario import Campaign, Page
from survival_core.scenario.excerpt import Shared
from survival_core.ui.editors import facts, itinerary, roster
from survival_core.ui.games.alternity import expedition as alternity
from survival_core.ui.games.shadowrun import expedition as shadowrun
from survival_core.ui.page.definition import PageDefinition, Pane
from survival_core.ui.parts.blocks import box
from survival_core.ui.visit.visit import Visit


def panes(visit: Visit) -> list[Pane]:
    scenario, scene = visit.scenario, visit.scenario.campaign.leg_being_edited.scene
    return [
        Pane(
            "Route", [box("Legs", *itinerary.legs(visit)), box("The whole route", *itinerary.route(scenario))]
        ),
        Pane(
            "Party",
            [
                box("Party", *roster.party(scenario, scene, trek=scenario.campaign.trek)),
                *roster.more_boxes(scenario, scene),
            ],
        ),
    ]


PAGE = PageDefinition(
    key=Page.EXPEDITION,
    title="Expedition",
    path="expedition",
    case=Campaign.route_ahead,
    reports={"shadowrun": shadowrun.EXPEDITION.report, "alternity": alternity.EXPEDITION.report},
    panes=panes,
    tables=lambda visit: [itinerary.as_table(visit.scenario), roster.as_table(visit.scenario)],
    subjects=("party", "route"),
    facts=facts.of_expedition,
    restores="route",
    features="route",
    shared=Shared(
        "the party and its food, the routes, the log, the rules and any pins",
        has_party=True,
        has_scene=False,
        campaign=("routes", "trek", "pins"),
        case=(
            "safe_percent",
            "together",
            "rations",
            "when_out",
            "dependants",
            "guide",
            "supplies",
            "daily_karma",
            "students",
        ),
        settings=("route", "leg", "event", "featured", "plan", "both_ways"),
    ),
)
