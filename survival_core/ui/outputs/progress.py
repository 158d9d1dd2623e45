"""A progress bar for slow work. The style sheet floats it, so that it moves nothing."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import cache, partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from survival_core.common.progress import Progress

_SLOW_AFTER, _SHOWN_AFTER, _THEN_EVERY = 0.05, 0.3, 0.1
_put_off: ContextVar[tuple[Callable[[], object], ...]] = ContextVar("put off", default=())
_place: ContextVar[DeltaGenerator] = ContextVar("place")


def keep_place() -> None:
    """Bars go here. Anywhere else one would shift what follows, which the next run would then show twice."""
    _place.set(st.container(key="progress"))


@contextmanager
def before(next_step: Callable[[], object]) -> Iterator[None]:
    """Takes `next_step` after the block, or as soon as work within it proves slow. Inner steps go first."""
    # In the context of this line, so that Streamlit files what it draws under the same script either way.
    once = cache(partial(copy_context().run, next_step))
    outer = _put_off.set((once, *_put_off.get()))
    try:
        yield
    finally:
        _put_off.reset(outer)
    once()


@contextmanager
def bar(text: str) -> Iterator[Progress]:
    """It appears only if the work is slow. Each update also lets a newer edit stop the work."""
    slot: DeltaGenerator | None = None
    start = time.monotonic()
    due = start + _SHOWN_AFTER

    def report(done: float) -> None:
        nonlocal slot, due
        if time.monotonic() > start + _SLOW_AFTER:
            for step in _put_off.get():
                step()
        if time.monotonic() > due:
            slot = slot or _place.get().empty()
            slot.progress(min(1.0, done), text)
            due = time.monotonic() + _THEN_EVERY

    yield report
    if slot:
        slot.empty()
