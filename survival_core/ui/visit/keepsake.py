"""What a page left open needs after the server has forgotten it, beside its link.

On reconnecting, the browser sends the value of every widget. So a hidden field can carry the nearest
steps of the history, and any dice not yet used, to the next server.
"""

from contextlib import suppress

import streamlit as st
from pydantic import ValidationError

from survival_core.common.model import Model
from survival_core.ui.visit.history import History
from survival_core.ui.visit.visit import Throw, Visit

_KEY, _TAKEN_UP = "hidden-keepsake", "keepsake taken up"
_CHARACTERS = 4000  # It travels with every edit, both ways.


class _Keepsake(Model):
    history: History
    throw: Throw | None


def exchange(visit: Visit) -> None:
    """On a visit's first run, take up what the browser has. After that, keep it current."""
    if st.session_state.get(_TAKEN_UP):
        kept = _Keepsake(history=visit.history.nearest(_CHARACTERS), throw=visit.throw)
        st.session_state[_KEY] = kept.model_dump_json()
        st.text_input("Keepsake", key=_KEY)
        return
    with suppress(ValidationError):  # A new page's is blank.
        kept = _Keepsake.model_validate_json(st.text_input("Keepsake", key=_KEY))
        visit.history, visit.throw = kept.history, kept.throw
    st.session_state[_TAKEN_UP] = True
