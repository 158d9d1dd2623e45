"""A copy of the Undo history, for a page that is left open while the server forgets it.

On reconnecting, the browser sends the value of every widget. So a hidden field can carry the nearest
steps of the history to the next server.
"""

from contextlib import suppress

import streamlit as st
from pydantic import ValidationError

from survival_core.ui.visit.history import History
from survival_core.ui.visit.visit import Visit

_KEY, _TAKEN_UP = "hidden-history", "history taken up"
_CHARACTERS = 4000  # It travels with every edit, both ways.


def exchange(visit: Visit) -> None:
    """On a visit's first run, take up what the browser has. After that, keep it current."""
    if st.session_state.get(_TAKEN_UP):
        st.session_state[_KEY] = visit.history.nearest(_CHARACTERS).model_dump_json()
        st.text_input("History", key=_KEY)
        return
    with suppress(ValidationError):  # A new page's is blank.
        visit.history = History.model_validate_json(st.text_input("History", key=_KEY))
    st.session_state[_TAKEN_UP] = True
