"""What a route's odds come to, in any game."""

from typing import Protocol, Self

NOTICEABLE = 0.0005
"""The least gap between two chances that counts in a route's favour."""


class Forecast(Protocol):
    @property
    def through(self) -> float:
        """The chance of getting through."""

    @property
    def rank(self) -> tuple[float, ...]:
        """Sorts the better route first."""

    def beats(self, other: Self) -> bool:
        """Whether this route is clearly the better one."""
