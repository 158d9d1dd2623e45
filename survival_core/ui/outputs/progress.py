"""Slow work on a page: its progress bar, its turn among other visitors' work, and its limit in a preview."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import cache

import streamlit as st

from survival_core.common.progress import Progress, listening, ushered
from survival_core.ui.visit.crowd import CROWD, Run

_SLOW_AFTER, _SHOWN_AFTER = 0.05, 0.3
_THEN_EVERY = 0.5
"""Any more often, and a browser on its first visit never gets round to drawing the controls."""
_put_off: ContextVar[tuple[Callable[[], object], ...]] = ContextVar("put off", default=())
_watcher: ContextVar[Callable[[float, str], object]] = ContextVar("watcher", default=lambda done, text: None)


class TooSlowError(Exception):
    pass


@contextmanager
def bar(text: str) -> Iterator[Progress]:
    """For work that may be slow. Each report lets a newer edit, or the visitor's leaving, stop it."""
    watcher, latest = _watcher.get(), 0.0

    def report(done: float) -> None:
        nonlocal latest
        watcher(latest := done, text)

    with listening(lambda: watcher(latest, text)):
        yield report


@contextmanager
def _watched_by(watcher: Callable[[float, str], object]) -> Iterator[None]:
    outer = _watcher.set(watcher)
    try:
        with bar("Working"):
            yield
    finally:
        _watcher.reset(outer)


@contextmanager
def limited(seconds: float) -> Iterator[None]:
    """For work with no page. Raises `TooSlowError` after so much CPU time, or in place of waiting."""
    run, end = Run(CROWD), time.thread_time() + seconds

    def check(done: float, text: str) -> None:
        if time.thread_time() > end or run.awaits_room:
            raise TooSlowError

    with _watched_by(check), ushered(lambda days: run.room(0)):  # However many days, it is soon over.
        yield


@contextmanager
def shown(run: Run) -> Iterator[None]:
    """For a run of a page. The bar appears only if the run is slow, and floats so that it moves nothing."""
    place, start = st.container(key="progress"), time.monotonic()
    slot, due = cache(place.empty), start + _SHOWN_AFTER

    def show(done: float, text: str) -> None:
        nonlocal due
        for step in _put_off.get():
            step()
        st.session_state.get("anything")  # Any use of the session lets Streamlit stop the run.
        if time.monotonic() > due:
            slot().progress(min(1.0, done), text)
            due = time.monotonic() + _THEN_EVERY

    def watch(done: float, text: str) -> None:
        if time.monotonic() < start + _SLOW_AFTER and not run.awaits_room:
            return
        show(done, text)
        while queued := run.take_turn():
            show(done, f"The server is busy. Waiting for a turn: number {queued} in the queue")

    with _watched_by(watch), ushered(run.room):
        yield
    if due > start + _SHOWN_AFTER:
        slot().empty()


@contextmanager
def before(next_step: Callable[[], object]) -> Iterator[None]:
    """Takes `next_step` after the block, or as soon as work within it proves slow. Inner steps go first."""
    # In the context of this line, so that Streamlit files what it draws under the same script either way.
    context, steps = copy_context(), [next_step]

    def once() -> None:
        if steps:
            context.run(steps.pop())

    outer = _put_off.set((once, *_put_off.get()))
    try:
        yield
    finally:
        _put_off.reset(outer)
    once()
