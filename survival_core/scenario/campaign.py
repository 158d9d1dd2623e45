"""Everything that a user has entered, in both games."""

from collections.abc import Iterator, Mapping
from typing import Any, Generic, Literal, Self, TypeVar

from pydantic import Field, ValidationError, model_validator

from survival_core import alternity, shadowrun
from survival_core.common.case import C
from survival_core.common.model import MAX_LEGS, InputError, Leg, Model, Name, Scene, check_legs
from survival_core.common.problems import explain
from survival_core.scenario.settings import Settings

L = TypeVar("L", bound=Leg)
Game = Literal["shadowrun", "alternity"]
Path = tuple[str | int, ...]
"""The way to one value: ("shadowrun", "case", "party", 0, "skill")."""


class Route(Model, Generic[L]):
    name: Name = Field(default="", title="Route name", description="What the verdict calls this route.")
    legs: tuple[L, ...] = Field(min_length=1, max_length=MAX_LEGS, fail_fast=True, title="Legs")

    @model_validator(mode="after")
    def _not_too_long(self) -> Self:
        check_legs(self.legs)
        return self


class Campaign(Model, Generic[C, L]):
    """One game's share of a scenario. `case` holds the roster, the scene and the rules."""

    case: C
    picked: int = Field(default=0, ge=0, title="Character", description="Who on the roster this is about.")
    routes: tuple[Route[L], ...] = Field(min_length=1, max_length=2, fail_fast=True)
    views: Settings = Settings()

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
        route = self.views.route if self.views.route < len(self.routes) else 0
        return route, self.views.leg if self.views.leg < len(self.routes[route].legs) else 0

    def single(self) -> C:
        """The picked character, alone in the scene."""
        return self.case.alone(self.picked).but(legs=())

    def group(self) -> C:
        """The whole roster in the scene."""
        return self.case.as_group().but(legs=())

    def expedition(self, route: int = 0) -> C:
        """The whole roster on one of the routes."""
        return self.case.as_group().but(legs=self.routes[route].legs)

    def balance(self) -> C:
        """What the Balance page varies: copies of the picked character, in the scene."""
        return self.case.with_members([self.picked] * self.views.lab.party_size).but(legs=())


class Scenario(Model):
    game: Game = Field(title="Game")
    shadowrun: Campaign[shadowrun.Case, shadowrun.Leg]
    alternity: Campaign[alternity.Case, alternity.Leg]

    @property
    def campaign(self) -> Campaign[Any, Any]:
        """The campaign of the chosen game."""
        campaign: Campaign[Any, Any] = getattr(self, self.game)
        return campaign

    def get(self, path: Path) -> Any:
        value: Any = self
        for step in path:
            value = getattr(value, str(step)) if isinstance(value, Model) else value[step]
        return value

    def edit(self, changes: Mapping[Path, Any]) -> "Scenario":
        """With all the changes made, and checked together. Raises `InputError` if the result is invalid."""
        tree: Any = self
        for path, value in changes.items():
            tree = _with(tree, path, value)
        try:
            return Scenario.model_validate(tree)
        except ValidationError as error:
            raise InputError(explain(error, Scenario)) from error


def _with(node: Any, path: Path, value: Any) -> Any:
    """Unpack just the models along the path, so that only those are validated again."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return [_with(item, rest, value) if place == step else item for place, item in enumerate(node)]
    fields = (
        {name: getattr(node, name) for name in type(node).model_fields} if isinstance(node, Model) else node
    )
    return {**fields, step: _with(fields.get(step, {}), rest, value)}
