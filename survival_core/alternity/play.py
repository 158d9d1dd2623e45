"""Playing a route one day at a time: the guide, the march, foraging and the supplies."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple, Self, cast

import numpy as np
from pydantic import Field, model_validator

from survival_core.alternity.case import Case
from survival_core.alternity.checks import check, provides
from survival_core.alternity.dice import Grade
from survival_core.alternity.models import Hero, Scene, Tally, World
from survival_core.alternity.roll import Roll, real_or_rolled, roll
from survival_core.alternity.study import can_study, log_day, study_check, take_back
from survival_core.alternity.trailblazing import FATIGUE_COST, Marcher, guide_check, trail_steps
from survival_core.common import trek
from survival_core.common.case import C
from survival_core.common.events import MAX_LOGGED_DAYS
from survival_core.common.model import (
    MAX_DEPENDANTS,
    MAX_PARTY,
    MAX_STOCK,
    Character,
    InputError,
    Model,
    check_range,
    new_field,
)


class RealDice(NamedTuple):
    """Whatever was rolled at the table, by index in the party."""

    guide: Grade | None = None
    fatigue: Mapping[int, int] = {}
    """The points that a hero's checks cost in all."""
    survival: Mapping[int, Grade] = {}
    study: Mapping[int, Grade] = {}
    seeds: Mapping[tuple[int, str], int] = {}
    """For each "guide", "study" or "check" that a player has rolled in the app: what gives the same dice."""


NO_REAL_DICE = RealDice()


class Dice(Model):
    """Each roll of a day. A hero who had no Survival check to make has None."""

    guide: Roll | None
    marches: tuple[tuple[Roll, ...], ...] = Field(max_length=MAX_PARTY, fail_fast=True)
    survival: tuple[Roll | None, ...] = Field(max_length=MAX_PARTY, fail_fast=True)
    study: tuple[Roll, ...] = new_field((), max_length=MAX_PARTY, fail_fast=True)


class Lesson(NamedTuple):
    """One hero's study check."""

    member: trek.MemberIndex
    grade: Grade
    gained: Tally
    successes: Tally
    """In all, afterwards."""


class Day(trek.Day):
    guide: tuple[trek.MemberIndex, Grade] | None
    fatigue: tuple[int, ...] = Field(max_length=MAX_PARTY, fail_fast=True)
    """The points that each hero gained. The night takes them off again."""
    exhausted: tuple[trek.MemberIndex, ...] = Field(max_length=MAX_PARTY, fail_fast=True)
    settled: tuple[trek.MemberIndex, ...] = Field(max_length=MAX_PARTY, fail_fast=True)
    """Those who have had an Amazing result on this leg, today or before."""
    provided_for: int
    mouths: int
    went_without: tuple[trek.MemberIndex, ...] = Field(max_length=MAX_PARTY, fail_fast=True)
    dependants_without: int = Field(ge=0, le=MAX_DEPENDANTS)
    dice: Dice | None = None
    world: World | None = new_field(None)
    """None in a log from before this was kept."""
    slept_off: tuple[Annotated[int, Field(ge=0)], ...] = new_field((), max_length=MAX_PARTY, fail_fast=True)
    """The fatigue that each hero had brought, if the night cleared any."""
    lessons: tuple[Lesson, ...] = new_field((), max_length=MAX_PARTY, fail_fast=True)

    @model_validator(mode="after")
    def _members_exist(self) -> Self:
        size, guide = len(self.fatigue), self.guide[:1] if self.guide else ()
        lengths = {
            len(self.members) or size,
            len(self.slept_off) or size,
            *([len(self.dice.marches), len(self.dice.survival)] if self.dice else []),
        }
        if max(
            [
                *guide,
                *self.exhausted,
                *self.settled,
                *self.went_without,
                *(each.member for each in self.lessons),
            ],
            default=-1,
        ) >= size or lengths != {size}:
            raise ValueError("A logged day names somebody who wasn't there")
        return self

    def without_dice(self) -> Self:
        return self.but(dice=None)

    def taken_off(self, member: Character) -> Character:
        if not isinstance(member, Hero) or member.id not in self.members:
            return member
        index = self.members.index(member.id)
        hero = member.harmed(0, self.slept_off[index]) if self.slept_off else member
        for lesson in (each for each in self.lessons if each.member == index):
            hero = hero.with_study(
                self.terrain, take_back(hero.study(self.terrain), lesson.grade, lesson.gained)
            )
        return hero


