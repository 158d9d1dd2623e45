"""How slow work reports on itself."""

from collections.abc import Callable

Progress = Callable[[float], object]
"""Told the share done, from time to time. It may raise, to stop the work."""


def unwatched(done: float) -> None:
    """For work that nobody is waiting on."""
