"""What both games' rollers share. A roll is shown only while the case that it was made for stands."""

from collections.abc import Callable, Hashable
from typing import Any

import streamlit as st

from survival_core.common.model import InputError
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.visit.session import Session


def button(session: Session, subject: Hashable, roll: Callable[[], object], primary: bool = True) -> None:
    st.button(
        "Roll the dice",
        key="roll",
        on_click=keep,
        args=(session, subject, roll),
        type="primary" if primary else "secondary",
    )


def submit(session: Session, subject: Hashable, entered: Callable[[], object]) -> None:
    """The button of a form for dice that were rolled at the table."""
    st.form_submit_button("Use this result", on_click=keep, args=(session, subject, entered))


def keep(session: Session, subject: Hashable, roll: Callable[[], object]) -> None:
    try:
        session.rolled, session.refusal = (subject, roll()), None
        session.keep()
    except InputError as error:
        session.rolled = None
        session.refuse(str(error))


def last(session: Session, subject: Hashable) -> Any:
    return session.rolled[1] if session.rolled and session.rolled[0] == subject else None


def take(session: Session, subject: Hashable) -> Any:
    """The last roll, once only, so that a double click can't apply it twice."""
    outcome, session.rolled = last(session, subject), None
    session.keep()
    return outcome


def die(face: object, hit: bool = False) -> Html:
    return tag("span", face, " ✓" * hit, class_="die hit" if hit else "die")


def outcome(*parts: object) -> Html:
    return tag("div", *parts, id="outcome", role="status")
