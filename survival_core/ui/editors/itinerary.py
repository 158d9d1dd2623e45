"""The routes and their legs: pick one, edit it, and add, copy, move or remove legs."""

from collections.abc import Callable

import streamlit as st

from survival_core.common.model import Leg
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import row_editor
from survival_core.ui.inputs.widgets import Input, inputs_at, under
from survival_core.ui.visit.session import Session

Legs = list[Leg]


def route_inputs(session: Session) -> list[Input]:
    names, (route, _) = dict(enumerate(session.campaign.route_names)), session.campaign.editing
    picker = inputs_at(session, ("views",), "route", route=names) if len(names) > 1 else []
    return [
        *picker,
        *inputs_at(session, ("routes", route), "name"),
        *GAMES[session.game].route_inputs(session),
    ]


def route_buttons(session: Session) -> None:
    if len(session.campaign.routes) > 1:
        st.button("Remove this route", on_click=_remove_route, args=(session,), size="medium")
    else:
        st.button("Compare a second route", on_click=_add_route, args=(session,), size="medium")


def leg_inputs(session: Session) -> list[Input]:
    (route, leg), rules = session.campaign.editing, session.campaign.case.rules
    terrains = [rules.label("terrain", each.scene.terrain) for each in session.campaign.routes[route].legs]
    names = {place: f"{place + 1}. {terrain}" for place, terrain in enumerate(terrains)}
    fields = under(session.at("routes", route, "legs", leg), GAMES[session.game].leg_inputs(rules))
    return [*inputs_at(session, ("views",), "leg", leg=names), *fields]


def leg_buttons(session: Session) -> None:
    route, leg = session.campaign.editing
    last = len(session.campaign.routes[route].legs) - 1
    actions = [
        ("Add leg", _add, True),
        ("Copy leg", _copy, True),
        ("Remove leg", _remove, True),
        ("Move earlier", lambda legs, i: _swap(legs, i, i - 1), leg > 0),
        ("Move later", lambda legs, i: _swap(legs, i, i + 1), leg < last),
    ]
    with st.container(horizontal=True, gap="xsmall"):
        for label, action, enabled in actions:
            st.button(
                label, on_click=_change_legs, args=(session, action), disabled=not enabled, size="medium"
            )


def table(session: Session) -> None:
    route, _ = session.campaign.editing
    numbers = [str(number + 1) for number in range(len(session.campaign.routes[route].legs))]
    items = GAMES[session.game].leg_inputs(session.campaign.case.rules)
    row_editor.show(session, session.at("routes", route, "legs"), items, numbers, "The legs of the route")


def _change_legs(session: Session, action: Callable[[Legs, int], int]) -> None:
    """`action` changes the list in place, and returns the leg to pick."""
    route, leg = session.campaign.editing
    legs = list(session.campaign.routes[route].legs)
    picked = action(legs, leg)
    changes = {session.at("routes", route, "legs"): legs, session.at("views", "leg"): picked}
    session.edit(changes, undo="Undo the removal" if action is _remove else None)


def _add(legs: Legs, leg: int) -> int:
    last = legs[-1]
    legs.append(type(last)(scene=type(last.scene)(terrain=last.scene.terrain), days=1))
    return len(legs) - 1


def _copy(legs: Legs, leg: int) -> int:
    legs.insert(leg, legs[leg])
    return leg + 1


def _swap(legs: Legs, leg: int, other: int) -> int:
    if not 0 <= other < len(legs):
        return leg
    legs[leg], legs[other] = legs[other], legs[leg]
    return other


def _remove(legs: Legs, leg: int) -> int:
    del legs[leg]
    return max(0, leg - 1)


def _add_route(session: Session) -> None:
    first = session.campaign.routes[0]
    session.edit({session.at("routes"): (first, first.but(name="")), session.at("views", "route"): 1})


def _remove_route(session: Session) -> None:
    kept = [
        each for place, each in enumerate(session.campaign.routes) if place != session.campaign.editing[0]
    ]
    session.edit({session.at("routes"): kept, session.at("views", "route"): 0}, undo="Undo the removal")
