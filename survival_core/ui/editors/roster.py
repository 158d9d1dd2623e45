"""The game's one roster: pick a character, edit them, and add, remove or promote members."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import row_editor
from survival_core.ui.inputs.widgets import Input, inputs_at, under
from survival_core.ui.visit.session import Session


def member(session: Session) -> list[Input]:
    """The picker, and the picked member's fields."""
    case, picked = session.campaign.case, session.campaign.picked
    names = {
        place: f"{each.called(place)} {_status(session, place)}".strip()
        for place, each in enumerate(case.party)
    }
    fields = GAMES[session.game].character_inputs(case.rules, [case.party[picked]])
    return [
        *inputs_at(session, (), "picked", picked=names),
        *under(session.at("case", "party", picked), fields),
    ]


def lone_character(session: Session) -> list[Input]:
    return [*member(session), *inputs_at(session, ("case",), *GAMES[session.game].single_options)]


def buttons(session: Session) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Add member", on_click=_add, args=(session,), size="medium")
        st.button(
            "Make leader",
            on_click=_lead,
            args=(session,),
            disabled=not session.campaign.picked,
            size="medium",
        )
        st.button("Remove", key="remove member", on_click=_remove, args=(session,), size="medium")


def table(session: Session) -> None:
    case = session.campaign.case
    rows = [f"{place + 1} {_status(session, place)}".strip() for place in range(len(case.party))]
    items = GAMES[session.game].character_inputs(case.rules, case.party)
    row_editor.show(session, session.at("case", "party"), items, rows, "The roster")


def _status(session: Session, place: int) -> str:
    party = session.campaign.case.party
    leads = place == 0 and len(party) > 1 and session.page in ("group", "expedition")
    marks = ["leader"] * leads + GAMES[session.game].conditions(party[place])
    return f"({', '.join(marks)})" if marks else ""


def _add(session: Session) -> None:
    party, newcomer = session.campaign.case.party, GAMES[session.game].newcomer
    session.edit({session.at("case", "party"): (*party, newcomer), session.at("picked"): len(party)})


def _lead(session: Session) -> None:
    _rearrange(session, lambda picked, others: [picked, *others])


def _remove(session: Session) -> None:
    _rearrange(session, lambda picked, others: others, "Undo the removal")


def _rearrange(
    session: Session, arrange: Callable[[int, list[int]], list[int]], undo: str | None = None
) -> None:
    case, picked = session.campaign.case, session.campaign.picked
    places = arrange(picked, [place for place in range(len(case.party)) if place != picked])
    changes: dict[Any, Any] = {
        session.at("case", name): value
        for name, value in case.with_members(places)
        if value != getattr(case, name)
    }
    changes[session.at("picked")] = places.index(picked) if picked in places else max(0, picked - 1)
    session.edit(changes, undo)
