"""Containers that the pages share."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.elements.lib.mutable_expander_container import ExpanderContainer

from survival_core.ui import widgets
from survival_core.ui.session import Session


def halves() -> Sequence[DeltaGenerator]:
    return st.columns(2, gap="medium")


def grid(most: int = 2) -> DeltaGenerator:
    return st.grid(most, min_column_width=140, gap=("xsmall", "small"), vertical_alignment="bottom")


def open_tab(session: Session, keys: Sequence[str]) -> str:
    return widgets.offered(session.campaign.views.tabs.get(session.page, ""), keys)


def fold(session: Session, label: str, opened: bool, key: str = "") -> ExpanderContainer:
    return st.expander(label, opened, key=f"{session.page}.{key or label}", on_change=session.keep)


def folded(session: Session, label: str, draw: Callable[[], object], key: str = "") -> None:
    """Something that is one click away, and costs nothing until then."""
    if (section := fold(session, label, False, key)).open:
        with section:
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