class Trek(trek.Trek):
    party: tuple[Hero, ...] = Field(min_length=1, max_length=MAX_PARTY, fail_fast=True)
    supplies: int = Field(ge=0, le=MAX_STOCK)
    dependants: int = Field(ge=0, le=MAX_DEPENDANTS)
    guide: trek.MemberIndex | None
    days: tuple[Day, ...] = Field(default=(), max_length=MAX_LOGGED_DAYS, fail_fast=True)

    def on_today(self, case: C, is_same_leg: bool) -> C:
        """An Amazing result ends with its leg, or if the leg's terrain or world is changed."""
        if not self.days:
            return case
        day, scene = self.days[-1], cast(Scene, case.legs[0].scene)
        if (
            not (is_same_leg or day.is_camp)
            or scene.terrain != day.terrain
            or day.world not in (None, scene.world)
        ):
            return case
        settled = [member for index, member in enumerate(day.members) if index in day.settled]
        return case.unchecked(
            settled=tuple(index for index, hero in enumerate(case.party) if hero.id in settled)
        )

    def dependants_without(self) -> list[int]:
        """For each dependant who went without on the last day, their days in a row. The same go first."""
        streaks: list[int] = []
        for day in self.days:
            streaks = [
                days + 1 for days in [*streaks, *[0] * day.dependants_without][: day.dependants_without]
            ]
        return streaks

    def days_without(self) -> dict[int, int]:
        """By id, for each hero who went without on the last day: how many days in a row they have."""
        streaks: dict[int, int] = {}
        for day in self.days:
            hungry = (day.members[index] for index in day.went_without)
            streaks = {member: streaks.get(member, 0) + 1 for member in hungry}
        return streaks


def students(case: Case) -> list[int]:
    """The indexes of those who have a study check to make on the route's first day."""
    scene = case.legs[0].scene
    return [
        index
        for index in case.studying
        if scene.world == "alien" and can_study(case.party[index], scene, case.rules)
    ]


def after_study(case: Case, grades: Mapping[int, Grade]) -> Case:
    """With each result on its hero's record."""
    terrain, party = case.legs[0].scene.terrain, list(case.party)
    for index, grade in grades.items():
        party[index] = party[index].with_study(
            terrain, log_day(party[index].study(terrain), grade, case.rules)
        )
    return case.unchecked(party=tuple(party))


def foragers(case: Case) -> list[int]:
    """The indexes of those who have a Survival check to make on the route's first day."""
    checks = case.on_leg(0).forage().checks
    return [index for index, each in enumerate(checks) if not each.reason and index not in case.settled]


def still_settled(case: Case) -> list[int]:
    """An earlier Amazing result gives nothing where no check is possible."""
    scene = case.legs[0].scene
    return [index for index in case.settled if not check(case.party[index], scene, rules=case.rules).reason]


