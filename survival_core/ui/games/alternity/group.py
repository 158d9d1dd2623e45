"""A party's day of foraging, either way that it can be done."""

from functools import partial

from survival_core.alternity import Case, Forage, Grade, best_leader
from survival_core.ui.games.alternity import day, roll_view, rows
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import amount, count, percent
from survival_core.ui.parts import heatmaps, party, planner
from survival_core.ui.parts.blocks import Blocks, Text, chances_chart
from survival_core.ui.parts.report import Answer, Report, View, chance_that
from survival_core.ui.visit.visit import Visit


def report(visit: Visit, case: Case) -> Report:
    views = [
        View("odds", "Odds", partial(_odds, case)),
        heatmaps.terrain_view(visit.scenario, case),
        planner.view(visit, case),
        roll_view.forage_view(visit.scenario.alternity),
    ]
    return Report(
        partial(_answer, case), views, case.readings(), lambda: [Text(party.short_card(rows.foraging(case)))]
    )


def _answer(case: Case) -> Answer:
    forage = case.forage()
    fed, who = forage.fed, count(len(case.party), "hero", "heroes")
    if case.dependants:
        who += f" and {count(case.dependants, 'dependant')}"
    how = "everyone foraging"
    if case.assist:
        how = f"{case.party[0].called(0)} leading with {count(len(forage.helpers), 'helper')}"
    if forage.last_resort:
        how += f" with {count(forage.last_resort, 'Last Resort point')}"
    other = [f"other {wording.shift(case.scene.other)}"] if case.scene.other else []
    sentence = (
        f"{who} ({', '.join([day.where(case), *other, *case.scene.modifiers])}), {how}: "
        f"{percent(forage.all_fed)} that all are fed, "
        f"and {amount(fed.mean)} of {forage.size} on average."
    )
    first = forage.helpers or forage.rollers
    rolls = day.each_rolls(
        [case.party[index].name for index in first], [forage.checks[index] for index in first]
    )
    if forage.helpers and 0 in forage.rollers:
        rolls += f". Then {case.party[0].name}, whose dice depend on their results"
    whom = f"{wording.everyone(forage.size)} find" if forage.size > 1 else f"{case.party[0].name} finds"
    note = f"{day.where(case)}. On average, foraging feeds {amount(fed.mean)} of {forage.size}."
    return Answer(
        chance_that(forage.all_fed, f"{whom} food and shelter today"),
        sentence + (f" Survival: {rolls}." if rolls else ""),
        note,
    )


def _odds(case: Case) -> Blocks:
    forage, title = case.forage(), "People fed and sheltered"
    yield Text(markup.heading("How many are fed and sheltered"))
    yield chances_chart(forage.fed, title, "provided", f"{title}: {amount(forage.fed.mean)} on average")
    yield Text(markup.side_by_side(_ways(case), _heroes(case, forage)))


def _ways(case: Case) -> list[Html]:
    best = best_leader(case.party, case.scene, case.dependants, rules=case.rules)
    ways = [("Everyone forages", case.but(assist=False).forage())] if case.assist else []
    for leader in sorted({0, best or 0}) if len(case.party) > 1 else []:
        way = f"{case.party[leader].called(leader)} leads, with help"
        if leader == best:
            way += " (best leader)"
        if leader or not case.assist:
            ways.append((way, case.led_by(leader).but(assist=True).forage()))
    lines = [(way, percent(forage.all_fed), amount(forage.fed.mean)) for way, forage in ways]
    table = markup.table(["Way", "Everyone fed", "Average fed"], lines)
    return [markup.heading("Other ways to forage"), table] if ways else []


def _heroes(case: Case, forage: Forage) -> list[Html]:
    lines = []
    for index, check in enumerate(forage.checks):
        idle = case.assist and index and index not in forage.helpers
        why = check.reason or ("can't assist without the broad skill" if idle else day.modifiers(check))
        lines.append((case.party[index].called(index), why, percent(check.grades.at_least(Grade.ORDINARY))))
    note = "Each helper's result makes the leader's check easier or harder." if forage.helpers else ""
    return [
        markup.heading("Each hero's check"),
        markup.table(["Hero", "Steps", "Succeeds"], lines, (0, 1)),
        markup.aside(note),
    ]
