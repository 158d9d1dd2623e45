"""The figures that the Rules page keeps in view: the targets, or for want of any the picked character's."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from survival_core.analysis.targets import Target
from survival_core.common import progress
from survival_core.common.case import Case
from survival_core.common.metrics import Metric
from survival_core.common.rulebook import Rulebook
from survival_core.common.simulation import MARGIN
from survival_core.scenario import Scenario
from survival_core.scenario.edits.targets import in_units
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts.report import Lead, measure_of
from survival_core.ui.visit.visit import Visit

Question = tuple[Case, Metric[Case]]
_NO_SUCH_STAGE = "no such stage"
_SIMULATED = f"simulated to within {100 * MARGIN:.1f} points"


class Reading(NamedTuple):
    value: float
    words: str


class Watched(NamedTuple):
    subject: str
    """Such as "Survival 4, Forest"."""
    conditions: str
    metric: Metric[Case]
    standard: Reading
    now: Reading
    target: Target[Case] | None

    @property
    def is_met(self) -> bool:
        return self.target is not None and not self.target.miss(self.now.value)

    def title(self, number: int) -> str:
        return f"{number}. {self.subject}: {wording.lower_first(wording.briefly(self.metric))}"

    @property
    def wanted(self) -> str:
        ends = (
            (f"{in_units(self.metric, end):,.10g}" for end in (self.target.low, self.target.high))
            if self.target
            else ()
        )
        return "–".join(ends) + ("%" if self.metric.is_chance else "")


def _questions(scenario: Scenario, rules: Rulebook) -> list[Question]:
    campaign = scenario.campaign
    if campaign.targets:
        return [(each.under(rules), each.measured) for each in campaign.targets]
    case = campaign.single().unchecked(rules=rules)
    metrics = case.metrics()
    return [(case, metrics[key]) for key in case.for_sweeps().main_metrics]


def in_words(case: Case, metric: Metric[Case], value: float) -> str:
    given = wording.chance_note(case.metrics()[metric.given].measure(case)) if metric.given else ""
    return _NO_SUCH_STAGE if math.isnan(value) else wording.measured(metric, value) + given


def _readings(visit: Visit, rules: Rulebook) -> list[Reading]:
    questions = _questions(visit.scenario, rules)

    def work() -> list[Reading]:
        found: list[Reading] = []
        with progress.task("Measuring"):
            for case, metric in progress.each(questions):
                value = metric.measure(case)
                found.append(Reading(value, in_words(case, metric, value)))
        return found

    found = visit.remember(tuple((case, metric.key) for case, metric in questions), work)
    gone = [
        index for index, each in enumerate(visit.scenario.campaign.targets) if not each.exists_under(rules)
    ]
    return [Reading(math.nan, _NO_SUCH_STAGE) if index in gone else each for index, each in enumerate(found)]


def figures(visit: Visit) -> list[Watched]:
    campaign, game = visit.scenario.campaign, GAMES[visit.scenario.game]
    rules, found = campaign.case.rules, []
    sides = zip(
        _questions(visit.scenario, rules),
        _readings(visit, rules.baseline()),
        _readings(visit, rules),
        strict=True,
    )
    for index, ((case, metric), standard, now) in enumerate(sides):
        size, target = len(case.party), campaign.targets[index] if campaign.targets else None
        subject = f"{case.party[0].name} in "
        if target:
            skill = case.for_sweeps().name_skill(metric)
            subject = f"{skill[0].upper()}{skill[1:]}, " + (f"party of {size}, " if size > 1 else "")
        conditions = [*game.conditions(case, metric), *([_SIMULATED] if metric.is_simulated(size) else [])]
        terrain = rules.label("terrain", case.scene.terrain)
        found.append(Watched(subject + terrain, ", ".join(conditions), metric, standard, now, target))
    return found


def under(visit: Visit, pinned: Scenario) -> dict[str, str]:
    """The same figures under a pin's rules."""
    readings = _readings(visit, pinned.campaign.case.rules)
    return {
        each.title(number) if each.target else each.metric.label: reading.words
        for number, (each, reading) in enumerate(zip(figures(visit), readings, strict=True), 1)
    }


def sentence(watched: Sequence[Watched]) -> str:
    met = sum(each.is_met for each in watched)
    if not watched[0].target:
        return (
            f"The {wording.lower_first(watched[0].metric.label)} for {watched[0].subject} is "
            f"{watched[0].now.words}."
        )
    if len(watched) == 1:
        return "The target is met." if met else "The target is not met."
    return f"{met} of {len(watched)} targets {'is' if met == 1 else 'are'} met."


def lead(watched: Sequence[Watched], rules: str) -> tuple[Lead, str]:
    """The page's figure, and the note below it. `rules` names those in use."""
    first, met = watched[0], sum(each.is_met for each in watched)
    if watched[1:] and first.target:
        return Lead(
            f"{met} of {len(watched)}", f"targets {'is' if met == 1 else 'are'} met under {rules}"
        ), ""
    if math.isnan(first.now.value):
        return Lead("No figure", f"because {rules} don't have the target's Adaptability stage"), ""
    note = "Make house rules here: every page then uses them."
    if first.standard.words != first.now.words:
        note = f"Under the standard rules it is {first.standard.words}."
    if first.target:
        note = f"Your target is {first.wanted}, which is {'met' if first.is_met else 'not met'}."
    where = f"({first.subject})" if first.target else f"for {first.subject}"
    return measure_of(first.metric, first.now.value, f"{where}, under {rules}"), note


def table(watched: Sequence[Watched]) -> list[Html]:
    if not watched[0].target:  # The first heads the page.
        changed = any(each.standard.words != each.now.words for each in watched)
        rows = [
            (each.metric.label, *[each.standard.words] * changed, tag("strong", each.now.words))
            for each in watched[1:]
        ]
        return [markup.table([watched[0].subject, *["Standard"] * changed, "Now"], rows)]
    judged = [
        (
            markup.noted(each.title(number), each.conditions),
            each.standard.words,
            tag("strong", each.now.words),
            markup.noted(each.wanted, "✓ met" if each.is_met else "✗ not met"),
        )
        for number, each in enumerate(watched, 1)
    ]
    return [markup.table(["Target", "Standard", "Now", "Wanted"], judged)]
