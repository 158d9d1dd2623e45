"""One hero's Survival check, or their day as a guide."""

from survival_core.alternity import Case, Check, Grade, readings, trailblaze
from survival_core.scenario.throws import Occasion
from survival_core.ui.games.alternity import day, roll_view, trail
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.wording import percent
from survival_core.ui.parts import heatmaps, planner
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.visit.visit import Visit


def report(visit: Visit) -> Report:
    campaign = visit.scenario.alternity
    case = campaign.single()
    name = case.party[0].called(campaign.picked)
    return (_trailblazing if campaign.settings.check == "trailblazing" else _survival)(visit, case, name)


def _rolls(name: str, skill: str, check: Check, last_resort: int) -> str:
    points = wording.if_any(last_resort, f" with {wording.count(last_resort, 'Last Resort point')}")
    return f"{name} rolls {check.roll} for {skill}{points} ({day.modifiers(check)})"


def _survival(visit: Visit, case: Case, name: str) -> Report:
    check = case.check()
    success, good = (percent(check.grades.at_least(grade)) for grade in (Grade.ORDINARY, Grade.GOOD))
    amazing, critical = percent(check.grades[Grade.AMAZING]), percent(check.grades[Grade.CRITICAL_FAILURE])
    sentence = (
        f"{_rolls(name, 'Survival', check, case.last_resort)}: {success} to find food, water and shelter, "
        f"{good} to provide for up to {case.rules.feeds['good']}, and {amazing} for an Amazing result."
    )
    if check.reason:
        sentence = (
            f"{name} can't check Survival in {day.place(case)}: {check.reason}. The chance is {success}."
        )

    def odds() -> None:
        day.grade_chart(check.grades)
        rows = [(g.label, day.provision(g, case.rules), percent(check.grades[g])) for g in reversed(Grade)]
        results = [
            markup.heading("What each result gives"),
            markup.table(["Result", "Gives", "Chance"], rows, (0, 1)),
        ]
        markup.show(markup.side_by_side(day.working(check, case.party[0].con), results))

    views = [
        View("odds", "Odds", odds),
        heatmaps.terrain_view(visit.scenario, case),
        planner.view(visit, case),
        roll_view.check_view(
            visit.scenario.alternity,
            Occasion("single", case.party[0].id),
            check,
            lambda grade: day.provision(grade, case.rules),
        ),
    ]
    figures = {
        "Provided for": success,
        "Good or better": good,
        "Amazing": amazing,
        "Critical Failure": critical,
    }
    return Report(lambda: Answer(sentence, figures), views, case.readings())


def _trailblazing(visit: Visit, case: Case, name: str) -> Report:
    hero, scene, rules = case.party[0], case.scene, case.rules
    guided = trailblaze(hero, hero, scene, last_resort=case.last_resort, rules=rules)
    unguided = trailblaze(None, hero, scene, rules=rules)
    assert guided.check
    check, success = guided.check, percent(guided.grades.at_least(Grade.ORDINARY))
    sentence = (
        f"{_rolls(name, 'Trailblazing', check, case.last_resort)}: {success} to find a good trail. "
        f"After {wording.count(scene.fatigue_checks, 'fatigue check')} at travel penalty "
        f"{scene.travel_penalty}, the guide has a {percent(guided.exhausted)} chance of being exhausted, "
        f"against {percent(unguided.exhausted)} with no trail."
    )

    def odds() -> None:
        day.grade_chart(check.grades)
        markup.show(markup.side_by_side(day.working(check, hero.con), trail.results(check, scene, rules)))

    figures = {
        "A good trail": success,
        "Mean penalty left": wording.amount(guided.penalty.mean),
        "Mean fatigue": wording.amount(guided.fatigue.mean),
        "Exhausted": percent(guided.exhausted),
    }
    roll = roll_view.check_view(
        visit.scenario.alternity,
        Occasion("trail", hero.id),
        check,
        lambda grade: trail.effect(grade, scene, rules),
    )
    return Report(
        lambda: Answer(sentence, figures), [View("odds", "Odds", odds), roll], readings.of_trail(guided=True)
    )
