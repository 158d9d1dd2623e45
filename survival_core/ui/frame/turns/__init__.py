"""The server's half of taking turns. The browser's is frame/turns/line.js, which explains why."""

import secrets

import streamlit as st

from survival_core.ui.frame import session

_KEY, _RESUME, _RECEIPT = "hidden-turn", "hidden-resume", "hidden-receipt"
_ISSUED, _THIS_RUN = "turn issued", "this run"
_OVERWRITTEN, _NEW = "overwritten", "new widgets"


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
    if st.session_state.get(_RECEIPT) == st.session_state.get(_THIS_RUN):
        st.session_state[_NEW] = set()
    st.session_state[_THIS_RUN] = secrets.token_hex(4)


def end() -> None:
    """The browser sends this back with its next input, which shows that the whole answer reached it."""
    st.session_state[_RECEIPT] = st.session_state[_THIS_RUN]
    st.text_input("Receipt", key=_RECEIPT)


def overwrite(key: str, value: object) -> None:
    """Make a widget show a value, if it doesn't already."""
    if key not in st.session_state:
        st.session_state[_NEW].add(key)
    elif st.session_state[key] != value:
        st.session_state[_OVERWRITTEN].setdefault(key, st.session_state[key])
    elif key not in st.session_state[_NEW]:
        return
    # Streamlit sends a value only when it is set. If that answer is lost, a new widget would start blank.
    st.session_state[key] = value


def is_echo(key: str) -> bool:
    """Whether a widget only reports what it showed before an answer that never reached it."""
    before = st.session_state[_OVERWRITTEN]
    is_old = st.session_state.get(_RESUME) or (key in before and before[key] == st.session_state[key])
    return _browser_is_behind() and bool(is_old)


def _browser_is_behind() -> bool:
    return st.session_state.get(_KEY) != st.session_state.get(_ISSUED)
