"""One stage of a route: a scene, for so many days or so many kilometres."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from survival_core.common.model import MAX_DAYS, MAX_LEGS, InputError, Model, Scene, new_field

MAX_KM = 40_000
Km = Annotated[float, Field(gt=0, le=MAX_KM, allow_inf_nan=False)]


class Leg(Model):
    scene: Scene
    days: int = Field(default=0, ge=1, le=MAX_DAYS, title="Days", description="How long this leg takes.")
    km: Km | None = new_field(
        None,
        title="Kilometres",
        description="With a distance, the days are worked out. Typing the days clears it.",
    )
    covered: tuple[Km, ...] = new_field((), max_length=MAX_DAYS, fail_fast=True)
    """If the speed was changed part of the way through: the kilometres of each day before that."""

    @abstractmethod
    def daily_km(self) -> float:
        """Raises `ValueError` if the leg has no speed."""

    @model_validator(mode="after")
    def _days_follow_the_distance(self) -> Self:
        if self.km is None:
            if not self.days:
                raise ValueError("A leg needs its days or its kilometres")
            return self
        needed = max(0.0, self.km - sum(self.covered)) / self.daily_km()
        days = max(1, len(self.covered) + math.ceil(round(min(needed, 10**9), 9)))
        if days > MAX_DAYS:
            raise ValueError(f"Kilometres: that would take {days:,} days, and a route can last {MAX_DAYS}")
        if self.days not in (0, days):
            raise ValueError(f"Days must be {days} for that distance. Give the days or the kilometres")
        vars(self)["days"] = days
        return self

    def but(self, **changes: Any) -> Self:
        """New days take the place of a distance. With a distance, the days are worked out again."""
        fields = dict(self) | ({"km": None} if "days" in changes else {}) | changes
        if fields["km"] is None:
            fields["covered"] = ()
        elif "days" not in changes:
            del fields["days"]
        return self.checked(fields)

    def after(self, days: int) -> Self:
        """What is left of it after so many days, which must be fewer than it has."""
        km = self.km and self.km - sum(self._km_by_day(days))
        return self.unchecked(days=self.days - days, km=km, covered=self.covered[days:])

    def continuing(self, before: Self, days: int) -> Self:
        """In place of a leg on which some days were played. Those keep the ground that they covered."""
        if self.km and before.km and self.daily_km() != before.daily_km():
            return self.but(covered=before._km_by_day(days))
        return self

    def _km_by_day(self, days: int) -> tuple[float, ...]:
        return (*self.covered, *[self.daily_km()] * days)[:days]


def check_legs(legs: Sequence[Leg]) -> None:
    if not 1 <= len(legs) <= MAX_LEGS:
        raise InputError(f"A route has from 1 to {MAX_LEGS} legs, not {len(legs)}.")
    if (days := sum(leg.days for leg in legs)) > MAX_DAYS:
        raise InputError(f"Days: a route can last {MAX_DAYS} days in all, not {days}.")