def play_day(
    case: Case, rng: np.random.Generator, real: RealDice = NO_REAL_DICE, camp: bool = False
) -> tuple[Case, Day]:
    """Play the first day of `case.legs`. Gives the case as it is next morning, and what happened.

    A `camp` covers no ground, and has no guide's check and no fatigue checks.
    """
    if not case.legs:
        raise InputError("There is no day left to play.")
    scene, rules, amazing = case.legs[0].scene, case.rules, still_settled(case)

    def dice_of(index: int, kind: str) -> np.random.Generator:
        return np.random.default_rng(real.seeds.get((index, kind), rng))

    study = {
        index: real_or_rolled(
            case.party[index].called(index),
            study_check(case.party[index], scene, rules=rules),
            real.study.get(index),
            dice_of(index, "study"),
        )
        for index in students(case)
    }
    case = after_study(
        case.unchecked(settled=tuple(amazing)), {index: each.grade for index, each in study.items()}
    )
    party, trail = case.party, None
    if camp:
        scene, real = scene.unchecked(fatigue_checks=0), real._replace(fatigue={})
    elif case.guide is not None:
        guide = party[case.guide]
        trail = real_or_rolled(
            guide.called(case.guide),
            guide_check(guide, scene, rules=rules),
            real.guide,
            dice_of(case.guide, "guide"),
        )
    steps = trail_steps(trail.grade, scene, rules) if trail else 0
    marches = [_march(hero, scene, steps, rng, real.fatigue.get(index)) for index, hero in enumerate(party)]

    rolls = {
        index: real_or_rolled(
            party[index].called(index),
            check(party[index], scene, rules=rules),
            real.survival.get(index),
            dice_of(index, "check"),
        )
        for index in foragers(case)
    }
    grades = dict.fromkeys(amazing, Grade.AMAZING) | {index: each.grade for index, each in rolls.items()}
    found = [provides(grades.get(index, Grade.FAILURE), rules) for index in range(len(party))]
    provided_for = min(case.headcount, sum(found))
    eaten = min(case.supplies, case.headcount - provided_for)
    in_line = sorted(range(len(party)), key=lambda index: not found[index])
    went_without = in_line[provided_for + eaten :]

    rested = case.rested()
    checks = [*study.items(), *rolls.items(), *([(case.guide, trail)] if trail else [])]
    day = Day(
        terrain=scene.terrain,
        world=scene.world,
        slept_off=() if rested == case else tuple(hero.fatigue for hero in party),
        eaten=eaten,
        is_camp=camp,
        on_real_dice=tuple(sorted({cast(int, index) for index, each in checks if each.is_real})),
        lessons=tuple(
            Lesson(
                index, *party[index].study(scene.terrain).log[-1], party[index].study(scene.terrain).successes
            )
            for index in study
        ),
        guide=(case.guide, trail.grade) if trail and case.guide is not None else None,
        fatigue=tuple(points - hero.fatigue for hero, (points, _) in zip(party, marches, strict=True)),
        exhausted=tuple(
            index for index, (points, _) in enumerate(marches) if points == party[index].fatigue_boxes
        ),
        settled=tuple(sorted(index for index, grade in grades.items() if grade is Grade.AMAZING)),
        provided_for=provided_for,
        mouths=case.headcount,
        went_without=tuple(went_without),
        dependants_without=case.headcount - provided_for - eaten - len(went_without),
        dice=Dice(
            guide=trail,
            marches=tuple(each for _, each in marches),
            survival=tuple(map(rolls.get, range(len(party)))),
            study=tuple(study.values()),
        ),
    )
    settled = day.settled if camp or case.legs[0].days > 1 else ()
    legs = case.legs if camp else trek.next_legs(case)
    return rested.but(supplies=case.supplies - eaten, settled=settled, legs=legs), day


def check_fatigue(name: str, points: int, scene: Scene) -> None:
    check_range(f"{name}'s fatigue gained", points, 0, max(FATIGUE_COST.values()) * scene.fatigue_checks)


def _march(
    hero: Hero, scene: Scene, steps: int, rng: np.random.Generator, real_points: int | None
) -> tuple[int, tuple[Roll, ...]]:
    """A hero's fatigue at the day's end, and the checks behind it."""
    if real_points is not None:
        check_fatigue(hero.name or "A hero", real_points, scene)
        return min(hero.fatigue_boxes, hero.fatigue + real_points), ()
    marcher, points, rolls = Marcher.of(hero, scene, steps), hero.fatigue, list[Roll]()
    while len(rolls) < scene.fatigue_checks and points < hero.fatigue_boxes:
        rolls.append(roll(marcher.check(len(rolls), points), rng))
        points = min(hero.fatigue_boxes, points + FATIGUE_COST.get(rolls[-1].grade, 0))
    return points, tuple(rolls)
