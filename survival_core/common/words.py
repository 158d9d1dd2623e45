"""Counts, lists and chances in words."""

import hashlib
from collections.abc import Iterable

from survival_core.common.distribution import ROUNDING
from survival_core.common.estimate import Estimate


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def percent(chance: float) -> str:
    """0% and 100% are kept for the impossible and the certain. An exact half rounds up.

    A simulated chance has its margin, in points.
    """
    if chance in (0, 1):
        return f"{chance:.0%}"
    words = "<0.1%" if chance < 0.001 else ">99.9%" if chance > 0.999 else f"{chance + ROUNDING:.1%}"
    return f"{words}\xa0±{100 * chance.margin:.1f}" if isinstance(chance, Estimate) else words


def digest(value: object) -> str:
    """A short name that changes whenever the value does."""
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]
