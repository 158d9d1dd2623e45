"""Shadowrun as sweeps see it: what can vary, and what can be measured."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any

from survival_core.common.axes import YES_NO, Axis, numbers, signed
from survival_core.common.distribution import ROUNDING, complement
from survival_core.common.metrics import Metric
from survival_core.common.rulebook import Reads
from survival_core.common.shared_axes import (
    member_axis,
    option_axis,
    scene_axis,
    with_shared_axes,
    with_yes_no_fields,
)
from survival_core.common.sweepable import Sweepable
from survival_core.common.words import count
from survival_core.shadowrun import dependencies
from survival_core.shadowrun.lead import as_it_tests, leader_first
from survival_core.shadowrun.models import TRACK
from survival_core.shadowrun.routes import days_to_collapse, shortcuts, stays
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.situation import S
from survival_core.shadowrun.target import LOWEST_BODY


class Sweeps(Sweepable[S]):
    difficulties = range(21)
    main_metrics = ("success", "no_harm", "standing_after", "days_to_collapse")

    def difficulty(self) -> int:
        return self.case.test().difficulty

    def beyond_difficulty(self) -> Hashable:
        return self.case.test().exposure

    def name_difficulty(self, difficulty: int) -> str:
        return f"TN {difficulty}"

    def name_skill(self, metric: Metric[S]) -> str:
        runner = self.case.party[self.case.leader]
        return f"Survival {runner.skill}" if runner.skill else f"Willpower {runner.willpower} with no skill"

    def axes(self) -> list[Axis[S]]:
        return with_shared_axes(self.case, self._own_axes())

    def _own_axes(self) -> list[Axis[S]]:
        def rows(table: str) -> dict[str, str]:
            return {key: row.label for key, row in Rules.tables[table].rows.items()}

        up_to_four, boxes = numbers(range(5), signed), numbers(range(TRACK + 1))
        axes = [
            replace(member_axis(self.case, "skill", numbers(range(13))), is_modifier=False),
            replace(member_axis(self.case, "willpower", numbers(range(1, 10))), is_modifier=False),
            member_axis(self.case, "gear", rows("gear")),
            replace(member_axis(self.case, "food", rows("food")), only_adds=False),
            member_axis(self.case, "clothing", up_to_four),
            member_axis(self.case, "body", numbers([1, 5, 6, 12, 13])),
            member_axis(self.case, "stun", boxes),
            replace(member_axis(self.case, "physical", boxes), put=_with_physical),
            replace(scene_axis(self.case, "weather", rows("weather")), only_adds=False),
            replace(scene_axis(self.case, "bad_season", YES_NO), only_adds=False),
            scene_axis(self.case, "climate_control", YES_NO),
            scene_axis(self.case, "exertion", up_to_four),
            scene_axis(self.case, "toxic", numbers([0, 2, 3, 4], signed)),
            option_axis(self.case, "karma_rerolls", numbers(range(4))),
            option_axis(self.case, "daily_karma", numbers(range(4))),
        ]
        return with_yes_no_fields(self.case, axes)

    def modifiers(self) -> list[Axis[S]]:
        wounds = {0: "Unhurt", 1: "Light", 3: "Moderate", 6: "Serious"}
        distinct: dict[str, Mapping[Any, str]] = {
            "food": {key: self.case.rules.label("food", key) for key in ("foraged", "rations", "none")},
            "body": {
                body: self.case.rules.label("body", band).removeprefix("Body ")
                for band, body in LOWEST_BODY.items()
            },
            "stun": wounds,
            "physical": wounds,
        }
        return [
            axis.over(distinct.get(axis.key, axis.options)) for axis in self._own_axes() if axis.is_modifier
        ]

    def metrics(self) -> list[Metric[S]]:
        nobody_dies = Metric[S](
            "nobody_dies",
            "Chance that nobody dies",
            lambda c: complement(c.endings().anyone_dies),
            span="route",
        )
        is_down = self.case.legs and any(each.condition == "collapsed" for each in self.case.party)
        return [
            Metric(
                "success",
                "Chance of a success",
                lambda c: c.test().successes.at_least(1),
                shown_with="standing_after",
            ),
            Metric(
                "at_least",
                f"Chance of {self.case.at_least} or more successes",
                lambda c: c.test().successes.at_least(c.at_least),
                settings=("at_least",),
            ),
            Metric("no_harm", "Chance of no harm", lambda c: c.test().stun[0]),
            Metric(
                "mean_stun",
                "Average Stun each",
                lambda c: c.test().stun.mean / len(leader_first(c.party)),
                is_chance=False,
                more_is_better=False,
                similar_chance="no_harm",
            ),
            Metric(
                "standing_after",
                f"Chance of lasting {count(self.case.stay_days, 'day')}",
                lambda c: _stay(c).standing,
                span="days",
                settings=("stay_days",),
                bounds=lambda c: [(0.0, _stay(c).at_most + ROUNDING)],
            ),
            Metric(
                "days_to_collapse",
                "Average days to collapse",
                lambda c: days_to_collapse(c.party[0], c.scene, karma_rerolls=c.daily_karma, rules=c.rules),
                span="stay",
                similar_chance="standing_after",
                is_chance=False,
            ),
            *([nobody_dies] if is_down else []),
            Metric(
                "standing",
                "Chance that nobody collapses",
                lambda c: c.forecast().through,
                span="route",
                fingerprint=lambda c: shortcuts.fingerprint(c.spells(), c.together, c.rules),
                bounds=lambda c: shortcuts.bounds(c.spells(), c.together, c.rules),
            ),
        ]

    def rules_read(self, metric: Metric[S]) -> Reads:
        party = self.case.party[:1] if metric.span == "stay" else as_it_tests(self.case.party)
        return dependencies.rules_read(
            party, self.case.scene, self.case.rules, day_after_day=metric.span != "day"
        )


def _stay(case: S) -> stays.Stay:
    return stays.stay(case.party, case.scene, case.stay_days, case.daily_karma, case.rules)


def _with_physical(case: S, boxes: int | None) -> S:
    """Overflow goes with a full track."""
    if boxes is None:
        return case
    return (
        case.with_everyone(physical=boxes)
        if boxes == TRACK
        else case.with_everyone(physical=boxes, overflow=0)
    )
