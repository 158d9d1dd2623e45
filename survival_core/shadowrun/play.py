"""Playing a route one day at a time: the weather, the test, the Stun and the rations."""

from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator

from survival_core.common import trek
from survival_core.common.model import MAX_DAYS, MAX_PARTY, MAX_STOCK, Character, InputError
from survival_core.shadowrun import provisions
from survival_core.shadowrun.case import Case
from survival_core.shadowrun.lead import living
from survival_core.shadowrun.models import Runner, Scene, Weather
from survival_core.shadowrun.roll import Roll, next_morning, roll
from survival_core.shadowrun.survival import SurvivalTest, group_test


class RealDice(NamedTuple):
    """Whatever was rolled at the table."""

    weather: Weather | None = None
    successes: Mapping[int, int] = {}
    """Each roller's own, before a helper's are halved, by index in the party."""
    exposure: Mapping[int, int] = {}
    """The dice alone, by the index of whoever tests alone, or 0 for the party."""


NO_REAL_DICE = RealDice()


class Day(trek.Day):
    weather: Weather
    haven: bool = False
    marked: tuple[tuple[int, int], ...] = Field(max_length=MAX_PARTY, fail_fast=True)
    """The Stun and the Physical that the day added to each member. Healing is below 0."""
    rolls: tuple[tuple[trek.MemberIndex, Roll], ...] = Field(max_length=MAX_PARTY, fail_fast=True)
    """With the index of each test's first member. Its other members follow in order."""
    collapsed: tuple[trek.MemberIndex, ...] = Field(default=(), max_length=MAX_PARTY, fail_fast=True)
    died: tuple[trek.MemberIndex, ...] = Field(default=(), max_length=MAX_PARTY, fail_fast=True)
    went_short: bool = False

    @model_validator(mode="after")
    def _members_exist(self) -> Self:
        indexes = [*self.collapsed, *self.died]
        for first, each in self.rolls:
            indexes += [first, first + len(each.shares) - 1, *(first + hand.member for hand in each.hands)]
        size = len(self.marked)
        if not all(0 <= index < size for index in indexes) or len(self.members) not in (0, size):
            raise ValueError("A logged day names somebody who wasn't there")
        if not all(hand.is_complete for _, each in self.rolls for hand in each.hands):
            raise ValueError("A logged day has a roll with its dice missing")
        return self

    def without_dice(self) -> Self:
        return self.but(
            rolls=[(first, each._replace(hands=(), exposure_dice=())) for first, each in self.rolls]
        )

    def taken_off(self, member: Character) -> Character:
        if not isinstance(member, Runner) or member.id not in self.members:
            return member
        stun, physical = self.marked[self.members.index(member.id)]
        return member.with_boxes(member.stun - stun, member.physical_boxes - physical)


class Trek(trek.Trek):
    party: tuple[Runner, ...] = Field(min_length=1, max_length=MAX_PARTY, fail_fast=True)
    rations: int | None = Field(ge=0, le=MAX_STOCK)
    days: tuple[Day, ...] = Field(default=(), max_length=MAX_DAYS, fail_fast=True)


def todays_tests(case: Case, scene: Scene) -> dict[int, SurvivalTest]:
    """Each test that the route's first day calls for under one weather, by its first member's index."""
    party = case.on_leg(0).party
    if reaches_a_haven(case):
        return {}
    if case.together and _anyone_stands(case):
        return {0: group_test(party, scene, rules=case.rules)}
    return {index: group_test([party[index]], scene, rules=case.rules) for index in living(party)}


def reaches_a_haven(case: Case) -> bool:
    """Today. Anyone who is standing brings the collapsed in."""
    return case.legs[0].haven and _anyone_stands(case)


def _anyone_stands(case: Case) -> bool:
    return not all(runner.collapsed for runner in case.party)


def play_day(case: Case, rng: np.random.Generator, real: RealDice = NO_REAL_DICE) -> tuple[Case, Day]:
    """Play the first day of `case.legs`. Gives the case as it is next morning, and what happened."""
    if not case.legs:
        raise InputError("There is no day left to play.")
    leg, scene = case.legs[0], _todays_scene(case, rng, real)
    meal = provisions.one_day(case.party, 0, leg, case.rations, case.when_out)
    rests = reaches_a_haven(case)
    party = [runner.but(stun=0) if rests and not runner.dead else runner for runner in case.party]
    rolls = []
    for first, test in todays_tests(case, scene).items():
        successes = {index - first: each for index, each in real.successes.items()}
        outcome = roll(test, rng, successes, real.exposure.get(first))
        testing = slice(first, first + len(test.party))
        party[testing] = next_morning(tuple(party[testing]), outcome, case.rules)
        rolls.append((first, outcome))

    changes = list(enumerate(zip(case.party, party, strict=True)))
    day = Day(
        terrain=scene.terrain,
        eaten=meal.eaten,
        from_plenty=case.rations is None,
        weather=scene.weather,
        haven=rests,
        leader=case.leader,
        marked=tuple(
            (after.stun - before.stun, after.physical_boxes - before.physical_boxes)
            for _, (before, after) in changes
        ),
        rolls=tuple(rolls),
        collapsed=tuple(
            index for index, (before, after) in changes if after.collapsed and not before.collapsed
        ),
        died=tuple(index for index, (before, after) in changes if after.dead and not before.dead),
        went_short=meal.goes_short,
    )
    rations = None if case.rations is None else case.rations - meal.eaten
    return case.but(party=party, rations=rations, legs=trek.next_legs(case)), day


def _todays_scene(case: Case, rng: np.random.Generator, real: RealDice) -> Scene:
    leg = case.legs[0]
    if real.weather:
        return leg.scene.but(weather=real.weather)
    scenes, chances = zip(*leg.scenes, strict=True)
    if len(scenes) > 1 and real.successes:
        raise InputError("Weather: successes depend on it, so pick the weather that they were rolled under.")
    scene: Scene = scenes[rng.choice(len(scenes), p=chances)]
    return scene
