"""Everything that a party's odds depend on. case.py adds what analysis asks of it."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, model_validator

from survival_core.alternity import readings
from survival_core.alternity.adaptability import Adaptation, adapt
from survival_core.alternity.checks import MAX_LAST_RESORT, Check, after_a_night, check
from survival_core.alternity.foraging import Forage, forage
from survival_core.alternity.forecast import Forecast
from survival_core.alternity.models import Hero, Leg, Scene
from survival_core.alternity.routes import RouteOdds, route
from survival_core.alternity.rules import STANDARD, Rules
from survival_core.common import case
from survival_core.common.model import MAX_DAYS, MAX_DEPENDANTS, MAX_PARTY, MAX_STOCK, new_field

S = TypeVar("S", bound="Situation")
"""Any kind of situation. In practice it is `Case`, which these modules can't import."""


# A plan tries many amounts of supplies on one route.
_latest_route = lru_cache(maxsize=1)(route)


class Situation(case.Case):
    party: tuple[Hero, ...] = Field(min_length=1, max_length=MAX_PARTY, fail_fast=True, title="Party")
    scene: Scene
    rules: Rules = STANDARD
    legs: tuple[Leg, ...] = Field(default=(), exclude=True, fail_fast=True)
    last_resort: int = Field(
        default=0,
        ge=0,
        le=MAX_LAST_RESORT,
        title="Last Resort",
        description="For a party of one hero. Each point lifts the result a grade; only a Free Agent may "
        "spend 2.",
    )
    dependants: int = Field(
        default=0,
        ge=0,
        le=MAX_DEPENDANTS,
        title="Dependants",
        description="People who need food and shelter, but never roll.",
    )
    assist: bool = Field(
        default=False,
        title="Assist the leader",
        description="On: only the leader gathers, helped by all who have the broad skill. Off: all forage.",
    )
    guide: int | None = Field(
        default=None,
        ge=0,
        title="Guide",
        description="Checks Trailblazing each morning, to ease everyone's fatigue checks.",
    )
    supplies: int = Field(
        default=0,
        ge=0,
        le=MAX_STOCK,
        title="Supplies carried",
        description="One supply feeds one person for a day. It is eaten only when foraging falls short.",
    )
    study_days: int = new_field(
        14, ge=1, le=MAX_DAYS, title="By day", description="How long the hero has to study."
    )
    students: Literal["all"] | tuple[Annotated[int, Field(ge=0, lt=MAX_PARTY)], ...] = new_field(
        (),
        title="Who studies",
        description="On each day of an alien leg they make an Adaptability check, and then forage at the "
        "new penalty.",
    )
    settled: tuple[int, ...] = Field(default=(), exclude=True, fail_fast=True)
    """The indexes of those who have already had an Amazing result on the first leg."""

    @model_validator(mode="after")
    def _guide_is_in_the_party(self) -> Self:
        if self.guide is not None and self.guide >= len(self.party):
            raise ValueError("Guide must be in the party")
        if len(set(self.studying) & set(range(len(self.party)))) < len(self.studying):
            raise ValueError("Those who study must be in the party, once each")
        return self

    @property
    def studying(self) -> tuple[int, ...]:
        return tuple(range(len(self.party))) if self.students == "all" else self.students

    def with_students(self, indexes: Collection[int]) -> Self:
        """If that is everyone, it goes for newcomers too."""
        return self.unchecked(students="all" if len(indexes) == len(self.party) else tuple(sorted(indexes)))

    @property
    def headcount(self) -> int:
        return len(self.party) + self.dependants

    def check(self) -> Check:
        return check(self.party[0], self.scene, self.last_resort, rules=self.rules)

    def forage(self) -> Forage:
        points = self.last_resort if len(self.party) == 1 else 0
        return forage(
            self.party, self.scene, self.dependants, self.assist, last_resort=points, rules=self.rules
        )

    def adapt(self, days: int) -> Adaptation:
        return adapt(self.party[0], self.scene, days, rules=self.rules)

    def route(self) -> RouteOdds:
        return _latest_route(
            self.party,
            self.legs,
            self.dependants,
            self.guide,
            settled=self.settled,
            students=self.studying,
            rules=self.rules,
        )

    def forecast(self) -> Forecast:
        return Forecast(self.route(), self.supplies, self.safety)

    @property
    def stock(self) -> int:
        return self.supplies

    def with_stock(self, stock: int | None) -> Self:
        return self.unchecked(supplies=stock)

    def questions(self) -> dict[str, int]:
        return super().questions() | {"study_days": self.study_days}

    def on_leg(self, index: int) -> Self:
        case = self.rested() if index else self
        return case.unchecked(scene=self.legs[index].scene, assist=False, last_resort=0, legs=())

    def rested(self) -> Self:
        return self.with_each(lambda hero: after_a_night(hero, self.rules))

    def staying(self) -> Self:
        return self.unchecked(
            legs=(Leg(scene=self.scene, days=self.stay_days),),
            guide=None,
            supplies=0,
            settled=(),
            students=(),
            assist=False,
            last_resort=0,
        )

    def readings(self) -> set[str]:
        if self.legs:
            study = {"study_on_the_way"} if any(leg.scene.world == "alien" for leg in self.legs) else set()
            return study | readings.of_route(self.party, self.legs, self.guide is not None, self.rules)
        return readings.of_foraging(self.party, self.scene, self.assist, self.rules)

    def alone(self, member: int) -> Self:
        return self.unchecked(
            party=(self.party[member],),
            dependants=0,
            assist=False,
            guide=None,
            supplies=0,
            settled=(),
            students=(),
        )

    def as_group(self) -> Self:
        return self if len(self.party) == 1 else self.unchecked(last_resort=0)

    def with_members(self, indexes: Sequence[int]) -> Self:
        guide = indexes.index(self.guide) if self.guide is not None and self.guide in indexes else None
        settled = tuple(new for new, old in enumerate(indexes) if old in self.settled)
        students = tuple(new for new, old in enumerate(indexes) if old in self.studying)
        return (
            super()
            .with_members(indexes)
            .unchecked(
                guide=guide, settled=settled, students=self.students if self.students == "all" else students
            )
        )
