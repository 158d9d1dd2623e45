"""A progress bar for slow work. The style sheet floats it, so that it moves nothing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from survival_core.common.progress import Progress

_FIRST_AFTER, _THEN_EVERY = 0.3, 0.1


@contextmanager
def bar(text: str) -> Iterator[Progress]:
    """It appears only if the work is slow. Each update also lets a newer edit stop the work."""
    slot: DeltaGenerator | None = None
    due = time.monotonic() + _FIRST_AFTER

    def report(done: float) -> None:
        nonlocal slot, due
        if time.monotonic() > due:
            slot = slot or st.empty()
            slot.progress(min(1.0, done), text)
            due = time.monotonic() + _THEN_EVERY

    yield report
    if slot:
        slot.empty()
