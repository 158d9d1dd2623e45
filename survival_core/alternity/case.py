"""Alternity as analysis sees it: what can vary, what can be measured, and what would help."""

import math
from collections.abc import Hashable
from typing import ClassVar, final

from survival_core.alternity import remedies
from survival_core.alternity.axes import HeroAxes
from survival_core.alternity.checks import MAX_LAST_RESORT
from survival_core.alternity.dice import Grade, situation_die
from survival_core.alternity.situation import Situation
from survival_core.common.axes import YES_NO, Axis, numbers, signed
from survival_core.common.distribution import complement
from survival_core.common.levers import Behind, Lever
from survival_core.common.metrics import Metric
from survival_core.common.rulebook import Reads


@final
class Case(Situation):
    ladder: ClassVar = range(-8, 11)
    stock: ClassVar = "supplies"
    step_kinds: ClassVar = remedies.KINDS
    days_aim: ClassVar = "all_fed"
    sets_out_with: ClassVar = ("party", "supplies", "dependants", "guide")
    main_metrics: ClassVar = ("success", "good", "provided_throughout", "days_to_mastery")
    questions: ClassVar = ("safe_percent", "stay_days", "study_days")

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
            Metric(
                "mean_fed",
                "Mean people provided for",
                lambda c: c.forage().fed.mean,
                is_chance=False,
                odds="all_fed",
            ),
            Metric(
                "provided_throughout",
                f"Chance of no short day in {self.stay_days}",
                lambda c: c.staying().route().short_days[0],
                span="days",
                settings=("stay_days",),
            ),
            Metric(
                "days_to_mastery",
                "Mean days to mastery",
                lambda c: math.inf if (days := c.adapt(1).mean_days) is None else days,
                span="study",
                skill="adaptability_rank",
                given="mastery",
                odds="mastered_by",
                is_chance=False,
                more_is_better=False,
            ),
            Metric(
                "mastered_by",
                f"Chance of mastery by day {self.study_days}",
                lambda c: c.adapt(c.study_days).mastered_by[-1],
                span="study",
                skill="adaptability_rank",
                settings=("study_days",),
            ),
            Metric(
                "mastery",
                "Chance of mastery at all",
                lambda c: c.adapt(1).mastery_chance,
                span="study",
                skill="adaptability_rank",
            ),
            Metric(
                "gets_through",
                "Chance that all get through",
                lambda c: c.route().gets_through(c.supplies),
                meaning="Getting through means that the supplies last and nobody is exhausted.",
                span="route",
            ),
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
                "unexhausted",
                "Chance that nobody is exhausted",
                lambda c: complement(c.route().exhausted),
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

    def levers(self, metric: Metric["Case"], behind: Behind) -> list[Lever["Case"]]:
        return remedies.levers(self, metric, behind)

    def rules_read(self, metric: Metric["Case"]) -> Reads:
        is_study = metric.span == "study"
        tables = {
            "challenge": is_study,
            "adaptability": is_study or self.scene.world == "alien",
            "feeds": not is_study,
            "assist": self.assist and metric.span == "day",
        }
        others = {self.rules.terrain_path(self.scene.terrain), *self.rules.paths(*filter(tables.get, tables))}
        return Reads(frozenset(("modifiers", name) for name in self.scene.modifiers), frozenset(others))

    def is_orderly(self) -> bool:
        return self.rules.is_orderly
