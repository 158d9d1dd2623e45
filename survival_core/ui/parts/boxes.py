"""Containers that the pages share."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from survival_core.ui.inputs import widgets
from survival_core.ui.outputs.markup import tag
from survival_core.ui.visit.session import Session


def halves() -> Sequence[DeltaGenerator]:
    return st.columns(2, gap="medium")


def grid(most: int = 2) -> DeltaGenerator:
    return st.grid(most, min_column_width=140, gap=("xsmall", "small"), vertical_alignment="bottom")


def open_tab(session: Session, keys: Sequence[str]) -> str:
    return widgets.offered(session.campaign.views.tabs.get(session.page, ""), keys)


def box(label: str) -> DeltaGenerator:
    """An open box. The style sheet folds it, because an expander would add to every edit's wait."""
    found = st.container(border=True, key=f"box {label}")
    found.html(tag("details", tag("summary", label), class_="so fold", open=""))
    return found


def unfolded(session: Session, label: str) -> DeltaGenerator | None:
    """A box that starts folded. It is None, and so costs nothing, until it is opened."""
    found = st.expander(label, key=f"{session.page}.{label}", on_change=session.keep)
    return found if found.open else None


def folded(session: Session, label: str, draw: Callable[[], object]) -> None:
    if found := unfolded(session, label):
        with found:
            draw()


@contextmanager
def progress(text: str) -> Iterator[Callable[[float], None]]:
    """A bar that appears only if the work is slow. Each update also lets a newer edit interrupt the work."""
    slot, due = st.empty(), (first_due := time.monotonic() + 0.3)

    def report(done: float) -> None:
        nonlocal due
        if time.monotonic() > due:
            slot.progress(min(1.0, done), text)
            due = time.monotonic() + 0.1

    yield report
    if due != first_due:
        slot.empty()
