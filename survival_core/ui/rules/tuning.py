"""The Tune view: each target's range, and the least changes to the rules that meet them all."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from survival_core.analysis.searching import Results
from survival_core.analysis.targets import Target
from survival_core.analysis.tuning import Tuning, tune
from survival_core.common import progress
from survival_core.common.case import Case
from survival_core.scenario import Page, Scenario, lenses
from survival_core.scenario.edits import review
from survival_core.scenario.edits import targets as edits
from survival_core.scenario.edits.rules import ADDITIONS
from survival_core.ui.inputs.controls import Button, button, going_to
from survival_core.ui.inputs.fields import Input, field
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import listed, lower_first
from survival_core.ui.parts import findings, rule_offers
from survival_core.ui.parts.blocks import Blocks, Group, Text, offer, row
from survival_core.ui.rules import watch
from survival_core.ui.visit.visit import Visit

_TO_BALANCE = going_to(Page.BALANCE, "sweep")
_NO_TARGETS = (
    "Say what the odds ought to be, and Tune finds the smallest change to the rules that gets there. "
    "You have no targets yet. On Balance, pick a cell and tap “Tune the rules to this cell”."
)


def blocks(visit: Visit) -> Blocks:
    targets = visit.scenario.campaign.targets
    if not targets:
        yield Text(markup.paragraph(_NO_TARGETS))
        yield row(
            Button("Pick a cell on Balance", _TO_BALANCE, style="primary"), findings.pointer(visit.scenario)
        )
        return
    yield Text(*watch.table(watch.figures(visit)))
    yield Group([_range(index, target) for index, target in enumerate(targets)], key="ranges")
    yield Group(_tunings(visit, targets), key="plans")
    yield row(Button("Add a target on Balance", _TO_BALANCE), findings.pointer(visit.scenario))


def _tunings(visit: Visit, targets: Sequence[Target[Case]]) -> Blocks:
    rules, lock, watched = visit.scenario.campaign.case.rules, _lock(visit.scenario), watch.figures(visit)
    locked = cast(tuple[str, ...], lock.value)
    yield lock
    with progress.task("Tuning"):
        tunings = visit.remember((targets, rules, locked), lambda: tune(targets, rules, locked=locked))
    yield Text(tag("p", _verdict(tunings, len(targets)), id="verdict"))
    if tunings[0].changes:
        for each in tunings:
            yield offer(
                _in_words(visit.scenario.campaign.case, watched, each),
                review.apply(each.changes),
                each.changes,
            )
        yield Text(markup.aside(_method(targets)))


def _lock(scenario: Scenario) -> Input:
    rules, titles = scenario.campaign.case.rules, type(scenario.campaign.case.rules).model_fields
    options = {name: table.title for name, table in rules.tables.items()}
    others = [*(name for name in ADDITIONS.values() if getattr(rules, name)), *rules.switches()]
    options |= {name: str(titles[name].title) for name in others}
    locked = tuple(name for name in scenario.campaign.settings.review.locked if name in options)
    return field(scenario, lenses.REVIEW, "locked", options)._replace(value=locked)


def _method(targets: Sequence[Target[Case]]) -> str:
    odds = (each.case.metrics()[each.measured.similar_chance or each.metric] for each in targets)
    moved = listed(dict.fromkeys(lower_first(each.label) for each in odds))
    return (
        "The fewest changes come first, then those that keep tables in order, then the least side effect. "
        f"That is how far the {moved} moves, across every terrain and skill."
    )


def _range(index: int, target: Target[Case]) -> Group:
    metric, ends = target.measured, []
    for end, name in edits.ENDS.items():
        label = f"Target {index + 1} {name.lower()}" + (", %" if metric.is_chance else "")
        value = edits.in_units(metric, getattr(target, end))
        ends.append(Input(f"target-{index}-{end}", label, value, partial(edits.set_end, index, end)))
    return Group(
        [*ends, button("Remove", edits.remove(index), key=f"remove target {index}", once=True)], "field line"
    )


def _verdict(tunings: Results[Tuning], targets: int) -> str:
    best, them = tunings[0], "the target" if targets == 1 else "every target"
    if best.meets and not best.changes:
        return f"These rules meet {them}. Set the range that you want, or pin them to compare with."
    if best.meets:
        ways = f"Each of these {len(tunings)} changes" if tunings[1:] else "This change"
        cut = " The search ran out of time, so there may be more." if tunings.cut_short else ""
        return f"{ways} meets {them}.{cut}"
    nearest = " This is the nearest." if best.changes else " None comes nearer than the rules as they are."
    if tunings.cut_short:
        return f"The search ran out of time before any change met {them}." + (nearest if best.changes else "")
    return f"No change of one or two values meets {them}.{nearest}"


def _in_words(case: Case, watched: Sequence[watch.Watched], tuning: Tuning) -> Html:
    figures = []
    for number, (each, value) in enumerate(zip(watched, tuning.values, strict=True), 1):
        assert each.target
        figure = watch.in_words(each.target.under(tuning.rules), each.metric, value)
        mark = " ✗" if each.target.miss(value) else ""
        figures.append(tag("small", f"{each.title(number)} ", tag("b", figure + mark)))
    effect, harm = (
        rule_offers.side_effect_in_words(tuning.side_effect),
        rule_offers.warning(case, tuning.rules),
    )
    words = tag("div", rule_offers.changes_in_words(tuning.changes), *figures, tag("small", effect), harm)
    return tag("div", words, class_="plan tuning")
