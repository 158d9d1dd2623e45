"""What a route's odds mean for a party, given what it carries and how safe it wants to be."""

from typing import NamedTuple, Self

from survival_core.alternity.routes import RouteOdds
from survival_core.common.forecast import NOTICEABLE


class Forecast(NamedTuple):
    odds: RouteOdds
    carried: int
    safety: float

    @property
    def through(self) -> float:
        return self.odds.gets_through(self.carried)

    @property
    def supplies_last(self) -> float:
        return self.odds.supplies.at_most(self.carried)

    @property
    def to_pack(self) -> int:
        """The person-days of supplies that it takes to be safe."""
        return self.odds.supplies.quantile(self.safety)

    @property
    def rank(self) -> tuple[float, ...]:
        return self.to_pack, self.odds.exhausted

    def is_less_tiring_than(self, other: Self) -> bool:
        return other.odds.exhausted - self.odds.exhausted > NOTICEABLE

    def beats(self, other: Self) -> bool:
        """Whether it needs fewer supplies or is less tiring, and is no worse in the other way."""
        if self.to_pack > other.to_pack or other.is_less_tiring_than(self):
            return False
        return self.to_pack < other.to_pack or self.is_less_tiring_than(other)
