"""Slow work on a live page. It shows a bar, gives way to other visitors, and stops at a newer edit."""

import time
from contextlib import AbstractContextManager
from functools import cache

import streamlit as st

from survival_core.common.progress import Watcher
from survival_core.ui.visit.crowd import Run

_SHOWN_AFTER = 0.3
_THEN_EVERY = 0.5
"""Any more often, and a browser on its first visit never gets round to drawing the controls."""


class ProgressBar(Watcher):
    """It appears only if the run is slow, and floats so that it moves nothing."""

    def __init__(self, run: Run) -> None:
        self._run, self._slot = run, cache(st.container(key="progress").empty)
        self._due, self._is_shown = time.monotonic() + _SHOWN_AFTER, False

    def checkpoint(self) -> None:
        self._show(self.task)
        while queued := self._run.wait_if_busy():
            self._show(f"The server is busy. Waiting for a turn: number {queued} in the queue")

    def reserve_memory(self, days: int) -> AbstractContextManager[object]:
        return self._run.reserve_memory(days)

    def clear(self) -> None:
        if self._is_shown:
            self._slot().empty()

    def _show(self, text: str) -> None:
        st.session_state.get("anything")  # Any use of the session lets Streamlit stop the run.
        if time.monotonic() > self._due:
            self._slot().progress(min(1.0, self.done), text)
            self._due, self._is_shown = time.monotonic() + _THEN_EVERY, True
