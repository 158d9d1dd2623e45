"""The Plan view: the least that it takes to reach a wanted chance."""

from collections.abc import Callable, Sequence
from functools import partial

from survival_core.analysis.planning import Plan, Plans, aims, plan
from survival_core.common import progress
from survival_core.common.case import Case
from survival_core.common.metrics import Metric
from survival_core.common.steps import NOTHING_PLAYED, Played
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import combined
from survival_core.scenario.edits import plans as edits
from survival_core.ui.inputs.controls import Button, button
from survival_core.ui.inputs.fields import Input, field, fields, setting
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count, listed, lower_first, percent
from survival_core.ui.parts.blocks import Blocks, Fold, Group, Search, Text, form, offer
from survival_core.ui.parts.report import View
from survival_core.ui.visit.visit import Visit

SINGLES_SHOWN = 10
_ALLOWED = "What a plan may change"


def view(visit: Visit, case: Case) -> View:
    scenario, metrics = visit.scenario, aims(case)
    labels = {key: wording.briefly(each) for key, each in metrics.items()}
    picker = setting(scenario, lenses.PLAN, "for_a_route" if case.legs else "for_a_day", labels)
    metric = metrics[str(picker.value)]
    inputs = [
        field(scenario, lenses.PLAN, "goal"),
        *([picker] if len(metrics) > 1 else []),
        *fields(scenario, lenses.CASE, *metric.settings),
    ]
    return View("plan", "Plan", partial(_blocks, visit, case, metric), inputs)


def _blocks(visit: Visit, case: Case, metric: Metric[Case]) -> Blocks:
    campaign = visit.scenario.campaign
    played = campaign.played(campaign.forecasting) if case.legs else NOTHING_PLAYED
    kinds = visit.remember((case, metric.key, played), lambda: _kinds(case, metric, played))
    # Before the search, so that a slow one can be narrowed.
    yield Fold(_ALLOWED, [form(_allowances(visit.scenario, kinds))])
    yield Group([Search(partial(_search, visit, case, metric, played, kinds))], key="plans")


def _search(
    visit: Visit,
    case: Case,
    metric: Metric[Case],
    played: Played,
    kinds: dict[str, str],
    show: Callable[[Text], object],
) -> Blocks:
    settings = visit.scenario.campaign.settings.plan
    goal, ruled_out = settings.goal, [kind for kind in kinds if kind in settings.ruled_out]

    def so_far(plans: Sequence[Plan[Case]]) -> None:
        show(Text(markup.paragraph("The best so far:"), *map(_in_words, plans)))

    with progress.task("Looking for plans"):
        search = partial(
            plan, case, goal / 100, metric.key, ruled_out=ruled_out, played=played, so_far=so_far
        )
        plans = visit.remember((case, metric.key, played, goal, *ruled_out), search)
    figures = [plans.now, *(each.chance for each in plans), *(each.value for each in plans.singles)]
    # The first aim's figure already heads the page.
    now = "" if metric.key == next(iter(aims(case))) else f"That chance is {percent(plans.now)} now. "
    yield Text(
        tag("p", now, _verdict(plans, goal), id="verdict"),
        markup.aside(wording.simulated(*figures)),
    )
    for each in plans if plans[0].steps else ():
        yield offer(_in_words(each), edits.apply(visit.pages[visit.page].case, case, each), each.steps)
    if plans.if_allowed:
        yield Text(markup.paragraph(f"If the GM allows more, you can reach {goal}%:"))
    for allowed, each in plans.if_allowed.items():
        yield Text(_in_words(each))
        yield _allow_button(allowed, kinds)
    if not plans.if_allowed and ruled_out:
        left_out = listed(_briefly(kinds[kind]) for kind in ruled_out)
        yield Text(markup.aside(f"Plans leave out {left_out}. You can allow them under “{_ALLOWED}”."))
    yield Text(*_singles(plans))


def _allow_button(allowed: tuple[str, ...], kinds: dict[str, str]) -> Button:
    label = f"Allow {listed(_briefly(kinds[kind]) for kind in allowed)}"
    allow = combined(*(edits.allow(kind, True) for kind in allowed))
    return button(label, allow, key=f"allow {allowed}", wrap=True)


def _briefly(kind: str) -> str:
    words = kind.partition(",")[0]
    return words if words.startswith(("Karma", "Last Resort")) else lower_first(words)


def _kinds(case: Case, metric: Metric[Case], played: Played) -> dict[str, str]:
    """Those that have anything to offer here."""
    offered = {group.kind for group in case.for_plans().option_groups(metric, played) if group.options}
    return {kind: label for kind, label in case.step_kinds.items() if kind in offered}


def _allowances(scenario: Scenario, kinds: dict[str, str]) -> list[Input]:
    ruled_out = lenses.PLAN.read(scenario).ruled_out
    return [
        Input(f"allow-{kind}", label, kind not in ruled_out, partial(edits.allow, kind))
        for kind, label in kinds.items()
    ]


def _verdict(plans: Plans[Case], goal: int) -> str:
    best = plans[0]
    if best.reaches and not best.steps:
        return f"You already have the {goal}% that you want."
    if best.reaches:
        ways = f"Each of these {len(plans)} plans" if plans[1:] else "This plan"
        cut = " The search ran out of time, so there may be cheaper ones. Allowing less speeds it up."
        return f"{ways} raises the chance to {goal}% or more." + (cut if plans.cut_short else "")
    if plans.cut_short:
        found = " This is the best that it found." if best.steps else ""
        return f"The search ran out of time before it reached {goal}%.{found}"
    rest = "This one comes nearest." if best.steps else "None of the changes allowed makes it any better."
    return f"No plan reaches {goal}%. {rest}"


def _in_words(plan: Plan[Case]) -> Html:
    return tag("div", tag("strong", percent(plan.chance)), markup.bullets(plan.steps), class_="plan")


def _singles(plans: Plans[Case]) -> list[Html]:
    rows = [
        (markup.noted(each.labels[0], each.note), markup.bar(each.value), wording.points(each.gain))
        for each in plans.singles[:SINGLES_SHOWN]
    ]
    more = len(plans.singles) - len(rows)
    return [
        markup.heading("What one change would do"),
        markup.table(["Change", "New chance", "Gain"], rows)
        if rows
        else markup.aside("None helps by itself."),
        markup.aside(f"{count(more, 'smaller change')} not shown." if more else ""),
    ]
