"""How slow work reports on itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Progress = Callable[[float], object]
"""Told the share done, from time to time. It may raise, to stop the work."""

_listener: ContextVar[Callable[[], object] | None] = ContextVar("listener", default=None)


def heartbeat() -> None:
    """For work that is cached or put off, and so can't be handed a `Progress`. It too may raise."""
    if listener := _listener.get():
        listener()


def unwatched(done: float) -> None:
    """For work whose share done nobody has asked for."""
    heartbeat()


@contextmanager
def listening(listener: Callable[[], object]) -> Iterator[None]:
    outer = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(outer)
