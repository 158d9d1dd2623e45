"""The whole roster, over a route of many days."""

from survival_core.ui.editors import itinerary, roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import GAMES
from survival_core.ui.parts.report import Box, Pane
from survival_core.ui.visit import session

visit = session.current()
game = GAMES[visit.scenario.game]
page.show(
    Pane(
        "Route",
        [Box("Route", itinerary.route_inputs, itinerary.route_buttons), Box("Legs", draw=itinerary.legs)],
    ),
    Pane("Party", [Box("Party", draw=roster.party), *game.member_boxes(visit)]),
    tables=[
        Box(itinerary.TABLE, draw=itinerary.table, opened=False),
        Box("Roster as a table", draw=roster.table, opened=False),
    ],
)
