"""Numbers and lists in words."""

import math
import re

from survival_core.common.case import C
from survival_core.common.distribution import ROUNDING
from survival_core.common.estimate import margin_of
from survival_core.common.metrics import Metric
from survival_core.common.words import count as count
from survival_core.common.words import listed as listed
from survival_core.common.words import percent as percent

_SMALL_NUMBERS = dict(enumerate(["three", "four", "five", "six", "seven", "eight", "nine"], 3))


def simulated(*chances: float) -> str:
    """A sentence that explains the margins, if any of these has one."""
    words = " A chance with ± is simulated, and could be out by that many points."
    return words if margin_of(*chances) else ""


def whole_percent(chance: float) -> str:
    """For crowded heatmaps, whose title gives the unit."""
    return "<1" if 0 < chance < 0.01 else ">99" if 0.99 < chance < 1 else f"{100 * (chance + ROUNDING):.0f}"


def amount(value: float) -> str:
    if math.isinf(value):
        return "never"
    if 0 < abs(value) < 0.05:
        return "<0.1"
    if abs(value) >= 1e6:
        return f"{value:.0e}".replace("e+0", "e").replace("e+", "e")
    return (f"{value:,.0f}" if abs(value) >= 100 or value == round(value) else f"{value:.1f}").replace(
        "-", "−"
    )


def shift(change: float) -> str:
    """A difference, with its sign."""
    if 0 < abs(change) < 0.05:
        return "≈0"
    size = "∞" if math.isinf(change) else amount(abs(change))
    return f"{'+' if change > 0 else '−'}{size}" if change else "0"


def bare_points(change: float) -> str:
    """A difference between two chances, in percentage points."""
    return f"{100 * change:+.1f}".replace("-", "−") if abs(change) >= 0.0005 else shift(100 * change)


def points(change: float) -> str:
    return f"{bare_points(change)} pts" if change else "0"


def measured(metric: Metric[C], value: float) -> str:
    return percent(value) if metric.is_chance else amount(value)


def moved(metric: Metric[C], change: float) -> str:
    return points(change) if metric.is_chance else shift(change)


def briefly(metric: Metric[C]) -> str:
    """For a phone, which has room for a few words."""
    words = re.sub("^Chance (of|that) ", "", metric.label)
    return words[0].upper() + words[1:]


def everyone(size: int) -> str:
    """For two or more: "both", "all four", "all 12"."""
    return "both" if size == 2 else f"all {_SMALL_NUMBERS.get(size, size)}"


def lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]


def chance_note(*chances: float) -> str:
    """For a mean that counts only some outcomes: their chance, or how it changed. Empty if it's sure."""
    known = [chance for chance in chances if not math.isnan(chance)]
    return f" ({' → '.join(map(percent, known))})" if any(0 < chance < 1 for chance in known) else ""
