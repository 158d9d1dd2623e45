"""Adaptability: how long mastery takes, and what to pack for it."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from plotly.colors import sample_colorscale

from survival_core.alternity import Adaptation, Case, readings
from survival_core.alternity.adaptability import Milestone
from survival_core.alternity.study import can_study
from survival_core.common.model import MAX_DAYS
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits.tracker import study_in
from survival_core.ui.games.alternity import day, forms, rows
from survival_core.ui.inputs.fields import Input, field, fields
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import amount, count, percent
from survival_core.ui.parts import party, pins
from survival_core.ui.parts.blocks import Blocks, Chart, Text
from survival_core.ui.parts.report import Answer, Report, View, chance_that
from survival_core.ui.visit.visit import Visit

_WHAT_IT_IS = "Adaptability is an Alternity rule: a hero learns, day by day, to live off an alien land."


def report(visit: Visit, case: Case) -> Report:
    scenario, adaptation = visit.scenario, _adaptation(visit.scenario)
    views = [
        View("stages", "Forecast", partial(_forecast, scenario, adaptation), compared=_compared),
        View("supplies", "Supplies", partial(_supplies, scenario, adaptation), compared=_compared),
        View("terrains", "Terrains", partial(_terrains, case, adaptation.days)),
    ]
    assumed = readings.of_study(case.party[0], case.scene)
    return Report(partial(_answer, case, adaptation), views, assumed, partial(_picture, case, adaptation))


def _picture(case: Case, adaptation: Adaptation) -> Blocks:
    row = rows.of_a_check(case.unchecked(scene=case.scene.as_studied()), adaptation.study, "Adaptability")
    has_a_check = can_study(case.party[0], case.scene, case.rules)
    yield Text(party.card([row if has_a_check else row._replace(rolls=())]))


def scene_inputs(scenario: Scenario) -> list[Input]:
    """The terrain first."""
    terrain, *rest = forms.foraging(scenario)
    return [terrain._replace(value=scenario.alternity.studied, edit=study_in), *rest]


def _answer(case: Case, adaptation: Adaptation) -> Answer:
    name = case.party[0].name
    mastery, deadline = adaptation.milestones[-1], adaptation.days
    by_deadline, supplies = percent(adaptation.mastered_by[-1]), adaptation.hungry_days.quantile(case.safety)
    terrain = f"alien {case.rules.label('terrain', case.scene.terrain)}"

    start = count(case.party[0].study(case.scene.terrain).successes, "success", "successes")
    roll = f"{adaptation.study.roll} ({day.modifiers(adaptation.study)})"
    studies = f"{name} studies {terrain} from {start}, rolling {roll}"
    if mastery.mean_days == 0:
        outcome = f"{name} has mastered {terrain}."
    elif adaptation.study.reason:
        outcome = f"{name} can never master {terrain}: {adaptation.study.reason}."
    elif mastery.mean_days is None:
        outcome = f"{studies}, and will never master it."
    else:
        unsure = "" if mastery.chance == 1 else f" if it comes at all ({percent(mastery.chance)})"
        mean = f"{amount(mastery.mean_days)} days on average{unsure}"
        outcome = f"{studies}: mastery takes {mean}, and is {by_deadline} likely by day {deadline}."
    pack = f"pack {count(supplies, 'day')} of supplies"
    sentence = f"{outcome} To be {case.safety:.0%} safe for {count(deadline, 'day')}, {pack}."
    lead = chance_that(
        adaptation.mastered_by[-1], f"{name} masters {terrain} within {count(deadline, 'day')}"
    )
    wait = outcome
    if mastery.mean_days and not adaptation.study.reason:
        wait = f"Mastery takes {amount(mastery.mean_days)} days on average"
        wait += "." if mastery.chance == 1 else f", in the {percent(mastery.chance)} of tries that succeed."
    elif mastery.mean_days is None and not adaptation.study.reason:
        wait = f"{name} will never master it."
    return Answer(lead, sentence, f"{_WHAT_IT_IS} {wait}")


def _figures(adaptation: Adaptation, safety: float) -> dict[str, str]:
    mastery = adaptation.milestones[-1]
    figures = {
        "Average days to mastery": _mean(mastery),
        f"Mastered by day {adaptation.days}": percent(adaptation.mastered_by[-1]),
        "Days of supplies": str(adaptation.hungry_days.quantile(safety)),
    }
    return figures | {"Mastered at all": percent(mastery.chance)} if mastery.chance < 1 else figures


def _adaptation(scenario: Scenario) -> Adaptation:
    return scenario.alternity.student().adapt(scenario.alternity.settings.deadline)


def _compared(scenario: Scenario) -> dict[str, str]:
    return _figures(_adaptation(scenario), scenario.alternity.case.safety)


def _by_day(series: Mapping[str, Sequence[float]], name: str, title: str, alt: str) -> Chart:
    days = range(1, max(map(len, series.values())) + 1)
    sheet = [Column("Day", days, str), *(Column(label, each, percent) for label, each in series.items())]
    return Chart(
        charts.lines(series, days, ("Days from now", title)), name, alt, sheet, has_pins=len(series) > 1
    )


def options(scenario: Scenario) -> list[Input]:
    return [
        field(scenario, lenses.SETTINGS, "deadline"),
        field(scenario, lenses.CASE, "safe_percent"),
        *fields(scenario, lenses.RULES, "flat_successes", "failure_limit"),
    ]


def world_note(scenario: Scenario) -> Blocks:
    if scenario.alternity.case.scene.world == "familiar":
        yield Text(
            markup.aside("This page treats the world as alien. Once you log a day, the other pages do too.")
        )


def _mean(milestone: Milestone) -> str:
    return "never" if milestone.mean_days is None else amount(milestone.mean_days)


def _day(milestone: Milestone, level: float) -> str:
    found = milestone.day(level)
    return str(found) if found is not None else "never" if milestone.chance < level else f"over {MAX_DAYS}"


def _stage(penalty: int | None) -> str:
    return "Can't forage yet" if penalty is None else f"+{penalty}" if penalty else "Mastered"


def _forecast(scenario: Scenario, adaptation: Adaptation) -> Blocks:
    case = scenario.alternity.student()
    if scenario.alternity.pins:
        mastered = {name: _adaptation(each).mastered_by for name, each in pins.variants(scenario).items()}
        yield Text(markup.heading("Chance of mastery, beside your pins"))
        yield _by_day(mastered, "mastered", "Chance of mastery", "The chance of mastery, day by day")
    series = {_stage(penalty): chances for penalty, chances in adaptation.penalty_by_day.items()}
    shades = sample_colorscale(
        [[0, charts.ORANGE], [0.45, "#f3e6b0"], [0.7, charts.SKY], [1, "#17497f"]], len(series) - 1
    )
    days = range(1, adaptation.days + 1)
    yield Text(markup.heading("The penalty on Survival falls as the hero learns"))
    yield Chart(
        charts.shares_by_day(series, [charts.GREY, *shades], ("Days from now", "Chance")),
        "stages",
        "The chance of each alien penalty, day by day",
        [
            Column("Day", days, str),
            *(Column(f"Penalty: {title}", p, percent) for title, p in series.items()),
        ],
    )
    milestones, steps = case.adapt(MAX_DAYS).milestones, list[tuple[str, ...]]()
    for each in milestones:
        goal = (
            "Mastery"
            if not each.penalty
            else f"Can forage, at +{each.penalty}"
            if each.successes == 1
            else f"Penalty +{each.penalty}"
        )
        waits = (
            (_mean(each), _day(each, 0.5), _day(each, case.safety))
            if each.mean_days != 0
            else ("done", "", "")
        )
        steps.append((goal, *waits, percent(each.chance)))
    header = ["Step", "Average", "Half by day", f"{case.safety:.0%} by day", "Ever reached"]
    is_sure = milestones[-1].chance == 1
    if is_sure:
        header, steps = header[:-1], [each[:-1] for each in steps]
    yield Text(
        markup.heading("How many days each step takes"),
        markup.table(header, steps),
        markup.aside("" if is_sure else "The average counts only the tries that get there."),
        *(day.working(adaptation.study, case.party[0].con) if milestones[-1].mean_days != 0 else []),
    )


def _supplies(scenario: Scenario, adaptation: Adaptation) -> Blocks:
    hungry, safety = adaptation.hungry_days, scenario.alternity.case.safety
    series = {"Fed": adaptation.provided_by_day}
    if scenario.alternity.pins:
        series = {name: _adaptation(each).provided_by_day for name, each in pins.variants(scenario).items()}
    alt = "Chance that the hero finds food, day by day"
    yield Text(markup.heading(alt))
    yield _by_day(series, "provided", "Chance", alt)
    packs = [(f"{level:.0%}", hungry.quantile(level)) for level in sorted({0.5, 0.75, safety, 0.99})]
    yield Text(
        markup.heading(f"Supplies for the next {count(adaptation.days, 'day')}"),
        markup.table(["To be this sure of eating", "Pack food for this many days"], packs),
        markup.aside(f"On average, the hero finds no food on {amount(hungry.mean)} of those days."),
    )


def _terrains(case: Case, deadline: int) -> Blocks:
    adaptations = [case.with_scene(terrain=terrain).adapt(deadline) for terrain in case.rules.terrains]
    labels = [case.rules.label("terrain", terrain) for terrain in case.rules.terrains]
    means = [math.inf if each.mean_days is None else each.mean_days for each in adaptations]
    notes = [wording.chance_note(each.mastery_chance) for each in adaptations]
    intro = "Each terrain starts from this hero's own progress in it."
    brackets = " The chance of ever mastering it is in brackets." if any(notes) else ""
    yield Text(markup.heading("How long mastery takes in each terrain"), markup.aside(intro, brackets))
    yield Chart(
        charts.bars(
            {"Average days": means},
            labels,
            ("Terrain", "Average days to mastery"),
            amount,
            in_percent=False,
            notes=notes,
        ),
        "terrains",
        "Average days to mastery in each terrain",
        [
            Column("Terrain", labels),
            Column("Average days", means, wording.amount),
            Column(f"By day {deadline}", [each.mastered_by[-1] for each in adaptations], percent),
            Column("Ever", [each.mastery_chance for each in adaptations], percent),
        ],
    )
