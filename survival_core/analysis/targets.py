"""What a designer wants of the rules."""

import math
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import Field, model_validator

from survival_core.common.case import Case
from survival_core.common.distribution import tolerance
from survival_core.common.metrics import IN_ONE_SCENE, Metric
from survival_core.common.model import ByName, FrozenMap, Model, Name, new_field
from survival_core.common.rulebook import Rulebook, unknown

C = TypeVar("C", bound=Case, covariant=True)
Bound = Annotated[float, Field(ge=0, allow_inf_nan=False)]

MAX_TARGETS = 6
HIGHEST = 1_000_000
"""The most that can be wanted of a mean."""


class Target(Model, Generic[C]):
    """A metric of `case` in its scene should be from `low` to `high`. A chance is a fraction of 1."""

    case: C
    metric: str
    low: Bound = Field(title="From", description="The least that is wanted.")
    high: Bound = Field(title="To", description="The most that is wanted.")
    held: ByName[Name] = new_field(FrozenMap(), max_length=3)
    """Inputs that keep their meaning whatever the rules become, such as an Adaptability stage."""

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.metric not in (metrics := self.case.metrics(*IN_ONE_SCENE)):
            raise unknown("metric", self.metric, metrics)
        for key in self.held:
            if key not in (axes := self.case.axes()):
                raise unknown("input", key, axes)
        if self.low > self.high:
            raise ValueError("From can't be more than To")
        if self.high > self.ceiling:
            raise ValueError(
                f"The range can't go past {'100%' if self.measured.is_chance else f'{HIGHEST:,}'}"
            )
        return self

    @property
    def measured(self) -> Metric[Any]:
        return self.case.metrics()[self.metric]

    @property
    def ceiling(self) -> float:
        return 1 if self.measured.is_chance else HIGHEST

    def under(self, rules: Rulebook) -> C:
        case = self.case.unchecked(rules=rules)
        for key, value in self.held.items():
            if value in (axis := case.axes()[key]).options:
                case = axis.put(case, value)
        return case

    def exists_under(self, rules: Rulebook) -> bool:
        """Some rules have no such stage."""
        return all(
            value in self.case.unchecked(rules=rules).axes()[key].options for key, value in self.held.items()
        )

    def miss(self, value: float) -> float:
        """0 within the range. Outside it, the gap; or past 1, the gap as a share of the larger figure."""
        if math.isnan(value):
            return 1.0
        nearest = min(max(value, self.low), self.high)
        if abs(value - nearest) <= tolerance(nearest):
            return 0.0
        return (
            abs(value - nearest)
            if max(value, nearest) <= 1
            else 1 - min(value, nearest) / max(value, nearest)
        )
