"""The indexes in the chosen game's campaign that can be read and written.

Writing checks every model on the way back out, so it gives a valid scenario or raises `InputError`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from survival_core import alternity
from survival_core.alternity.models import NO_STUDY, Study
from survival_core.analysis.targets import Target
from survival_core.common.case import Case
from survival_core.common.model import Character, InputError, Leg, Model, Scene
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import AnyCampaign, Route, Scenario
from survival_core.scenario.campaign import AnyPin
from survival_core.scenario.settings import BalanceSettings, PlanSettings, Settings

T = TypeVar("T")


class Lens(ABC, Generic[T]):
    @property
    @abstractmethod
    def role(self) -> str:
        """The kind of place: the same for every member's Body, or every leg's days."""

    @abstractmethod
    def read(self, scenario: Scenario) -> T: ...

    @abstractmethod
    def write(self, scenario: Scenario, value: T) -> Scenario: ...

    @abstractmethod
    def owner(self, scenario: Scenario) -> str:
        """The member, route or leg that it belongs to, if any."""

    def member_id(self, scenario: Scenario) -> int:
        """0 unless it belongs to a member."""
        return 0


class _Scenario(Lens[Scenario]):
    role = "scenario"

    def read(self, scenario: Scenario) -> Scenario:
        return scenario

    def write(self, scenario: Scenario, value: Scenario) -> Scenario:
        return value

    def owner(self, scenario: Scenario) -> str:
        return ""


class _Campaign(Lens[AnyCampaign]):
    role = "campaign"

    def read(self, scenario: Scenario) -> AnyCampaign:
        return scenario.campaign

    def write(self, scenario: Scenario, value: AnyCampaign) -> Scenario:
        return scenario.with_campaign(value)

    def owner(self, scenario: Scenario) -> str:
        return ""


@dataclass(frozen=True)
class Field(Lens[T]):
    model: Lens[Any]
    name: str

    @property
    def role(self) -> str:
        return f"{self.model.role}-{self.name}"

    def read(self, scenario: Scenario) -> T:
        value: T = getattr(self.model.read(scenario), self.name)
        return value

    def write(self, scenario: Scenario, value: T) -> Scenario:
        model: Model = self.model.read(scenario)
        return self.model.write(scenario, model.but(**{self.name: value}))

    def owner(self, scenario: Scenario) -> str:
        return self.model.owner(scenario)

    def member_id(self, scenario: Scenario) -> int:
        return self.model.member_id(scenario)


@dataclass(frozen=True)
class _Legs(Field[tuple[Leg, ...]]):
    """Days that have been played don't change."""

    route: int

    def write(self, scenario: Scenario, value: tuple[Leg, ...]) -> Scenario:
        self.check(scenario, value)
        return super().write(scenario, value)

    def check(self, scenario: Scenario, value: tuple[Leg, ...]) -> None:
        before, (today, days) = self.read(scenario), scenario.campaign.position(self.route)
        if value[:today] != before[:today]:
            raise InputError("A leg that has been played can't change. Undo its days in Play first.")
        if days and sum(leg.days for leg in value[today : today + 1]) < days:
            raise InputError(f"Days: can't be less than the {days} already played on leg {today + 1}.")


@dataclass(frozen=True)
class Item(Lens[T]):
    items: Lens[tuple[T, ...]]
    index: int
    noun: str
    called: Callable[[Scenario], str]

    @property
    def role(self) -> str:
        return self.noun

    def read(self, scenario: Scenario) -> T:
        items = self.items.read(scenario)
        if not 0 <= self.index < len(items):
            raise InputError(f"There is no {self.noun} {self.index + 1}.")
        return items[self.index]

    def write(self, scenario: Scenario, value: T) -> Scenario:
        return self.splice(scenario, value)

    def splice(self, scenario: Scenario, *values: T) -> Scenario:
        """With any number of items in place of this one."""
        self.read(scenario)
        items = self.items.read(scenario)
        return self.items.write(scenario, (*items[: self.index], *values, *items[self.index + 1 :]))

    def owner(self, scenario: Scenario) -> str:
        self.read(scenario)
        return self.called(scenario)

    def member_id(self, scenario: Scenario) -> int:
        item = self.read(scenario)
        return item.id if isinstance(item, Character) else 0


@dataclass(frozen=True)
class Entry(Lens[T]):
    """One value in a mapping. `blank` stands for no entry."""

    entries: Lens[Mapping[str, T]]
    key: str
    blank: T

    @property
    def role(self) -> str:
        return self.entries.role

    def read(self, scenario: Scenario) -> T:
        return self.entries.read(scenario).get(self.key, self.blank)

    def write(self, scenario: Scenario, value: T) -> Scenario:
        entries = {**self.entries.read(scenario), self.key: value}
        if value == self.blank:
            del entries[self.key]
        return self.entries.write(scenario, entries)

    def owner(self, scenario: Scenario) -> str:
        return self.entries.owner(scenario)

    def member_id(self, scenario: Scenario) -> int:
        return self.entries.member_id(scenario)


SCENARIO = _Scenario()
CAMPAIGN = _Campaign()
CASE = Field[Case](CAMPAIGN, "case")
PARTY = Field[tuple[Character, ...]](CASE, "party")
SCENE = Field[Scene](CASE, "scene")
RULES = Field[Rulebook](CASE, "rules")
PICKED = Field[int](CAMPAIGN, "picked")
ROUTES = Field[tuple[Route[Leg], ...]](CAMPAIGN, "routes")
SETTINGS = Field[Settings](CAMPAIGN, "settings")
TARGETS = Field[tuple[Target[Case], ...]](CAMPAIGN, "targets")
PINS = Field[tuple[AnyPin, ...]](CAMPAIGN, "pins")
BALANCE = Field[BalanceSettings](SETTINGS, "balance")
PLAN = Field[PlanSettings](SETTINGS, "plan")


def member(index: int) -> Item[Character]:
    return Item(PARTY, index, "member", lambda scenario: PARTY.read(scenario)[index].called(index))


def march(scene: Lens[Scene]) -> Lens[alternity.Scene]:
    return cast(Lens[alternity.Scene], scene)


def study(hero: int, terrain: str) -> Entry[Study]:
    return Entry(Field(member(hero), "studies"), terrain, NO_STUDY)


def training(hero: int, terrain: str) -> Entry[int | None]:
    return Entry(Field(member(hero), "training"), terrain, None)


def route(index: int) -> Item[Route[Leg]]:
    return Item(ROUTES, index, "route", lambda scenario: scenario.campaign.route_names[index])


def legs(of_route: int) -> _Legs:
    return _Legs(route(of_route), "legs", of_route)


def leg(of_route: int, index: int) -> Item[Leg]:
    def called(scenario: Scenario) -> str:
        return f"Leg {index + 1} of {route(of_route).owner(scenario)}"

    return Item(legs(of_route), index, "leg", called)


def scene_of(leg: Lens[Leg]) -> Field[Scene]:
    return Field(leg, "scene")


def target(index: int) -> Item[Target[Case]]:
    return Item(TARGETS, index, "target", lambda _: f"Target {index + 1}")


def pin(index: int) -> Item[AnyPin]:
    return Item(PINS, index, "pin", lambda _: f"Pin {index + 1}")


def table(name: str) -> Field[Mapping[str, int]]:
    """One table of the rules, or the terrains or modifiers that they add."""
    return Field(RULES, name)
