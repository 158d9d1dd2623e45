"""One game's share of a scenario."""

from collections.abc import Iterator
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, ModelWrapValidatorHandler, model_validator

from survival_core.analysis.targets import MAX_TARGETS, Target
from survival_core.common import records
from survival_core.common.case import Case
from survival_core.common.leg import Leg, check_legs
from survival_core.common.model import (
    MAX_ID,
    MAX_LEGS,
    MAX_NAME,
    Character,
    InputError,
    Model,
    Name,
    Scene,
    new_field,
)
from survival_core.common.rulebook import Rulebook, unknown
from survival_core.common.steps import Played
from survival_core.common.trek import Trek
from survival_core.scenario.settings import Settings
from survival_core.scenario.throws import MAX_THROWS, Occasion, Throw

C = TypeVar("C", bound=Case, covariant=True)
L = TypeVar("L", bound=Leg, covariant=True)
T = TypeVar("T", bound=Trek, covariant=True)

MAX_PINS = 4


class Use(NamedTuple):
    user: str
    kind: Literal["terrain", "modifier", "record"]
    name: str

    def __str__(self) -> str:
        return f"{self.user} uses the {'modifier' if self.kind == 'modifier' else 'terrain'} “{self.name}”"


class Route(Model, Generic[L]):
    name: Name = Field(
        default="", title="Route name", description="What the page and the log call this route."
    )
    legs: tuple[L, ...] = Field(min_length=1, max_length=MAX_LEGS, fail_fast=True, title="Legs")

    @model_validator(mode="after")
    def _not_too_long(self) -> Self:
        check_legs(self.legs)
        return self

    @property
    def days(self) -> int:
        return sum(leg.days for leg in self.legs)


