"""The Tune view: each target's range, and the least changes to the rules that meet them all."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from survival_core.analysis.targets import Target
from survival_core.analysis.tuning import Tuning, Tunings, tune
from survival_core.common.case import Case
from survival_core.scenario import Page
from survival_core.scenario.edits import open_view
from survival_core.scenario.edits import targets as edits
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup, progress
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import amount, bare_points, if_any, listed, lower_first
from survival_core.ui.parts import boxes
from survival_core.ui.rules import watch
from survival_core.ui.visit.visit import Visit

_NO_TARGETS = (
    "Tune finds the least change to the rules that meets your targets. There are none yet: "
    "on Balance, pick a cell and make it a target."
)


def draw(visit: Visit) -> None:
    targets, rules = visit.scenario.campaign.targets, visit.scenario.campaign.case.rules
    if not targets:
        markup.show(markup.paragraph(_NO_TARGETS))
        widgets.action_button("Pick a cell on Balance", _to_balance, type="primary")
        return
    markup.show(*watch.table(watch.figures(visit)))
    with st.container(key="ranges", gap="xsmall"):
        for place, target in enumerate(targets):
            _range(place, target)
    results = st.container(key="plans", gap="xsmall")
    with progress.bar("Tuning") as report:
        tunings = visit.remember((targets, rules), lambda: tune(targets, rules, progress=report))
    with results:
        markup.show(tag("p", _verdict(tunings, len(targets)), id="verdict"))
        if tunings[0].changes:
            for each in tunings:
                boxes.offer(_in_words(targets, each), edits.apply(each), each.changes)
            markup.show(markup.aside(_method(targets)))


def _method(targets: Sequence[Target[Case]]) -> str:
    odds = (each.case.metrics()[each.measured.odds or each.metric] for each in targets)
    moved = listed(dict.fromkeys(lower_first(each.label) for each in odds))
    return (
        "Those that change fewest values come first, then those that move them least. "
        f"The side effect is how far the {moved} moves, across every terrain and skill."
    )


def _to_balance(visit: Visit) -> None:
    visit.edit(open_view(Page.BALANCE, "sweep"))
    visit.go(Page.BALANCE)


def _range(place: int, target: Target[Case]) -> None:
    metric, unit = target.measured, if_any(target.measured.is_chance, ", %")
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="bottom", wrap=False):
        for end, name in edits.ENDS.items():
            label = f"Target {place + 1} {name.lower()}{unit}"
            value = edits.in_units(metric, getattr(target, end))
            widgets.show(Input(f"target-{place}-{end}", label, value, partial(edits.set_end, place, end)))
        widgets.button("Remove", edits.remove(place), key=f"remove target {place}", once=True)


def _verdict(tunings: Tunings, targets: int) -> str:
    best, them = tunings[0], "the target" if targets == 1 else "every target"
    if best.meets and not best.changes:
        return f"These rules meet {them}. Set the range that you want, or pin them to compare with."
    if best.meets:
        ways = f"Each of these {len(tunings)} changes" if tunings[1:] else "This change"
        cut = if_any(tunings.cut_short, " The search was cut short, so there may be more.")
        return f"{ways} meets {them}.{cut}"
    nearest = " This is the nearest." if best.changes else " None comes nearer than the rules as they are."
    if tunings.cut_short:
        return f"The search was cut short before any change met {them}.{if_any(best.changes, nearest)}"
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
