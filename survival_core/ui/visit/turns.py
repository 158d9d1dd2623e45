"""The server's half of taking turns. The browser's is frame/turns/line.js, which explains why."""

import secrets

import streamlit as st

from survival_core.ui.visit import session

_RESUME = "hidden-resume"
_KEY, _ISSUED, _OVERWRITTEN = "hidden-turn", "turn issued", "overwritten"


def invite() -> None:
    """Tell the browser that the controls are current."""
    st.session_state[_KEY] = st.session_state[_ISSUED] = secrets.token_hex(4)
    # A field, because its value then reaches the page no sooner than those of the fields before it.
    st.text_input("Turn", key=_KEY)


def resume_button() -> None:
    """The browser presses this on reconnecting. Until a run has drawn them, widgets have no callbacks."""
    st.button("Resume", key=_RESUME, on_click=session.stay)


def begin() -> None:
    if not _browser_is_behind():
        st.session_state[_OVERWRITTEN] = {}


def overwrite(key: str, value: object) -> None:
    """Make a widget show a value, if it doesn't already."""
    if key not in st.session_state:
        st.session_state[key] = value
    elif st.session_state[key] != value:
        st.session_state[_OVERWRITTEN].setdefault(key, st.session_state[key])
        st.session_state[key] = value


def is_echo(key: str) -> bool:
    """Whether a widget only reports what it showed before an answer that never reached it."""
    before = st.session_state[_OVERWRITTEN]
    is_old = st.session_state.get(_RESUME) or (key in before and before[key] == st.session_state[key])
    return _browser_is_behind() and bool(is_old)


def _browser_is_behind() -> bool:
    return st.session_state.get(_KEY) != st.session_state.get(_ISSUED)
