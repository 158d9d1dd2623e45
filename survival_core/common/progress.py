"""How slow work reports on itself, and asks for room."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar

Progress = Callable[[float], object]
"""Told the share done, from time to time. It may raise, to stop the work."""

Usher = Callable[[int], AbstractContextManager[object]]
"""Keeps a place for work on so many days. The next heartbeat waits until that place comes up."""

_listener: ContextVar[Callable[[], object] | None] = ContextVar("listener", default=None)
_usher: ContextVar[Usher] = ContextVar("usher", default=nullcontext)


def heartbeat() -> None:
    """For work that is cached or put off, and so can't be handed a `Progress`. It too may raise."""
    if listener := _listener.get():
        listener()


def unwatched(done: float) -> None:
    """For work whose share done nobody has asked for."""
    heartbeat()


@contextmanager
def room(days: int) -> Iterator[None]:
    """For work that takes tens of MB. A server lets only so much of it go on at once."""
    with _usher.get()(days):
        heartbeat()
        yield


@contextmanager
def ushered(usher: Usher) -> Iterator[None]:
    outer = _usher.set(usher)
    try:
        yield
    finally:
        _usher.reset(outer)


@contextmanager
def listening(listener: Callable[[], object]) -> Iterator[None]:
    outer = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(outer)
