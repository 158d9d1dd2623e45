"""Shadowrun as analysis sees it: what can vary, what can be measured, and what would help."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any, ClassVar, final

from pydantic import Field

from survival_core.common import case
from survival_core.common.case import YES_NO, Axis, Change, Metric, numbers, signed
from survival_core.common.model import MAX_PARTY, MAX_RATING, MAX_STOCK
from survival_core.common.progress import Progress, unwatched
from survival_core.shadowrun import provisions, readings
from survival_core.shadowrun.models import TRACK, Leg, Runner, Scene, WhenOut
from survival_core.shadowrun.routes import RouteOdds, days_to_collapse, route
from survival_core.shadowrun.rules import STANDARD, Rules
from survival_core.shadowrun.survival import SurvivalTest, best_leader, group_test
from survival_core.shadowrun.target import LOWEST_BODY


@final
class Case(case.Case):
    ladder: ClassVar = range(21)
    stock: ClassVar = "rations"
    sets_out_with: ClassVar = ("party", "rations")

    party: tuple[Runner, ...] = Field(min_length=1, max_length=MAX_PARTY, fail_fast=True, title="Roster")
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
    at_least: int = Field(
        default=2,
        ge=1,
        le=MAX_RATING,
        title="Successes wanted",
        description="The k in “at least k successes”.",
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
        description="In person-days. Each day everyone on rations takes one, in roster order. Blank is "
        "plenty.",
    )
    when_out: WhenOut = Field(
        default="foraged", title="When they run out", description="The food of whoever finds no ration left."
    )

    def test(self) -> SurvivalTest:
        rerolls = self.karma_rerolls if len(self.party) == 1 else 0
        return group_test(self.party, self.scene, karma_rerolls=rerolls, rules=self.rules)

    def route(self, progress: Progress = unwatched) -> RouteOdds:
        return route(
            self.party,
            self.legs,
            self.together,
            rations=self.rations,
            when_out=self.when_out,
            rules=self.rules,
            progress=progress,
        )

    def on_leg(self, place: int) -> "Case":
        leg = self.legs[place]
        fed = provisions.one_day(self.party, place, leg, self.rations, self.when_out).party
        return self.unchecked(party=fed, scene=leg.scene, legs=())

    def readings(self) -> set[str]:
        if self.legs:
            return readings.of_route(self.party, self.legs, self.together, self.rations, self.rules)
        return readings.of_test(self.party, self.scene, self.rules)

    def alone(self, member: int) -> "Case":
        return self.unchecked(party=(self.party[member],), together=True, rations=None, when_out="foraged")

    def as_group(self) -> "Case":
        return self if len(self.party) == 1 else self.unchecked(karma_rerolls=0)

    def difficulty(self) -> int:
        return self.test().difficulty

    def regime(self) -> Hashable:
        return self.test().exposure

    def name_difficulty(self, difficulty: int) -> str:
        return f"TN {difficulty}"

    def name_roll(self) -> str:
        return f"TN {target}" if (target := self.test().target) else "no roll"

    def own_axes(self) -> list[Axis["Case"]]:
        def rows(table: str) -> dict[str, str]:
            return {key: row.label for key, row in Rules.tables[table].rows.items()}

        one_to_four, boxes = numbers(range(5), signed), numbers(range(TRACK + 1))
        return [
            replace(self.member_axis("skill", numbers(range(13))), is_modifier=False),
            replace(self.member_axis("willpower", numbers(range(1, 10))), is_modifier=False),
            self.member_axis("gear", rows("gear")),
            replace(self.member_axis("food", rows("food")), only_adds=False),
            self.member_axis("clothing", one_to_four),
            self.member_axis("body", numbers([1, 5, 6, 12, 13])),
            self.member_axis("stun", boxes),
            replace(self.member_axis("physical", boxes), put=_with_physical),
            replace(self.scene_axis("weather", rows("weather")), only_adds=False),
            replace(self.scene_axis("bad_season", YES_NO), only_adds=False),
            self.scene_axis("climate_control", YES_NO),
            self.scene_axis("exertion", one_to_four),
            self.scene_axis("toxic", numbers([0, 2, 3, 4], signed)),
            self.option_axis("karma_rerolls", numbers(range(4))),
        ]

    def own_factors(self) -> list[Axis["Case"]]:
        wounds = {0: "Unhurt", 1: "Light", 3: "Moderate", 6: "Serious"}
        distinct: dict[str, Mapping[Any, str]] = {
            "food": {key: self.rules.label("food", key) for key in ("foraged", "rations", "none")},
            "body": {
                body: self.rules.label("body", band).removeprefix("Body ")
                for band, body in LOWEST_BODY.items()
            },
            "stun": wounds,
            "physical": wounds,
        }
        return [
            axis.over(distinct.get(axis.key, axis.options)) for axis in self.own_axes() if axis.is_modifier
        ]

    def own_metrics(self) -> list[Metric["Case"]]:
        return [
            Metric("success", "Chance of a success", lambda c: c.test().successes.at_least(1)),
            Metric(
                "at_least",
                f"Chance of {self.at_least} or more successes",
                lambda c: c.test().successes.at_least(c.at_least),
                settings=("at_least",),
            ),
            Metric("no_harm", "Chance of no harm", lambda c: c.test().stun[0]),
            Metric(
                "mean_stun",
                "Mean Stun each",
                lambda c: c.test().stun.mean / len(c.party),
                is_chance=False,
                more_is_better=False,
            ),
            Metric(
                "days_to_collapse",
                "Mean days to collapse",
                lambda c: days_to_collapse(c.party[0], c.scene, rules=c.rules),
                span="stay",
                is_chance=False,
            ),
            Metric("standing", "Chance that all get through", lambda c: c.route().standing[-1], span="route"),
        ]

    def changes(self) -> list[Change["Case"]]:
        scenes = [leg.scene for leg in self.legs] or [self.scene]
        gear = {runner.gear for runner in self.party}
        foods = {runner.food for leg in self.legs for runner in leg.feed(self.party)}
        foods = foods or {runner.food for runner in self.party}
        best = best_leader(self.party, scenes[0], rules=self.rules) or 0
        possible: list[tuple[object, Change[Case]]] = [
            (
                best,
                Change(
                    "leader",
                    f"{self.party[best].called(best)} leads",
                    lambda c: c.led_by(best),
                ),
            ),
            (gear != {"full"}, Change("gear", "Full gear", lambda c: c.with_everyone(gear="full"))),
            ("none" in gear, Change("gear", "Partial gear", lambda c: c.with_each(_partly_equipped))),
            (foods != {"rations"} or self.rations is not None, Change("food", "Rations", _on_rations)),
            (
                not all(scene.climate_control for scene in scenes),
                Change("climate", "Heat or cooling", lambda c: c.with_scene(climate_control=True)),
            ),
            (
                any(runner.clothing for runner in self.party),
                Change("clothing", "Proper clothes", lambda c: c.with_everyone(clothing=0)),
            ),
            (
                any(scene.exertion for scene in scenes),
                Change("exertion", "Rest from exertion", lambda c: c.with_scene(exertion=0)),
            ),
            (
                any(runner.stun for runner in self.party),
                Change("stun", "Rest off the Stun first", lambda c: c.with_everyone(stun=0)),
            ),
            (
                self.party[0].skill < MAX_RATING,
                Change(
                    "skill",
                    "A rank more for the leader" if len(self.party) > 1 else "A rank more",
                    _leader_trains,
                ),
            ),
        ]
        return [change for applies, change in possible if applies]


def _with_physical(case: Case, boxes: int | None) -> Case:
    """Overflow goes with a full track."""
    if boxes is None:
        return case
    return (
        case.with_everyone(physical=boxes)
        if boxes == TRACK
        else case.with_everyone(physical=boxes, overflow=0)
    )


def _partly_equipped(runner: Runner) -> Runner:
    return runner.unchecked(gear="partial") if runner.gear == "none" else runner


def _on_rations(case: Case) -> Case:
    return case.with_everyone(food="rations").unchecked(
        rations=None, legs=tuple(leg.unchecked(food=None) for leg in case.legs)
    )


def _leader_trains(case: Case) -> Case:
    leader, *others = case.party
    return case.unchecked(party=(leader.unchecked(skill=min(MAX_RATING, leader.skill + 1)), *others))
