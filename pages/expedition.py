"""The whole roster, over a route of many days."""

import streamlit as st

from survival_core.ui.editors import itinerary, roster
from survival_core.ui.frame import page
from survival_core.ui.games.registry import current_game
from survival_core.ui.parts.report import Form, Panel, Report
from survival_core.ui.visit.session import Session

game = current_game()


def work_out(session: Session) -> Report:
    with st.spinner("Working out the route", show_time=True):
        return game.expedition(session)


page.show(
    work_out,
    beside=[
        Form("Route", itinerary.route_inputs, itinerary.route_buttons),
        Form("Legs", itinerary.leg_inputs, itinerary.leg_buttons),
        Form("Roster", roster.member, roster.buttons, opened=False),
        *game.panels(),
    ],
    below=[Panel("Legs as a table", itinerary.table), Panel("Roster as a table", roster.table, opened=False)],
)
