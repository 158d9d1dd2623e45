"""Lenses: each reads and writes one part of the chosen game's campaign, such as a member's Body.

Writing checks every model on the way back out, so it gives a valid scenario or raises `InputError`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar, cast

from survival_core import alternity
from survival_core.alternity.models import NO_STUDY, Study
from survival_core.analysis.targets import Target
from survival_core.common.case import Case
from survival_core.common.leg import Leg
from survival_core.common.model import Character, InputError, Scene
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import AnyCampaign, Route, Scenario
from survival_core.scenario.campaign import AnyPin
from survival_core.scenario.settings import BalanceSettings, PlanSettings, ReviewSettings, Settings

T = TypeVar("T")


class Lens(ABC, Generic[T]):
    def __init__(self, parent: "Lens[Any] | None", role: str) -> None:
        self._parent, self.role = parent, role
        """`role` is the kind of value: the same for every member's Body, or every leg's days."""

    @abstractmethod
    def read(self, scenario: Scenario) -> T: ...

    @abstractmethod
    def write(self, scenario: Scenario, value: T) -> Scenario: ...

    def owner(self, scenario: Scenario) -> str:
        """The member, route or leg that it belongs to, if any."""
        return self._parent.owner(scenario) if self._parent else ""

    def member_id(self, scenario: Scenario) -> int:
        """0 unless it belongs to a member."""
        return self._parent.member_id(scenario) if self._parent else 0


class _Scenario(Lens[Scenario]):
    def read(self, scenario: Scenario) -> Scenario:
        return scenario

    def write(self, scenario: Scenario, value: Scenario) -> Scenario:
        return value


class _Campaign(Lens[AnyCampaign]):
    def read(self, scenario: Scenario) -> AnyCampaign:
        return scenario.campaign

    def write(self, scenario: Scenario, value: AnyCampaign) -> Scenario:
        return scenario.with_campaign(value)


class Field(Lens[T]):
    def __init__(self, model: Lens[Any], name: str) -> None:
        super().__init__(model, f"{model.role}-{name}")
        self._model, self._name = model, name

    def read(self, scenario: Scenario) -> T:
        return cast(T, getattr(self._model.read(scenario), self._name))

    def write(self, scenario: Scenario, value: T) -> Scenario:
        return self._model.write(scenario, self._model.read(scenario).but(**{self._name: value}))


class Legs(Field[tuple[Leg, ...]]):
    """Days that have been played don't change."""

    def __init__(self, of_route: int) -> None:
        super().__init__(route(of_route), "legs")
        self._route = of_route

    def write(self, scenario: Scenario, value: tuple[Leg, ...]) -> Scenario:
        today, days = scenario.campaign.position(self._route)
        if days and value[today:]:
            value = (
                *value[:today],
                value[today].continuing(self.read(scenario)[today], days),
                *value[today + 1 :],
            )
        self.check(scenario, value)
        return super().write(scenario, value)

    def check(self, scenario: Scenario, value: tuple[Leg, ...]) -> None:
        before, (today, days) = self.read(scenario), scenario.campaign.position(self._route)
        if value[:today] != before[:today]:
            raise InputError("A leg that has been played can't change. Undo its days in Play first.")
        if days and sum(leg.days for leg in value[today : today + 1]) < days:
            if value[today:] and value[today].km:
                raise InputError("Kilometres: the party has already gone further than that on this leg.")
            raise InputError(f"Days: can't be less than the {days} already played on leg {today + 1}.")


class Item(Lens[T]):
    def __init__(
        self, items: Lens[tuple[T, ...]], index: int, noun: str, called: Callable[[Scenario], str]
    ) -> None:
        super().__init__(items, noun)
        self._items, self._index, self._called = items, index, called

    def read(self, scenario: Scenario) -> T:
        items = self._items.read(scenario)
        if not 0 <= self._index < len(items):
            raise InputError(f"There is no {self.role} {self._index + 1}.")
        return items[self._index]

    def write(self, scenario: Scenario, value: T) -> Scenario:
        return self.splice(scenario, value)

    def splice(self, scenario: Scenario, *values: T) -> Scenario:
        """With any number of items in place of this one."""
        self.read(scenario)
        items = self._items.read(scenario)
        return self._items.write(scenario, (*items[: self._index], *values, *items[self._index + 1 :]))

    def owner(self, scenario: Scenario) -> str:
        self.read(scenario)
        return self._called(scenario)

    def member_id(self, scenario: Scenario) -> int:
        item = self.read(scenario)
        return item.id if isinstance(item, Character) else 0


class Entry(Lens[T]):
    """One value in a mapping. `blank` stands for no entry."""

    def __init__(self, entries: Lens[Mapping[str, T]], key: str, blank: T) -> None:
        super().__init__(entries, entries.role)
        self._entries, self._key, self._blank = entries, key, blank

    def read(self, scenario: Scenario) -> T:
        return self._entries.read(scenario).get(self._key, self._blank)

    def write(self, scenario: Scenario, value: T) -> Scenario:
        entries = {**self._entries.read(scenario), self._key: value}
        if value == self._blank:
            del entries[self._key]
        return self._entries.write(scenario, entries)


SCENARIO = _Scenario(None, "scenario")
CAMPAIGN = _Campaign(None, "campaign")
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
REVIEW = Field[ReviewSettings](SETTINGS, "review")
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


def leg(of_route: int, index: int) -> Item[Leg]:
    def called(scenario: Scenario) -> str:
        return f"Leg {index + 1} of {route(of_route).owner(scenario)}"

    return Item(Legs(of_route), index, "leg", called)


def scene_of(leg: Lens[Leg]) -> Field[Scene]:
    return Field(leg, "scene")


def target(index: int) -> Item[Target[Case]]:
    return Item(TARGETS, index, "target", lambda _: f"Target {index + 1}")


def pin(index: int) -> Item[AnyPin]:
    return Item(PINS, index, "pin", lambda _: f"Pin {index + 1}")


def table(name: str) -> Field[Mapping[str, int]]:
    """One table of the rules, or the terrains or modifiers that they add."""
    return Field(RULES, name)
