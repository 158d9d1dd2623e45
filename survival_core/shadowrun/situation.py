"""Everything that a party's odds depend on. case.py adds what analysis asks of it."""

from typing import Any, Self, TypeVar

from pydantic import Field

from survival_core.common import case
from survival_core.common.model import MAX_PARTY, MAX_RATING, MAX_STOCK, new_field
from survival_core.shadowrun import provisions, readings
from survival_core.shadowrun.lead import leader_first, living
from survival_core.shadowrun.models import Leg, Runner, Scene, Weather, WhenOut
from survival_core.shadowrun.routes import RouteOdds, route
from survival_core.shadowrun.routes.endings import Endings, endings
from survival_core.shadowrun.rules import STANDARD, Rules
from survival_core.shadowrun.survival import SurvivalTest, group_test

S = TypeVar("S", bound="Situation")
"""Any kind of situation. In practice it is `Case`, which these modules can't import."""


class Situation(case.Case):
    party: tuple[Runner, ...] = Field(min_length=1, max_length=MAX_PARTY, fail_fast=True, title="Party")
    scene: Scene
    rules: Rules = STANDARD
    legs: tuple[Leg, ...] = Field(default=(), exclude=True, fail_fast=True)
    karma_rerolls: int = Field(
        default=0,
        ge=0,
        le=3,
        title="Karma re-rolls",
        description="For a runner alone. Each re-rolls all failed dice; 1, 2 or 3 cost 1, 3 or 6 Karma Pool.",
    )
    daily_karma: int = new_field(
        0,
        ge=0,
        le=3,
        title="Karma each day",
        description="Re-rolls for a party's leader, and on a route for anybody who tests alone. 1, 2 or 3 "
        "cost 1, 3 or 6 Karma Pool. Whether the pool refreshes daily is the GM's call.",
    )
    at_least: int = Field(
        default=2,
        ge=1,
        le=MAX_RATING,
        title="Successes wanted",
        description="The figure shown is the chance of at least this many.",
    )
    together: bool = Field(
        default=True,
        title="Test together",
        description="On: one Group Test a day. Off: every runner tests alone.",
    )

    rations: int | None = Field(
        default=None,
        ge=0,
        le=MAX_STOCK,
        title="Rations carried",
        description="One ration feeds one person for a day. If nobody is on rations yet, entering a number "
        "puts everyone on them. Leave it blank for plenty.",
    )
    when_out: WhenOut = Field(
        default="foraged",
        title="If rations run out",
        description="What happens to anyone who gets no ration.",
    )
    todays_weather: Weather | None = Field(default=None, exclude=True)
    """That of the route's first day, if it is known."""

    @property
    def tests_as_one(self) -> bool:
        """Only a route can be taken separately."""
        return self.together or not self.legs

    @property
    def leader(self) -> int:
        return leader_first(self.party)[0]

    def test(self) -> SurvivalTest:
        rerolls = self.karma_rerolls if len(self.party) == 1 else self.daily_karma
        return group_test(self.party, self.scene, karma_rerolls=rerolls, rules=self.rules)

    def route(self) -> RouteOdds:
        return route(self.party, self.legs, self.together, **self._route_options())

    def endings(self) -> Endings:
        return endings(self.party, self.legs, self.together, **self._route_options())

    def _route_options(self) -> dict[str, Any]:
        return {
            "rations": self.rations,
            "when_out": self.when_out,
            "karma_rerolls": self.daily_karma,
            "todays_weather": self.todays_weather,
            "rules": self.rules,
        }

    @property
    def mouths(self) -> int:
        return len(self.eaters() or living(self.party))

    def forecast(self) -> RouteOdds:
        return self.route()

    @property
    def stock(self) -> int | None:
        return self.rations

    @property
    def has_plenty(self) -> bool:
        return self.rations is None and bool(self.eaters())

    def with_stock(self, stock: int | None) -> Self:
        return self.unchecked(rations=stock)

    def questions(self) -> dict[str, int]:
        return super().questions() | {"at_least": self.at_least}

    def spells(self) -> list[provisions.Spell]:
        return provisions.spells(
            self.party, self.legs, self.rations, self.when_out, self.daily_karma, self.todays_weather
        )

    def eaters(self) -> list[int]:
        """The indexes of those who are on rations on any leg."""
        foods = [leg.food for leg in self.legs if not leg.haven]
        return [
            index
            for index in living(self.party)
            if any((food or self.party[index].food) == "rations" for food in foods)
        ]

    def on_leg(self, index: int) -> Self:
        leg = self.legs[index]
        fed = provisions.one_day(self.party, index, leg, self.rations, self.when_out).party
        return self.unchecked(party=fed, scene=leg.scene, legs=())

    def staying(self) -> Self:
        legs = (Leg(scene=self.scene, days=self.stay_days),)
        return self.unchecked(legs=legs, together=True, rations=None, when_out="foraged", todays_weather=None)

    def readings(self) -> set[str]:
        if self.legs:
            karma = {"daily_karma"} if self.daily_karma else set()
            return karma | readings.of_route(self.party, self.legs, self.together, self.rations, self.rules)
        return readings.of_test(self.party, self.scene, self.rules)

    def alone(self, member: int) -> Self:
        return self.unchecked(party=(self.party[member],), together=True, rations=None, when_out="foraged")

    def as_group(self) -> Self:
        return self if len(self.party) == 1 else self.unchecked(karma_rerolls=0)
