"""Containers that the pages share."""

import hashlib
from collections.abc import Callable, Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from survival_core.scenario.edits import Edit
from survival_core.ui.inputs import widgets
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html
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


def offer(words: Html, edit: Edit, steps: object) -> None:
    """The button goes by the steps, so that a hurried tap can't land on another offer in the same place."""
    key = hashlib.sha256(repr(steps).encode()).hexdigest()[:12]
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        markup.show(words)
        widgets.button("Apply", edit, key=f"plan-{key}", once=True)