class Pin(Model, Generic[C, L, T]):
    """Rules, a party and a route, kept to compare with. The scene in `case` is never used."""

    name: Name = Field(title="Name", description="What the charts call this pin.")
    case: C
    picked: int = Field(ge=0)
    route: Route[L]
    trek: T | None = None
    """Enough of the log to forecast from where play had got to."""
    is_standard: bool = new_field(False)
    """Whether it stands for the standard rules. Its own also have whatever its route and party need."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.picked >= len(self.case.party):
            raise ValueError("Character must be in the party")
        if self.trek and (self.trek.route or self.trek.days_along(0) >= self.route.days):
            raise ValueError("The log doesn't fit its route")
        rules = self.case.rules
        for leg in self.route.legs:
            rules.check_scene(leg.scene)
        for terrain in records.unknown_terrains(self.case, rules):
            raise unknown("terrain", terrain, rules.terrains)
        return self


class Campaign(Model, Generic[C, L, T]):
    """`case` holds the roster, the scene and the rules."""

    case: C
    picked: int = Field(
        default=0, ge=0, title="Character", description="Which member of the party this page is about."
    )
    routes: tuple[Route[L], ...] = Field(min_length=1, max_length=2, fail_fast=True, title="Routes")
    settings: Settings = Settings()
    trek: T | None = None
    """The route that is being played, if any. `case` is as its last day left it."""
    targets: tuple[Target[C], ...] = new_field((), max_length=MAX_TARGETS, fail_fast=True, title="Targets")
    """They are judged under `case`'s rules, and not their own."""
    pins: tuple[Pin[C, L, T], ...] = new_field((), max_length=MAX_PINS, fail_fast=True, title="Pins")
    throws: tuple[Throw, ...] = new_field((), max_length=MAX_THROWS, fail_fast=True, title="Dice")
    last_id: int = Field(default=0, ge=0, le=MAX_ID)
    """The highest that any member has had, so that a newcomer is never taken for somebody who has left."""

    @model_validator(mode="wrap")
    @classmethod
    def _give_ids(cls, fields: object, validate: ModelWrapValidatorHandler[Self]) -> Self:
        """Anybody on the roster who has no id of their own gets a new one."""
        campaign, party = validate(fields), dict[int, Character]()
        last_id = max(campaign.last_id, *campaign._ids_in_use())
        for member in campaign.case.party:
            if not member.id or member.id in party:
                last_id += 1
                member = member.but(id=last_id)
            party[member.id] = member
        return campaign.unchecked(case=campaign.case.unchecked(party=tuple(party.values())), last_id=last_id)

    def _ids_in_use(self) -> Iterator[int]:
        for case in (self.case, *(pin.case for pin in self.pins)):
            yield from (member.id for member in case.party)
        if self.trek:
            yield from (*dict(self.trek.names), *(member.id for member in self.trek.party))

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.picked >= len(self.case.party):
            raise ValueError("Character must be in the party")
        if (trek := self.trek) and (
            trek.route >= len(self.routes) or trek.days_along(trek.route) > self.routes[trek.route].days
        ):
            raise ValueError("The log is longer than its route")
        if use := next(self.uses_beyond(self.case.rules), None):
            raise ValueError(f"{use}, so change that first")
        return self

    def uses_beyond(self, rules: Rulebook) -> Iterator[Use]:
        """Each use of a terrain or modifier that some rules don't have."""
        for user, scene in self._scenes():
            if scene.terrain not in rules.terrains:
                yield Use(user, "terrain", scene.terrain)
            yield from (
                Use(user, "modifier", name) for name in scene.modifiers if name not in rules.modifiers
            )
        for index, member in enumerate(self.case.party):
            for terrain in records.terrains_of(member):
                if terrain not in rules.terrains:
                    yield Use(f"{member.called(index)}'s training or study", "record", terrain)
        for number, target in enumerate(self.targets, 1):
            for terrain in records.unknown_terrains(target.case, rules):
                yield Use(f"The training or study in target {number}", "record", terrain)

    def _scenes(self) -> Iterator[tuple[str, Scene]]:
        yield "The scene", self.case.scene
        for name, route in zip(self.route_names, self.routes, strict=True):
            for number, leg in enumerate(route.legs, 1):
                yield f"Leg {number} of {name}", leg.scene
        for number, target in enumerate(self.targets, 1):
            yield f"Target {number}", target.case.scene

    @property
    def route_names(self) -> list[str]:
        """A different name for each route."""
        names = [route.name or f"Route {letter}" for route, letter in zip(self.routes, "AB", strict=False)]
        return names if len(set(names)) == len(names) else [f"{names[0]} {letter}" for letter in "AB"]

    def named(self) -> Self:
        """With each blank name filled in as it is now shown, so that it lasts when the order changes."""
        party, names = self.case.party, self.route_names
        if all(each.name for each in party) and all(each.name for each in self.routes):
            return self
        return self.but(
            case=self.case.but(party=[each.but(name=each.called(index)) for index, each in enumerate(party)]),
            routes=[
                each.but(name=each.name or name[-MAX_NAME:])
                for each, name in zip(self.routes, names, strict=True)
            ],
        )

    @property
    def editing(self) -> tuple[int, int]:
        """The route and leg that the Expedition page has picked: the first, if those have gone."""
        route = self.settings.route if self.settings.route < len(self.routes) else 0
        return route, self.settings.leg if self.settings.leg < len(self.routes[route].legs) else 0

    @property
    def leg_being_edited(self) -> L:
        route, leg = self.editing
        return self.routes[route].legs[leg]

    @property
    def playing(self) -> int:
        """The route that is being played, or would be."""
        return self.trek.route if self.trek else self.editing[0]

    @property
    def log(self) -> T | None:
        """The trek, with its members under the names that they have now."""
        return self.trek and self.trek.naming(self.named().case.party)

    @property
    def forecasting(self) -> int:
        """The route that is being edited, unless it would be over by today."""
        route = self.editing[0]
        return route if self.routes[route].days > self.days_along(route) else self.playing

    @property
    def days_played(self) -> int:
        return self.trek.played if self.trek else 0

    def days_along(self, route: int) -> int:
        """A day of travel counts for both routes, so that the two can be compared from today."""
        return self.trek.days_along(route) if self.trek else 0

    def position(self, route: int) -> tuple[int, int]:
        """Today's leg, and the days already played on it. After the last day, one past the last leg."""
        days = self.days_along(route)
        for index, leg in enumerate(self.routes[route].legs):
            if days < leg.days:
                return index, days
            days -= leg.days
        return len(self.routes[route].legs), 0

    def with_trek(self, trek: Trek | None) -> Self:
        """A leg keeps no record of ground that is no longer behind the party."""
        routes = []
        for index, route in enumerate(self.routes):
            days, legs = trek.days_along(index) if trek else 0, []
            for leg in route.legs:
                legs.append(leg.but(covered=leg.covered[:days]) if leg.covered[days:] else leg)
                days = max(0, days - legs[-1].days)
            routes.append(route.but(legs=legs))
        return self.but(trek=trek, routes=routes)

    def played(self, route: int) -> Played:
        return Played(self.position(route)[0], self.days_played)

    def as_pinned(self, pin: Pin[C, L, T]) -> Self:
        """With a pin's rules, party and route, and the present scene, questions and names."""
        names = {member.id: member.name for member in self.named().case.party}
        renamed = pin.case.with_each(lambda member: member.unchecked(name=names.get(member.id, member.name)))
        case = renamed.unchecked(
            rules=pin.case.rules.with_additions_of(self.case.rules),
            scene=self.case.scene,
            **self.case.questions(),
        )
        return self.unchecked(case=case, picked=pin.picked, routes=(pin.route,), trek=pin.trek)

    @property
    def picked_id(self) -> int:
        return self.case.party[self.picked].id

    def throw(self, occasion: Occasion) -> Throw:
        """An empty one if no dice are on the table for it."""
        return next((each for each in self.throws if each.occasion == occasion), Throw(occasion=occasion))

    def without_throw(self, occasion: Occasion) -> Self:
        return self.unchecked(throws=tuple(each for each in self.throws if each.occasion != occasion))

    def moving_throw(self, old: Occasion, new: Occasion) -> Self:
        """In place of any dice that were there for the new occasion."""
        rest, throw = self.without_throw(old).without_throw(new), self.throw(old).unchecked(occasion=new)
        return rest.unchecked(throws=(*rest.throws, throw)) if throw.real else rest

    def tested_on(self, occasion: Occasion) -> C:
        """The member whose check it is, alone in the scene, or else the whole roster."""
        if not occasion.member:
            return self.group()
        ids = [member.id for member in self.case.party]
        if occasion.member not in ids:
            raise InputError("That character is no longer in the party.")
        picked = self.unchecked(picked=ids.index(occasion.member))
        return picked.student() if occasion.kind == "study" else picked.single()

    def single(self) -> C:
        """The picked character, alone in the scene."""
        return self.named().case.alone(self.picked).unchecked(legs=())

    @property
    def studied(self) -> str:
        """The terrain that the Adaptability page is about."""
        opened_on = self.settings.studied
        return opened_on if opened_on in self.case.rules.terrains else self.case.scene.terrain

    def student(self) -> C:
        """The picked character, alone in that terrain."""
        return self.single().with_scene(terrain=self.studied)

    def group(self) -> C:
        """The whole roster in the scene."""
        return self.named().case.as_group().unchecked(legs=())

    def expedition(self, route: int = 0) -> C:
        """The whole roster on one of the routes, or on what play has left of it."""
        index, days = self.position(route)
        legs = self.routes[route].legs[index:]
        case = self.group().unchecked(legs=(legs[0].after(days), *legs[1:]) if days else legs)
        return self.trek.on_today(case, is_same_leg=days > 0) if self.trek and legs else case

    def route_ahead(self) -> C:
        """What the Expedition page forecasts."""
        return self.expedition(self.forecasting)

    def balance(self) -> C:
        """What the Balance page varies: copies of the picked character, in the scene."""
        return (
            self.named()
            .case.with_members([self.picked] * self.settings.balance.party_size)
            .unchecked(legs=())
        )


AnyCampaign = Campaign[Case, Leg, Trek]
"""Either game's, for code that needs only what they share."""
AnyPin = Pin[Case, Leg, Trek]
