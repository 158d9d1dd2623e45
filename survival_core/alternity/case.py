"""An Alternity situation, joined to what sweeps, plans and reviews ask about it."""

from typing import Self, final

from survival_core.alternity.plans import Planning
from survival_core.alternity.reviews import Reviews
from survival_core.alternity.situation import Situation
from survival_core.alternity.sweeps import Sweeps


@final
class Case(Situation):
    def for_sweeps(self) -> Sweeps[Self]:
        return Sweeps(self)

    def for_plans(self) -> Planning[Self]:
        return Planning(self)

    def for_reviews(self) -> Reviews[Self]:
        return Reviews(self)
