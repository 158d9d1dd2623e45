"""Playing a route one day at a time: the weather, the test, the Stun and the rations."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple, Self, cast, get_args

import numpy as np
from pydantic import Field, model_validator

from survival_core.common import trek
from survival_core.common.case import C
from survival_core.common.events import MAX_LOGGED_DAYS, WeatherSet
from survival_core.common.model import MAX_PARTY, MAX_STOCK, Character, InputError, new_field
from survival_core.shadowrun import provisions
from survival_core.shadowrun.case import Case
from survival_core.shadowrun.lead import living
from survival_core.shadowrun.models import Leg, Runner, Scene, Weather
from survival_core.shadowrun.roll import Roll, next_morning, roll
from survival_core.shadowrun.survival import SurvivalTest, group_test


class RealDice(NamedTuple):
    """Whatever was rolled at the table."""

    weather: Weather | None = None
    successes: Mapping[int, int] = {}
    """Each roller's own, before a helper's are halved, by index in the party."""
    exposure: Mapping[int, int] = {}
    """The dice alone, by the index of whoever tests alone, or 0 for the party."""
    seeds: Mapping[int, int] = {}
    """For each player who has rolled in the app beforehand: what gives the same dice again."""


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
    carried: tuple[trek.MemberIndex, ...] = new_field((), max_length=MAX_PARTY, fail_fast=True)
    was_foreseen: bool = new_field(False)
    """Whether its weather was known that morning."""

    @model_validator(mode="after")
    def _members_exist(self) -> Self:
        indexes = [*self.collapsed, *self.died, *self.carried]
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
    days: tuple[Day, ...] = Field(default=(), max_length=MAX_LOGGED_DAYS, fail_fast=True)
    drawn: Weather | None = new_field(None)

    @model_validator(mode="after")
    def _weather_exists(self) -> Self:
        if any(
            isinstance(each, WeatherSet) and each.weather not in get_args(Weather) for each in self.events
        ):
            raise ValueError("The log has weather that doesn't exist")
        return self

    def on_today(self, case: C, is_same_leg: bool) -> C:
        """Weather that was drawn counts only while the leg can still have it."""
        odds = cast(Leg, case.legs[0]).weather_odds or {}
        by_the_gm = [each.weather for each in self.todays_events if isinstance(each, WeatherSet)]
        drawn = self.drawn if self.drawn and odds.get(self.drawn) else None
        return case.unchecked(todays_weather=by_the_gm[-1] if by_the_gm else drawn)

    def a_day_shorter(self) -> Self:
        return (
            super().a_day_shorter().but(drawn=self.days[-1].weather if self.days[-1].was_foreseen else None)
        )


def todays_scenes(case: Case, camp: bool = False) -> list[tuple[Scene, float]]:
    """Today's scene under each weather that it may have, with its chance."""
    leg = case.legs[0].in_weather(case.todays_weather) if case.todays_weather else case.legs[0]
    if camp:
        return [(scene.unchecked(exertion=0), chance) for scene, chance in leg.scenes]
    return [(scene.carrying() if _carried(case) else scene, chance) for scene, chance in leg.scenes]


def draw_weather(case: Case, rng: np.random.Generator) -> Weather | None:
    """None unless today's is still to be drawn."""
    if not case.legs or reaches_a_haven(case) or len(scenes := todays_scenes(case)) == 1:
        return None
    return scenes[rng.choice(len(scenes), p=[chance for _, chance in scenes])][0].weather


def todays_tests(case: Case, scene: Scene) -> dict[int, SurvivalTest]:
    """Each test that the route's first day calls for under one weather, by its first member's index."""
    party, test = (
        case.on_leg(0).party,
        partial(group_test, scene=scene, karma_rerolls=case.daily_karma, rules=case.rules),
    )
    if reaches_a_haven(case):
        return {}
    if case.together and _anyone_stands(case):
        return {0: test(party)}
    return {index: test([party[index]]) for index in living(party)}


def reaches_a_haven(case: Case) -> bool:
    """Today. Anyone who is standing brings the collapsed in."""
    return case.legs[0].haven and _anyone_stands(case)


def in_camp(case: Case) -> Case:
    """A camp is no haven, even on a leg that is one."""
    return case.unchecked(legs=(case.legs[0].unchecked(haven=False),))


def _carried(case: Case) -> tuple[int, ...]:
    fallen = tuple(index for index in living(case.party) if case.party[index].collapsed)
    return fallen if _anyone_stands(case) else ()


def _anyone_stands(case: Case) -> bool:
    return not all(runner.collapsed for runner in case.party)


def play_day(
    case: Case, rng: np.random.Generator, real: RealDice = NO_REAL_DICE, camp: bool = False
) -> tuple[Case, Day]:
    """Play the first day of `case.legs`. Gives the case as it is next morning, and what happened.

    A `camp` covers no ground and has no exertion.
    """
    if not case.legs:
        raise InputError("There is no day left to play.")
    legs_ahead, was_foreseen = case.legs if camp else trek.next_legs(case), case.todays_weather is not None
    if camp:
        case = in_camp(case)
    leg, scene = case.legs[0], _todays_scene(case, rng, real, camp)
    meal = provisions.one_day(case.party, 0, leg, case.rations, case.when_out)
    rests = reaches_a_haven(case)
    party = [runner.but(stun=0) if rests and not runner.dead else runner for runner in case.party]
    rolls = []
    for first, test in todays_tests(case, scene).items():
        successes = {index - first: each for index, each in real.successes.items()}
        seeds = [real.seeds.get(first + index, rng) for index in range(len(test.party))]
        outcome = roll(test, rng, successes, real.exposure.get(first), [*map(np.random.default_rng, seeds)])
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
        is_camp=camp,
        on_real_dice=tuple(
            first + hand.member for first, each in rolls for hand in each.hands if not hand.throws
        ),
        carried=() if camp or rests else _carried(case),
        was_foreseen=was_foreseen,
    )
    rations = None if case.rations is None else case.rations - meal.eaten
    return case.but(party=party, rations=rations, legs=legs_ahead, todays_weather=None), day


def _todays_scene(case: Case, rng: np.random.Generator, real: RealDice, camp: bool) -> Scene:
    if real.successes and not real.weather and len(todays_scenes(case)) > 1:
        raise InputError("Weather: successes depend on it, so settle today's weather first.")
    weather = real.weather or draw_weather(case, rng) or case.todays_weather
    return todays_scenes(case.unchecked(todays_weather=weather), camp)[0][0]
