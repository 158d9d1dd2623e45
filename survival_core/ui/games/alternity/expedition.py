"""A party's route, or two side by side: supplies, short days and the trail."""

from survival_core.alternity import Case, Grade, RouteOdds
from survival_core.alternity.trailblazing import guide_check
from survival_core.ui.games.alternity import day, trail
from survival_core.ui.outputs import charts, markup, plot, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import amount, count, percent
from survival_core.ui.parts import advice
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.visit.visit import Visit

CHARTED_POINTS = 120


def report(visit: Visit) -> Report:
    campaign, (shown, leg) = visit.scenario.alternity, visit.scenario.alternity.editing
    cases = {name: campaign.expedition(place) for place, name in enumerate(campaign.route_names)}
    # These work nothing out until they are asked.
    routes = {name: visit.remember(each, each.route) for name, each in cases.items()}
    name = campaign.route_names[shown]
    case = cases[name]
    views = [
        View("supplies", "Supplies", lambda: _supplies(cases, routes)),
        View("short", "Short days", lambda: _short_days(name, routes[name])),
        View("trail", "Trail", lambda: _trail(case, leg, routes[name])),
        advice.view(visit, case),
    ]
    return Report(lambda: _answer(case, name, routes), views, case.readings())


def _answer(case: Case, name: str, routes: dict[str, RouteOdds]) -> Answer:
    odds, safety = routes[name], case.safety
    if len(routes) > 1:
        sentence = _verdict(routes, safety)
        figures = {
            f"{title}: supplies": f"{each.supplies.quantile(safety):,}" for title, each in routes.items()
        }
        figures |= {f"{title}: exhausted": percent(each.exhausted) for title, each in routes.items()}
    else:
        guide = "no guide" if case.guide is None else f"{case.party[case.guide].called(case.guide)} guiding"
        sentence = (
            f"{name}, {count(sum(each.days for each in case.legs), 'day')} for "
            f"{count(case.headcount, 'person', 'people')} with {guide}: pack "
            f"{count(odds.supplies.quantile(safety), 'person-day')} of supplies "
            f"to be {safety:.0%} safe. Foraging falls short on "
            f"{amount(odds.short_days.mean)} days on average, and the chance that anyone is exhausted "
            f"on the way is {percent(odds.exhausted)}."
        )
        figures = {
            "Person-days to pack": f"{odds.supplies.quantile(safety):,}",
            "Mean short days": amount(odds.short_days.mean),
            "No short day": percent(odds.short_days[0]),
            "Anyone exhausted": percent(odds.exhausted),
        }
    if margin := max(each.supplies_margin or 0 for each in routes.values()):
        what = "Supplies and short days" if odds.margin else "Supplies"
        sentence += (
            f" {what} are simulated: each chance is within {100 * margin:.1f} points, 95% of the time."
        )
    return Answer(sentence, figures)


def _verdict(routes: dict[str, RouteOdds], safety: float) -> str:
    (name, first), (other, second) = sorted(
        routes.items(), key=lambda route: (route[1].supplies.quantile(safety), route[1].exhausted)
    )
    lighter, fresher = (
        first.supplies.quantile(safety) < second.supplies.quantile(safety),
        second.exhausted - first.exhausted,
    )
    lead = f"“{name}” is the better route"
    if fresher < -0.0005:
        lead = f"“{name}” needs fewer supplies, but “{other}” is less tiring"
    elif not lighter and fresher < 0.0005:
        lead = f"There is little to choose between “{name}” and “{other}”"
    return (
        f"{lead}: {first.supplies.quantile(safety):,} against {second.supplies.quantile(safety):,} "
        f"person-days of supplies to be {safety:.0%} safe, "
        f"and {percent(first.exhausted)} against {percent(second.exhausted)} that anyone is exhausted."
    )


def _supplies(cases: dict[str, Case], routes: dict[str, RouteOdds]) -> None:
    most = max(1, *(odds.supplies.quantile(0.999) for odds in routes.values()))
    least = min(odds.supplies.quantile(0.001) for odds in routes.values()) if most > CHARTED_POINTS else 0
    packs = range(least, most + 1, 1 + (most - least) // CHARTED_POINTS)
    series = {name: odds.supplies.cumulative(packs) for name, odds in routes.items()}
    title = "Person-days of supplies packed"
    plot.draw(
        charts.lines(series, packs, (title, "Chance that they are enough")),
        "supplies",
        "The chance that the supplies last, by how much is packed",
        [
            Column(title, packs, str),
            *(Column(name, values, percent) for name, values in series.items()),
        ],
    )
    tables = [_leg_table(cases[name], name, odds) for name, odds in routes.items()]
    markup.show(markup.side_by_side(*tables))


def _leg_table(case: Case, name: str, odds: RouteOdds) -> list[Html]:
    rows = []
    for place, leg in enumerate(case.legs):
        first_day = case.on_leg(place)
        forage = first_day.forage()
        unable = [check.reason for check in forage.checks if check.reason]
        note = f"{len(unable)} can't check: {unable[0]}" if unable else ""
        chances = (forage.all_fed, forage.anyone_reaches(Grade.AMAZING), odds.exhausted_by_leg[place])
        rows.append(
            (markup.noted(f"{place + 1}. {day.place(first_day)}", note), leg.days, *map(percent, chances))
        )
    return [
        markup.heading(name),
        markup.table(["Leg", "Days", "All fed, first day", "Amazing, first day", "Anyone exhausted"], rows),
        markup.aside("An Amazing result ends that hero's checks for the rest of the leg."),
    ]


def _short_days(name: str, odds: RouteOdds) -> None:
    short, title = odds.short_days, "Days on which somebody goes without"
    markup.show(markup.heading(f"{name}, with no supplies packed"))
    plot.draw(
        charts.columns(short, title),
        "short-days",
        f"{title}: {amount(short.mean)} on average",
        [Column("Short days", list(short), str), Column("Chance", list(short.values()), percent)],
    )


def _trail(case: Case, leg: int, odds: RouteOdds) -> None:
    scene, unguided = case.legs[leg].scene, case.but(guide=None).route().exhausted
    verdict = f"With no guide, the chance that anyone is exhausted on the way is {percent(unguided)}."
    blocks = [trail.travellers(case, scene)]
    if case.guide is not None:
        gain, name = unguided - odds.exhausted, case.party[case.guide].called(case.guide)
        verdict = (
            f"{name} makes no difference that shows: with or without a guide, the chance that anyone is "
            f"exhausted on the way is {percent(unguided)}."
        )
        if percent(odds.exhausted) != percent(unguided):
            verdict = (
                f"{name} is {'better' if gain > 0 else 'worse'} than no guide: the chance that anyone is "
                "exhausted on the way is "
                f"{percent(odds.exhausted)}, against {percent(unguided)}."
            )
        check = guide_check(case.party[case.guide], scene, rules=case.rules)
        blocks.insert(
            0, [*trail.results(check, scene, case.rules), markup.aside(f"{name} rolls {day.dice(check)}.")]
        )
    checks = wording.count(scene.fatigue_checks, "fatigue check")
    markup.show(
        markup.paragraph(markup.tag("strong", verdict)),
        markup.paragraph(
            f"Below is one day of the picked leg, {leg + 1}: "
            f"{case.rules.label('terrain', scene.terrain)}, "
            f"with travel penalty {scene.travel_penalty} and {checks} a day."
        ),
        markup.side_by_side(*blocks),
    )
