"""One hero's Survival check, or their day as a guide."""

from survival_core.alternity import Case, Check, Grade, trailblaze
from survival_core.ui.games.alternity import day, roll_view, trail
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.wording import percent
from survival_core.ui.parts import advice, heatmaps
from survival_core.ui.parts.report import Report, View
from survival_core.ui.visit.session import Session


def report(session: Session) -> Report:
    case: Case = session.campaign.single()
    name = case.party[0].called(session.campaign.picked)
    return (_trailblazing if session.campaign.views.check == "trailblazing" else _survival)(
        session, case, name
    )


def _rolls(name: str, skill: str, check: Check, last_resort: int) -> str:
    points = f" with {wording.count(last_resort, 'Last Resort point')}" * bool(last_resort)
    return f"{name} rolls {day.dice(check)} for {skill}{points} ({day.modifiers(check)})"


def _survival(session: Session, case: Case, name: str) -> Report:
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
        heatmaps.terrain_view(session, case),
        advice.view(session, case),
        roll_view.check_view(
            session, name, check, case.last_resort, lambda grade: day.provision(grade, case.rules)
        ),
    ]
    figures = {
        "Provided for": success,
        "Good or better": good,
        "Amazing": amazing,
        "Critical Failure": critical,
    }
    return Report(sentence, figures, views, day.readings(case))


def _trailblazing(session: Session, case: Case, name: str) -> Report:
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
        session, name, check, case.last_resort, lambda grade: trail.effect(grade, scene, rules)
    )
    return Report(sentence, figures, [View("odds", "Odds", odds), roll], trail.READINGS)
