"""One game's share of a scenario."""

from collections.abc import Iterator
from typing import Generic, Self, TypeVar

from pydantic import Field, model_validator

from survival_core.common.case import Case
from survival_core.common.model import MAX_LEGS, Leg, Model, Name, Scene, check_legs
from survival_core.scenario.settings import Settings

C = TypeVar("C", bound=Case, covariant=True)
L = TypeVar("L", bound=Leg, covariant=True)


class Route(Model, Generic[L]):
    name: Name = Field(default="", title="Route name", description="What the verdict calls this route.")
    legs: tuple[L, ...] = Field(min_length=1, max_length=MAX_LEGS, fail_fast=True, title="Legs")

    @model_validator(mode="after")
    def _not_too_long(self) -> Self:
        check_legs(self.legs)
        return self


class Campaign(Model, Generic[C, L]):
    """`case` holds the roster, the scene and the rules."""

    case: C
    picked: int = Field(default=0, ge=0, title="Character", description="Who on the roster this is about.")
    routes: tuple[Route[L], ...] = Field(min_length=1, max_length=2, fail_fast=True)
    settings: Settings = Field(default=Settings(), alias="views")

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.picked >= len(self.case.party):
            raise ValueError("Character must be on the roster")
        rules = self.case.rules
        uses = [(user, "terrain", scene.terrain) for user, scene in self._scenes()]
        uses += [(user, "modifier", name) for user, scene in self._scenes() for name in scene.modifiers]
        for place, member in enumerate(self.case.party):
            user = f"{member.called(place)}'s training or study"
            uses += [(user, "terrain", terrain) for terrain in self.case.terrains_known(place)]
        for user, kind, name in uses:
            if name not in (rules.terrains if kind == "terrain" else rules.modifiers):
                raise ValueError(f"{user} uses the {kind} “{name}”, so change that first")
        return self

    def _scenes(self) -> Iterator[tuple[str, Scene]]:
        yield "The scene", self.case.scene
        for name, route in zip(self.route_names, self.routes, strict=True):
            for number, leg in enumerate(route.legs, 1):
                yield f"Leg {number} of {name}", leg.scene

    @property
    def route_names(self) -> list[str]:
        """A different name for each route."""
        names = [route.name or f"Route {letter}" for route, letter in zip(self.routes, "AB", strict=False)]
        return names if len(set(names)) == len(names) else [f"{names[0]} {letter}" for letter in "AB"]

    @property
    def editing(self) -> tuple[int, int]:
        """The route and leg that the Expedition page has picked: the first, if those have gone."""
        route = self.settings.route if self.settings.route < len(self.routes) else 0
        return route, self.settings.leg if self.settings.leg < len(self.routes[route].legs) else 0

    def single(self) -> C:
        """The picked character, alone in the scene."""
        return self.case.alone(self.picked).unchecked(legs=())

    def group(self) -> C:
        """The whole roster in the scene."""
        return self.case.as_group().unchecked(legs=())

    def expedition(self, route: int = 0) -> C:
        """The whole roster on one of the routes."""
        return self.case.as_group().unchecked(legs=self.routes[route].legs)

    def balance(self) -> C:
        """What the Balance page varies: copies of the picked character, in the scene."""
        return self.case.with_members([self.picked] * self.settings.balance.party_size).unchecked(legs=())
