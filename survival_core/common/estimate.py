"""A chance that was simulated. It carries its margin wherever it goes, so that no page can leave it off."""

from typing import Self


class Estimate(float):
    """95% of the time, the true chance is within `margin` of it."""

    margin: float

    def __new__(cls, value: float, margin: float = 0.0) -> Self:
        estimate = super().__new__(cls, value)
        estimate.margin = margin
        return estimate

    def __neg__(self) -> "Estimate":
        return Estimate(-float(self), self.margin)


def within(chance: float, margin: float | None) -> float:
    """The impossible and the certain are worked out, and so have no margin."""
    return Estimate(chance, margin) if margin and 0 < chance < 1 else chance


def margin_of(*figures: float) -> float | None:
    """The widest. None if they are all exact."""
    return max((each.margin for each in figures if isinstance(each, Estimate)), default=None)
