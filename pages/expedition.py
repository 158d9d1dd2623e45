"""The whole roster, over a route of many days."""

from survival_core.ui.editors import itinerary, roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import GAMES
from survival_core.ui.parts.report import Box
from survival_core.ui.visit import session

visit = session.current()
game = GAMES[visit.scenario.game]
page.show(
    game.expedition,
    beside=[
        Box("Route", itinerary.route_inputs, itinerary.route_buttons),
        Box("Legs", itinerary.leg_inputs, itinerary.leg_buttons),
        Box("Roster", roster.traveller, roster.buttons, opened=False),
        *game.member_boxes(visit),
    ],
    below=[
        Box("Legs as a table", draw=itinerary.table, opened=False),
        Box("Roster as a table", draw=roster.table, opened=False),
    ],
)
