"""How slow work reports on itself, and how it is stopped.

Work calls `checkpoint` often, or loops with `each`. Whoever waits for it sets a `Watcher`, which can show
the progress, hold the work in a queue, or raise to stop it. With no watcher, none of this does anything.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


class Watcher(ABC):
    task = "Working"
    done = 0.0
    """The share of the task that is finished."""
    step = 1.0
    """The share of the task that the present pass of the innermost loop makes up."""

    @abstractmethod
    def checkpoint(self) -> None:
        """It may raise, to stop the work."""

    def reserve_memory(self, days: int) -> AbstractContextManager[object]:
        """Join the queue for large work on so many days. The next checkpoint does the waiting."""
        return nullcontext()


_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
current_watcher = _watcher.get


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    outer = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(outer)


@contextmanager
def task(name: str) -> Iterator[None]:
    """Name the work within, for a progress bar."""
    if watcher := current_watcher():
        watcher.task, watcher.done, watcher.step = name, 0.0, 1.0
    yield
    if watcher:
        watcher.task = Watcher.task


def checkpoint() -> None:
    if watcher := current_watcher():
        watcher.checkpoint()


def each(items: Collection[T]) -> Iterable[T]:
    """Loop with a checkpoint before each item, and count the share done. Such loops can be nested."""
    watcher = current_watcher()
    return _counted(items, watcher) if watcher else items


def _counted(items: Collection[T], watcher: Watcher) -> Iterator[T]:
    start, share = watcher.done, watcher.step
    for number, item in enumerate(items):
        watcher.done, watcher.step = start + share * number / len(items), share / len(items)
        watcher.checkpoint()
        yield item
    watcher.done, watcher.step = start, share


@contextmanager
def much_memory(days: int) -> Iterator[None]:
    """For work that takes tens of MB. A server lets only so much of it go on at once."""
    watcher = current_watcher()
    with watcher.reserve_memory(days) if watcher else nullcontext():
        checkpoint()
        yield
