"""Alternity as sweeps see it: what can vary, and what can be measured."""

import math
from collections.abc import Hashable

from survival_core.alternity.axes import HeroAxes
from survival_core.alternity.checks import MAX_LAST_RESORT
from survival_core.alternity.dice import Grade, situation_die
from survival_core.alternity.situation import S
from survival_core.common.axes import YES_NO, Axis, numbers, signed
from survival_core.common.distribution import complement
from survival_core.common.metrics import Metric
from survival_core.common.rulebook import Reads
from survival_core.common.shared_axes import option_axis, with_shared_axes, with_yes_no_fields
from survival_core.common.sweepable import Sweepable
from survival_core.common.words import count


class Sweeps(Sweepable[S]):
    difficulties = range(-8, 11)
    main_metrics = ("success", "good", "provided_throughout", "days_to_mastery")

    def difficulty(self) -> int:
        return self.case.check().step or 0

    def beyond_difficulty(self) -> Hashable:
        return self.case.check().score

    def name_difficulty(self, difficulty: int) -> str:
        return f"{signed(difficulty)} ({situation_die(difficulty)})"

    def name_skill(self, metric: Metric[S]) -> str:
        hero, is_study = self.case.party[0], metric.span == "study"
        rank = f"Adaptability {hero.adaptability_rank}" if is_study else f"Survival {self.case.check().rank}"
        return f"CON {hero.con}, {rank if hero.trained else 'untrained'}"

    def axes(self) -> list[Axis[S]]:
        return with_shared_axes(self.case, self._own_axes())

    def _own_axes(self) -> list[Axis[S]]:
        heroes = HeroAxes(self.case, self.case.party, self.case.scene, self.case.rules)
        axes = [
            *heroes.abilities(),
            option_axis(self.case, "last_resort", numbers(range(MAX_LAST_RESORT + 1))),
            option_axis(
                self.case, "dependants", numbers([0, 1, 2, 4, 6, 7, 10, 15, 20, self.case.dependants])
            ),
            option_axis(self.case, "assist", YES_NO),
            heroes.fatigue(),
            heroes.stage(),
        ]
        return with_yes_no_fields(self.case, axes)

    def modifiers(self) -> list[Axis[S]]:
        fatigue, stage, *others = (axis for axis in self._own_axes() if axis.is_modifier)
        can_check = {
            key: label for key, label in stage.options.items() if key not in ("unstudied", "impossible")
        }
        return [
            fatigue.over(numbers(range(self.case.party[0].fatigue_boxes + 1))),
            stage.over(can_check),
            *others,
        ]

    def metrics(self) -> list[Metric[S]]:
        return [
            Metric("success", "Chance of a success", lambda c: c.forage().anyone_reaches(Grade.ORDINARY)),
            Metric("good", "Chance of Good or better", lambda c: c.forage().anyone_reaches(Grade.GOOD)),
            Metric("amazing", "Chance of Amazing", lambda c: c.forage().anyone_reaches(Grade.AMAZING)),
            Metric("all_fed", "Chance that everyone is fed", lambda c: c.forage().all_fed),
            Metric(
                "mean_fed",
                "Average people fed",
                lambda c: c.forage().fed.mean,
                is_chance=False,
                similar_chance="all_fed",
            ),
            Metric(
                "provided_throughout",
                f"Chance of living off the land for {count(self.case.stay_days, 'day')}",
                lambda c: c.staying().route().never_short,
                span="days",
                settings=("stay_days",),
            ),
            Metric(
                "days_to_mastery",
                "Average days to mastery",
                lambda c: math.inf if (days := c.adapt(1).mean_days) is None else days,
                span="study",
                skill="adaptability_rank",
                given="mastery",
                similar_chance="mastered_by",
                is_chance=False,
                more_is_better=False,
            ),
            Metric(
                "mastered_by",
                f"Chance of mastery by day {self.case.study_days}",
                lambda c: c.adapt(c.study_days).mastered_by[-1],
                span="study",
                skill="adaptability_rank",
                settings=("study_days",),
            ),
            Metric(
                "mastery",
                "Chance of ever mastering it",
                lambda c: c.adapt(1).mastery_chance,
                span="study",
                skill="adaptability_rank",
            ),
            Metric(
                "gets_through",
                "Chance that nobody is hungry or exhausted",
                lambda c: c.forecast().through,
                span="route",
            ),
            Metric(
                "no_short_day",
                "Chance of needing no supplies",
                lambda c: c.route().never_short,
                span="route",
            ),
            Metric(
                "supplies",
                f"Supplies to pack for {self.case.safety:.0%} safety",
                lambda c: c.forecast().to_pack,
                span="route",
                is_chance=False,
                more_is_better=False,
            ),
            Metric(
                "supplies_last",
                "Chance that the supplies last",
                lambda c: c.forecast().supplies_last,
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

    def rules_read(self, metric: Metric[S]) -> Reads:
        """Only what can be left out is listed, so a new table is taken to matter."""
        scene, rules, is_study = self.case.scene, self.case.rules, metric.span == "study"
        matters = dict.fromkeys(rules.tables, True) | {
            "terrain": False,
            "trailblazing": False,
            "challenge": is_study,
            "adaptability": is_study or scene.world == "alien",
            "feeds": not is_study,
            "assist": self.case.assist and metric.span == "day",
        }
        others = {rules.terrain_path(scene.terrain), *rules.paths(*filter(matters.get, matters))}
        switches = dict.fromkeys(rules.switches(), True) | {
            **dict.fromkeys(["flat_successes", "failure_limit", "terrain_affects_study"], is_study),
            "terrain_affects_trailblazing": False,
            "lasting_fatigue": any(hero.fatigue for hero in self.case.party),
        }
        others |= {(name,) for name in filter(switches.get, switches)}
        return Reads(frozenset(("modifiers", name) for name in scene.modifiers), frozenset(others))
