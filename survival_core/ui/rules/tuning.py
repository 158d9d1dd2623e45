"""The Tune view: each target's range, and the least changes to the rules that meet them all."""

from collections.abc import Sequence
from functools import partial

from survival_core.analysis.searching import Results
from survival_core.analysis.targets import Target
from survival_core.analysis.tuning import Tuning, tune
from survival_core.common import progress
from survival_core.common.case import Case
from survival_core.scenario import Page
from survival_core.scenario.edits import open_view
from survival_core.scenario.edits import targets as edits
from survival_core.ui.inputs.controls import Button, button
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import amount, bare_points, listed, lower_first
from survival_core.ui.parts.blocks import Blocks, Group, Text, offer
from survival_core.ui.rules import watch
from survival_core.ui.visit.visit import Visit

_NO_TARGETS = (
    "Say what the odds ought to be, and Tune finds the smallest change to the rules that gets there. "
    "You have no targets yet. On Balance, pick a cell and tap “Tune the rules to this cell”."
)


def blocks(visit: Visit) -> Blocks:
    targets = visit.scenario.campaign.targets
    if not targets:
        yield Text(markup.paragraph(_NO_TARGETS))
        yield Button("Pick a cell on Balance", _to_balance, style="primary")
        return
    yield Text(*watch.table(watch.figures(visit)))
    yield Group([_range(index, target) for index, target in enumerate(targets)], key="ranges")
    yield Group(_tunings(visit, targets), key="plans")


def _tunings(visit: Visit, targets: Sequence[Target[Case]]) -> Blocks:
    rules = visit.scenario.campaign.case.rules
    with progress.task("Tuning"):
        tunings = visit.remember((targets, rules), lambda: tune(targets, rules))
    yield Text(tag("p", _verdict(tunings, len(targets)), id="verdict"))
    if tunings[0].changes:
        for each in tunings:
            yield offer(_in_words(targets, each), edits.apply(each), each.changes)
        yield Text(markup.aside(_method(targets)))


def _method(targets: Sequence[Target[Case]]) -> str:
    odds = (each.case.metrics()[each.measured.similar_chance or each.metric] for each in targets)
    moved = listed(dict.fromkeys(lower_first(each.label) for each in odds))
    return (
        "The smallest changes come first. "
        f"The side effect is how far the {moved} moves, across every terrain and skill."
    )


def _to_balance(visit: Visit) -> None:
    visit.edit(open_view(Page.BALANCE, "sweep"))
    visit.go(Page.BALANCE)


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


def _in_words(targets: Sequence[Target[Case]], tuning: Tuning) -> Html:
    values = [
        tag("div", watch.in_words(target.under(tuning.rules), target.measured, value))
        for target, value in zip(targets, tuning.values, strict=True)
    ]
    changes = [f"{each.label}: {amount(each.was)}\xa0→\xa0{amount(each.to)}" for each in tuning.changes]
    effect = "not measured in time"
    if tuning.side_effect:
        effect = "{} pts on average, {} at most".format(
            *(bare_points(each).lstrip("+") for each in tuning.side_effect)
        )
    upset = tuning.rules.tables_out_of_order()
    warning = [tag("small", tag("mark", f"It puts {listed(upset)} out of order."))] if upset else []
    words = tag("div", markup.bullets(changes), *warning, tag("small", f"Side effect: {effect}"))
    return tag("div", tag("strong", *values), words, class_="plan")
