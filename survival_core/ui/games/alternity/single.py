"""One hero's Survival check, or their day as a guide."""

from functools import partial

from survival_core.alternity import Case, Check, Grade, readings, trailblaze
from survival_core.scenario.throws import Occasion
from survival_core.ui.games.alternity import day, roll_view, rows, trail
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.wording import percent
from survival_core.ui.parts import heatmaps, party, planner
from survival_core.ui.parts.blocks import Blocks, Text
from survival_core.ui.parts.report import Answer, Report, View, chance_that
from survival_core.ui.visit.visit import Visit


def report(visit: Visit, case: Case) -> Report:
    if visit.scenario.alternity.settings.check == "trailblazing":
        return _trailblazing(visit, case)
    return _survival(visit, case)


def _picture(case: Case, check: Check, skill: str) -> Blocks:
    yield Text(party.card([rows.of_a_check(case, check, skill)]))


def _rolls(name: str, skill: str, check: Check, last_resort: int) -> str:
    points = f" with {wording.count(last_resort, 'Last Resort point')}" if last_resort else ""
    return f"{name} rolls {check.roll} for {skill}{points} ({day.modifiers(check)})"


def _survival(visit: Visit, case: Case) -> Report:
    name, check = case.party[0].name, case.check()
    success, good = (percent(check.grades.at_least(grade)) for grade in (Grade.ORDINARY, Grade.GOOD))
    amazing = percent(check.grades[Grade.AMAZING])
    feeds = wording.count(case.rules.feeds["good"], "person", "people")
    note = f"{day.where(case)}. The chance of finding enough to feed {feeds} is {good}."
    sentence = (
        f"{_rolls(name, 'Survival', check, case.last_resort)}: {success} to find food, water and shelter, "
        f"{good} to feed up to {case.rules.feeds['good']}, and {amazing} for an Amazing result."
    )
    if check.reason:
        note = f"{day.where(case)}. No check is possible: {check.reason}."
        sentence = (
            f"{name} can't check Survival in {day.where(case)}: {check.reason}. The chance is {success}."
        )

    views = [
        View("odds", "Odds", partial(_survival_odds, case, check)),
        heatmaps.terrain_view(visit.scenario, case),
        planner.view(visit, case),
        roll_view.check_view(
            visit.scenario.alternity,
            Occasion("single", case.party[0].id),
            check,
            lambda grade: day.provision(grade, case.rules),
        ),
    ]
    lead = chance_that(check.grades.at_least(Grade.ORDINARY), f"{name} finds food and shelter today")
    picture = partial(_picture, case, check, "Survival")
    return Report(lambda: Answer(lead, sentence, note), views, case.readings(), picture)


def _survival_odds(case: Case, check: Check) -> Blocks:
    gives = [(grade.label, day.provision(grade, case.rules)) for grade in reversed(Grade)]
    results = [markup.heading("What each result does"), markup.table(["Result", "Effect"], gives, (0, 1))]
    yield from day.grade_chart(check.grades)
    yield Text(markup.side_by_side(day.working(check, case.party[0].con), results))


def _trail_odds(case: Case, check: Check) -> Blocks:
    yield from day.grade_chart(check.grades)
    yield Text(
        markup.side_by_side(
            day.working(check, case.party[0].con), trail.results(check, case.scene, case.rules)
        )
    )


def _trailblazing(visit: Visit, case: Case) -> Report:
    hero, scene, rules = case.party[0], case.scene, case.rules
    guided = trailblaze(hero, hero, scene, last_resort=case.last_resort, rules=rules)
    unguided = trailblaze(None, hero, scene, rules=rules)
    assert guided.check
    check, success = guided.check, percent(guided.grades.at_least(Grade.ORDINARY))
    sentence = (
        f"{_rolls(hero.name, 'Trailblazing', check, case.last_resort)}: {success} to find a good trail. "
        f"After {wording.count(scene.fatigue_checks, 'fatigue check')} at travel penalty "
        f"{scene.travel_penalty}, the guide has a {percent(guided.exhausted)} chance of being exhausted, "
        f"against {percent(unguided.exhausted)} with no trail."
    )

    lead = chance_that(guided.grades.at_least(Grade.ORDINARY), f"{hero.name} finds a good trail today")
    note = (
        f"A good trail eases fatigue checks. The risk that {hero.name} ends the day exhausted is "
        f"{percent(guided.exhausted)}, or {percent(unguided.exhausted)} with no guide."
    )
    roll = roll_view.check_view(
        visit.scenario.alternity,
        Occasion("trail", hero.id),
        check,
        lambda grade: trail.effect(grade, scene, rules),
    )
    return Report(
        lambda: Answer(lead, sentence, note),
        [View("odds", "Odds", partial(_trail_odds, case, check)), roll],
        readings.of_trail(guided=True),
        partial(_picture, case, check, "Trailblazing"),
    )
