"""Alternity as analysis sees it: what can vary, what can be measured, and what would help."""

import math
from collections.abc import Hashable, Iterator, Sequence
from typing import ClassVar, Self, final

from pydantic import Field, model_validator

from survival_core.alternity import advancement, readings
from survival_core.alternity.adaptability import Adaptation, adapt
from survival_core.alternity.axes import HeroAxes
from survival_core.alternity.checks import MAX_LAST_RESORT, Check, check
from survival_core.alternity.dice import Grade, situation_die
from survival_core.alternity.foraging import Forage, best_leader, forage
from survival_core.alternity.models import Hero, Leg, Scene
from survival_core.alternity.routes import RouteOdds, route
from survival_core.alternity.rules import STANDARD, Rules
from survival_core.common import case
from survival_core.common.case import YES_NO, Axis, Change, Metric, numbers, signed
from survival_core.common.model import MAX_DEPENDANTS, MAX_PARTY, MAX_STOCK


@final
class Case(case.Case):
    ladder: ClassVar = range(-8, 11)
    stock: ClassVar = "supplies"
    sets_out_with: ClassVar = ("party", "supplies", "dependants", "guide")

    party: tuple[Hero, ...] = Field(min_length=1, max_length=MAX_PARTY, fail_fast=True, title="Roster")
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
        description="People who must be provided for and never roll.",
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
        description="In person-days. One covers one person for a day on which foraging doesn't.",
    )
    settled: tuple[int, ...] = Field(default=(), exclude=True, fail_fast=True)
    """The places of those who have already had an Amazing result on the first leg."""

    @model_validator(mode="after")
    def _guide_is_in_the_party(self) -> Self:
        if self.guide is not None and self.guide >= len(self.party):
            raise ValueError("Guide must be on the roster")
        return self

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
        return route(
            self.party, self.legs, self.dependants, self.guide, settled=self.settled, rules=self.rules
        )

    def on_leg(self, place: int) -> "Case":
        return self.unchecked(scene=self.legs[place].scene, assist=False, last_resort=0, legs=())

    def readings(self) -> set[str]:
        if self.legs:
            return readings.of_route(self.party, self.legs, self.guide is not None, self.rules)
        return readings.of_foraging(self.party, self.scene, self.assist, self.rules)

    def alone(self, member: int) -> "Case":
        return self.unchecked(
            party=(self.party[member],), dependants=0, assist=False, guide=None, supplies=0, settled=()
        )

    def as_group(self) -> "Case":
        return self if len(self.party) == 1 else self.unchecked(last_resort=0)

    def with_members(self, places: Sequence[int]) -> "Case":
        guide = places.index(self.guide) if self.guide is not None and self.guide in places else None
        settled = tuple(new for new, old in enumerate(places) if old in self.settled)
        return super().with_members(places).unchecked(guide=guide, settled=settled)

    def terrains_known(self, member: int) -> Iterator[str]:
        yield from (*self.party[member].training, *self.party[member].studies)

    def forgetting(self, terrain: str) -> "Case":
        return self.with_each(lambda hero: hero.forgetting(terrain))

    def without_logs(self, keeping: str | None = None) -> "Case":
        return self.with_each(lambda hero: hero.without_logs(keeping))

    def difficulty(self) -> int:
        return self.check().step or 0

    def regime(self) -> Hashable:
        return self.check().score

    def name_difficulty(self, difficulty: int) -> str:
        return f"{signed(difficulty)} ({situation_die(difficulty)})"

    def name_roll(self) -> str:
        roll = self.check()
        return "no check" if roll.step is None else f"score {roll.score} at {signed(roll.step)} steps"

    def own_axes(self) -> list[Axis["Case"]]:
        heroes = HeroAxes(self, self.party, self.scene, self.rules)
        return [
            *heroes.abilities(),
            self.option_axis("last_resort", numbers(range(MAX_LAST_RESORT + 1))),
            self.option_axis("dependants", numbers([0, 1, 2, 4, 6, 7, 10, 15, 20, self.dependants])),
            self.option_axis("assist", YES_NO),
            heroes.fatigue(),
            heroes.stage(),
        ]

    def own_factors(self) -> list[Axis["Case"]]:
        fatigue, stage = (axis for axis in self.own_axes() if axis.is_modifier)
        can_check = {
            key: label for key, label in stage.options.items() if key not in ("unstudied", "impossible")
        }
        return [fatigue.over(numbers(range(self.party[0].fatigue_boxes + 1))), stage.over(can_check)]

    def own_metrics(self) -> list[Metric["Case"]]:
        return [
            Metric("success", "Chance of a success", lambda c: c.forage().anyone_reaches(Grade.ORDINARY)),
            Metric("good", "Chance of Good or better", lambda c: c.forage().anyone_reaches(Grade.GOOD)),
            Metric("amazing", "Chance of Amazing", lambda c: c.forage().anyone_reaches(Grade.AMAZING)),
            Metric("all_fed", "Chance that all are provided for", lambda c: c.forage().all_fed),
            Metric("mean_fed", "Mean people provided for", lambda c: c.forage().fed.mean, is_chance=False),
            Metric(
                "days_to_mastery",
                "Mean days to mastery",
                lambda c: math.inf if (days := c.adapt(1).mean_days) is None else days,
                span="study",
                given="mastery",
                is_chance=False,
                more_is_better=False,
            ),
            Metric("mastery", "Chance of mastery at all", lambda c: c.adapt(1).mastery_chance, span="study"),
            Metric("no_short_day", "Chance of no short day", lambda c: c.route().short_days[0], span="route"),
            Metric(
                "supplies",
                f"Person-days of supplies for {self.safety:.0%} safety",
                lambda c: c.route().supplies.quantile(c.safety),
                span="route",
                is_chance=False,
                more_is_better=False,
            ),
            Metric(
                "supplies_last",
                "Chance that the supplies last",
                lambda c: c.route().supplies.at_most(c.supplies),
                span="route",
            ),
            Metric(
                "exhausted",
                "Chance that anyone is exhausted",
                lambda c: c.route().exhausted,
                span="route",
                more_is_better=False,
            ),
        ]

    def changes(self) -> list[Change["Case"]]:
        party, rules = self.party, self.rules
        scenes = [leg.scene for leg in self.legs] or [self.scene]
        alien = {scene.terrain for scene in scenes if scene.world == "alien"}
        each = " each" if len(party) > 1 else ""
        for_heroes = [
            Change[Case]("broad", "The broad skill", lambda c: c.with_everyone(trained=True)),
            Change[Case](
                "rank", f"A Survival rank more{each}", lambda c: c.with_each(advancement.train_survival)
            ),
            Change[Case]("fatigue", "Rest off the fatigue", lambda c: c.with_everyone(fatigue=0)),
            Change[Case](
                "study",
                "Study to the next step",
                lambda c: c.with_each(lambda hero: advancement.study_a_step(hero, alien, rules)),
            ),
        ]
        found = [change for change in for_heroes if change.apply(self) != self]
        if self.legs:
            return [*found, *self._travel_changes(each)]
        if len(party) == 1 and self.last_resort < MAX_LAST_RESORT:
            found.append(
                Change("luck", "A Last Resort point", lambda c: c.unchecked(last_resort=c.last_resort + 1))
            )
        return [*found, *self._gathering_changes()]

    def _gathering_changes(self) -> list[Change["Case"]]:
        if len(self.party) == 1:
            return []
        found = (
            [Change[Case]("way", "Everyone forages", lambda c: c.unchecked(assist=False))]
            if self.assist
            else []
        )
        best = best_leader(self.party, self.scene, self.dependants, rules=self.rules)
        if best is not None and (best or not self.assist):
            label = f"{self.party[best].called(best)} leads, with help"
            found.append(Change("way", label, lambda c: c.led_by(best).unchecked(assist=True)))
        return found

    def _travel_changes(self, each: str) -> list[Change["Case"]]:
        def guided_by(guide: int | None) -> Change[Case]:
            label = "No guide" if guide is None else f"{self.party[guide].called(guide)} guides"
            return Change("guide", label, lambda c: c.unchecked(guide=guide))

        def train_guide(case: Case) -> Case:
            party = [
                advancement.train(h, "trailblazing_rank") if i == case.guide else h
                for i, h in enumerate(case.party)
            ]
            return case.unchecked(party=tuple(party))

        found = [
            Change[Case](
                "endurance",
                f"An endurance rank more{each}",
                lambda c: c.with_each(lambda hero: advancement.train(hero, "endurance_rank")),
            )
        ]
        guides = [self.guide, None, *range(len(self.party))]
        best = min(guides, key=lambda guide: round(self.unchecked(guide=guide).route().exhausted, 12))
        if best != self.guide:
            found.append(guided_by(best))
        if self.guide is not None:
            found.append(Change("trailblazing", "A Trailblazing rank more", train_guide))
        return found
