"""The Plan view: the least that it takes to reach a wanted chance."""

from functools import partial

import streamlit as st

from survival_core.analysis.planning import Plan, Plans, aims, plan
from survival_core.common.case import Case
from survival_core.common.levers import AT_THE_START, Behind
from survival_core.common.metrics import Metric
from survival_core.scenario import Scenario, places
from survival_core.scenario.edits import in_turn
from survival_core.scenario.edits import plans as edits
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import Input, field, fields, setting
from survival_core.ui.outputs import markup, progress, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count, if_any, listed, lower_first, percent
from survival_core.ui.parts import boxes
from survival_core.ui.parts.report import View
from survival_core.ui.visit.visit import Visit

KEY = "help"  # As links have it.
SINGLES_SHOWN = 10


def view(visit: Visit, case: Case) -> View:
    scenario, metrics = visit.scenario, aims(case)
    labels = {key: wording.briefly(each) for key, each in metrics.items()}
    if case.legs:
        picker = setting(scenario, places.SETTINGS, "route_metric", labels)
    else:
        picker = setting(scenario, places.PLAN, "metric", labels)
    metric = metrics[str(picker.value)]
    inputs = [
        field(scenario, places.PLAN, "goal"),
        *([picker] if len(metrics) > 1 else []),
        *fields(scenario, places.CASE, *metric.settings),
    ]
    return View(KEY, "Plan", lambda: _draw(visit, case, metric), inputs)


def _draw(visit: Visit, case: Case, metric: Metric[Case]) -> None:
    campaign = visit.scenario.campaign
    behind = campaign.behind(campaign.forecasting) if case.legs else AT_THE_START
    kinds = visit.remember((case, metric.key, behind), lambda: _kinds(case, metric, behind))
    goal, ruled_out = campaign.settings.plan.goal, [k for k in kinds if k in campaign.settings.plan.ruled_out]
    # Before the search, so that a slow one can be narrowed.
    boxes.folded("Steps to consider", lambda: widgets.form(_allowances(visit.scenario, kinds)))
    results = st.container(key="plans", gap="xsmall")
    headline = results.empty()

    def so_far(plans: Plans[Case]) -> None:
        with headline:
            markup.show(markup.paragraph("The best so far:"), *map(_in_words, plans))

    with progress.bar("Looking for plans") as report:
        search = partial(plan, ruled_out=ruled_out, behind=behind, progress=report, so_far=so_far)
        plans = visit.remember(
            (case, metric.key, behind, goal, *ruled_out), lambda: search(case, goal / 100, metric.key)
        )
    with headline:
        where = if_any(case.legs, f" on {campaign.route_names[campaign.forecasting]}")
        where += if_any(behind.days, f" from day {behind.days + 1}")
        figures = [plans.now, *(each.chance for each in plans), *(each.value for each in plans.singles)]
        verdict = tag("p", _verdict(plans, goal, where), id="verdict")
        markup.show(verdict, markup.aside(metric.meaning, wording.simulated(*figures)))
    with results:
        for each in plans if plans[0].steps else ():
            boxes.offer(_in_words(each), edits.apply(visit.page, case, each), each.steps)
        for allowed in plans.if_allowed:
            _offer_to_allow(allowed, goal, kinds)
        if not plans.if_allowed and ruled_out:
            left_out = "; ".join(lower_first(kinds[kind]) for kind in ruled_out)
            markup.show(markup.aside(f"Left out until you allow them under Steps to consider: {left_out}."))
        markup.show(*_singles(plans))


def _offer_to_allow(allowed: tuple[str, ...], goal: int, kinds: dict[str, str]) -> None:
    what = listed(lower_first(kinds[kind]) for kind in allowed)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
        markup.show(markup.paragraph(f"If you allow {what}, a plan reaches {goal}%."))
        widgets.button(
            "Allow", in_turn(*(edits.allow(kind, True) for kind in allowed)), key=f"allow {allowed}"
        )


def _kinds(case: Case, metric: Metric[Case], behind: Behind) -> dict[str, str]:
    """Those that have anything to offer here."""
    offered = {lever.kind for lever in case.levers(metric, behind) if lever.remedies}
    return {kind: label for kind, label in case.step_kinds.items() if kind in offered}


def _allowances(scenario: Scenario, kinds: dict[str, str]) -> list[Input]:
    ruled_out = places.PLAN.read(scenario).ruled_out
    return [
        Input(f"allow-{kind}", label, kind not in ruled_out, partial(edits.allow, kind))
        for kind, label in kinds.items()
    ]


def _verdict(plans: Plans[Case], goal: int, where: str) -> str:
    best, now = plans[0], percent(plans.now) + where
    if best.reaches and not best.steps:
        return f"The goal is met: it is {now} as things stand, and you want {goal}%."
    if best.reaches:
        ways = f"Each of these {len(plans)} plans" if plans[1:] else "This plan"
        cut = " The search was cut short, so there may be leaner ones. Ruling out steps speeds it up."
        return f"It is {now} now. {ways} reaches {goal}%.{if_any(plans.cut_short, cut)}"
    if plans.cut_short:
        found = if_any(best.steps, " This is the best that it found.")
        return f"It is {now} now. The search was cut short before it reached {goal}%.{found}"
    rest = "This is the best that they can do." if best.steps else "None makes it any better."
    return f"It is {now} now, and the steps allowed don't reach {goal}%. {rest}"


def _in_words(plan: Plan[Case]) -> Html:
    return tag("div", tag("strong", percent(plan.chance)), markup.bullets(plan.steps), class_="plan")


def _singles(plans: Plans[Case]) -> list[Html]:
    rows = [
        (markup.noted(each.labels[0], each.note), markup.bar(each.value), wording.points(each.gain))
        for each in plans.singles[:SINGLES_SHOWN]
    ]
    more = len(plans.singles) - len(rows)
    return [
        markup.heading("What each change is worth alone"),
        markup.table(["Change", "Becomes", "Gain"], rows) if rows else markup.aside("None helps by itself."),
        markup.aside(if_any(more, f"{count(more, 'smaller change')} not shown.")),
    ]
