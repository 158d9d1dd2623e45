"""Containers that the pages share."""

from collections.abc import Callable, Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from survival_core.ui.visit import session


def halves() -> Sequence[DeltaGenerator]:
    return st.columns(2, gap="medium")


def opened(label: str, draw: Callable[[], object]) -> None:
    with st.expander(label, expanded=True, key=f"box-{label}"):
        draw()


def folded(label: str, draw: Callable[[], object]) -> None:
    """It costs nothing until it is opened."""
    box = st.expander(label, key=f"folded-{label}", on_change=session.stay)
    if box.open:
        with box:
            draw()


def is_unfolded(label: str) -> bool:
    return bool(st.session_state.get(f"folded-{label}"))
