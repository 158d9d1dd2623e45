"""Shadowrun as analysis sees it: what can vary, what can be measured, and what would help."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any, ClassVar, final

from survival_core.common.axes import YES_NO, Axis, numbers, signed
from survival_core.common.levers import Behind, Lever
from survival_core.common.metrics import Metric
from survival_core.common.rulebook import Reads
from survival_core.common.words import count
from survival_core.shadowrun import reads, remedies
from survival_core.shadowrun.lead import as_it_tests, leader_first
from survival_core.shadowrun.models import TRACK
from survival_core.shadowrun.routes import days_to_collapse, shortcuts, stays
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.situation import Situation
from survival_core.shadowrun.target import LOWEST_BODY


@final
class Case(Situation):
    ladder: ClassVar = range(21)
    stock: ClassVar = "rations"
    step_kinds: ClassVar = remedies.KINDS
    days_aim: ClassVar = "no_harm"
    sets_out_with: ClassVar = ("party", "rations")
    main_metrics: ClassVar = ("success", "no_harm", "standing_after", "days_to_collapse")
    questions: ClassVar = ("safe_percent", "stay_days", "at_least")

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
            Metric(
                "success",
                "Chance of a success",
                lambda c: c.test().successes.at_least(1),
                beside="standing_after",
            ),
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
                lambda c: c.test().stun.mean / len(leader_first(c.party)),
                is_chance=False,
                more_is_better=False,
                odds="no_harm",
            ),
            Metric(
                "standing_after",
                f"Chance of standing after {count(self.stay_days, 'day')}",
                lambda c: stays.standing_after(c.party, c.scene, c.stay_days, c.rules),
                span="days",
                settings=("stay_days",),
            ),
            Metric(
                "days_to_collapse",
                "Mean days to collapse",
                lambda c: days_to_collapse(c.party[0], c.scene, rules=c.rules),
                span="stay",
                odds="standing_after",
                is_chance=False,
            ),
            Metric(
                "standing",
                "Chance that all get through",
                lambda c: c.route().standing[-1],
                span="route",
                meaning="Getting through means that nobody collapses.",
                footing=lambda c: shortcuts.footing(c.spells(), c.together, c.rules),
                bounds=lambda c: shortcuts.bounds(c.spells(), c.together, c.rules),
            ),
        ]

    def levers(self, metric: Metric["Case"], behind: Behind) -> list[Lever["Case"]]:
        return remedies.levers(self, behind)

    def rules_read(self, metric: Metric["Case"]) -> Reads:
        party = self.party[:1] if metric.span == "stay" else as_it_tests(self.party)
        return reads.of_test(party, self.scene, self.rules, day_after_day=metric.span != "day")

    def is_orderly(self) -> bool:
        return self.rules.is_orderly


def _with_physical(case: Case, boxes: int | None) -> Case:
    """Overflow goes with a full track."""
    if boxes is None:
        return case
    return (
        case.with_everyone(physical=boxes)
        if boxes == TRACK
        else case.with_everyone(physical=boxes, overflow=0)
    )
