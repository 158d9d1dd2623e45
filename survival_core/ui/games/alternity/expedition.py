"""A party's route, or two side by side: supplies, short days and the trail."""

from functools import partial

from survival_core.alternity import Case, Grade, RouteOdds
from survival_core.alternity.trailblazing import guide_check
from survival_core.scenario import Scenario
from survival_core.scenario.whole import AlternityCampaign
from survival_core.ui.games.alternity import day, trail
from survival_core.ui.games.alternity import play as playing
from survival_core.ui.inputs.fields import told_apart
from survival_core.ui.outputs import charts, markup, plot, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import amount, count, percent
from survival_core.ui.parts import pins, planner, play, routes
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.visit.visit import Visit

Route = routes.Ahead[Case]
CHARTED_POINTS = 120


def report(visit: Visit) -> Report:
    campaign = visit.scenario.alternity

    def forecast(case: Case) -> RouteOdds:
        return visit.remember(case, case.route)

    by_place = routes.ahead(campaign)
    every, route = list(by_place.values()), by_place[campaign.forecasting]
    leg = campaign.editing[1] if campaign.editing[0] == campaign.forecasting else 0
    forecasts = [
        View(
            "supplies",
            "Supplies",
            lambda: _supplies(visit.scenario, every, forecast),
            compared=partial(_compared, forecast),
        ),
        View("short", "Short days", lambda: _short_days(route.name, forecast(route.case))),
        View("trail", "Trail", lambda: _trail(route, max(0, leg - route.legs_behind), forecast(route.case))),
        planner.view(visit, route.case),
    ]
    views = play.views(campaign, forecasts, lambda: playing.draw(campaign, forecast))
    if play.is_open(campaign):
        readings = by_place[campaign.playing].case.readings() | {"who_eats"}
        return Report(lambda: playing.answer(campaign, forecast), views, readings)
    return Report(
        lambda: _answer(route, {each.name: forecast(each.case) for each in every}, campaign),
        views,
        route.case.readings(),
    )


def _answer(route: Route, every: dict[str, RouteOdds], campaign: AlternityCampaign) -> Answer:
    case, odds, safety = route.case, every[route.name], route.case.safety
    lasting = percent(odds.supplies.at_most(case.supplies))
    if len(every) > 1:
        sentence = _verdict(every, safety)
        figures = {f"{name}: supplies": f"{each.supplies.quantile(safety):,}" for name, each in every.items()}
        figures |= {f"{name}: exhausted": percent(each.exhausted) for name, each in every.items()}
        lasting = " against ".join(
            f"{percent(each.supplies.at_most(case.supplies))} on “{name}”" for name, each in every.items()
        )
    else:
        guide = "no guide" if case.guide is None else f"{case.party[case.guide].name} guiding"
        pack = odds.supplies.quantile(safety)
        sentence = (
            f"{route.name}, {count(sum(each.days for each in case.legs), 'day')} for "
            f"{count(case.headcount, 'person', 'people')} with {guide}: pack "
            f"{count(pack, 'person-day')} of supplies to be {safety:.0%} safe. Foraging falls short on "
            f"{amount(odds.short_days.mean)} days on average, and the chance that anyone is exhausted "
            f"on the way is {percent(odds.exhausted)}."
        )
        figures = {
            "Person-days to pack": f"{pack:,}",
            "Mean short days": amount(odds.short_days.mean),
            "Supplies last" if case.supplies else "No short day": lasting,
            "Anyone exhausted": percent(odds.exhausted),
        }
    if case.supplies:
        sentence += f" The chance that the {case.supplies:,} carried last is {lasting}"
        through = (
            f", and {percent(odds.gets_through(case.supplies))} that all get through, with nobody exhausted"
        )
        sentence += wording.if_any(len(every) == 1 and odds.exhausted, through) + "."
    sentence += routes.left_out(campaign)
    if margin := max(each.supplies_margin or 0 for each in every.values()):
        what = "Supplies and short days" if odds.margin else "Supplies"
        sentence += (
            f" {what} are simulated: each chance is within {100 * margin:.1f} points, 95% of the time."
        )
    return Answer(sentence, figures, f"{routes.first_day(campaign)}: {playing.to_roll(case)}")


def _verdict(by_name: dict[str, RouteOdds], safety: float) -> str:
    (name, first), (other, second) = sorted(
        by_name.items(), key=lambda route: (route[1].supplies.quantile(safety), route[1].exhausted)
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


def _compared(forecast: playing.Forecast, scenario: Scenario) -> dict[str, str]:
    case = scenario.alternity.expedition(scenario.alternity.forecasting)
    odds = forecast(case)
    return {
        "Person-days to pack": f"{odds.supplies.quantile(case.safety):,}"
        + wording.if_any(odds.supplies_margin, " (simulated)"),
        "Mean short days": amount(odds.short_days.mean),
        "Supplies last": percent(odds.supplies.at_most(case.supplies)),
        "Anyone exhausted": percent(odds.exhausted),
    }


def _supplies(scenario: Scenario, every: list[Route], forecast: playing.Forecast) -> None:
    names = pins.route_names(scenario)
    cases = [(name, route.case) for name, route in zip(names, every, strict=True)]
    cases += [(name, each.alternity.expedition()) for name, each in pins.others(scenario)]
    by_name = told_apart((name, forecast(case)) for name, case in cases)
    most = max(1, *(odds.supplies.quantile(0.999) for odds in by_name.values()))
    least = min(odds.supplies.quantile(0.001) for odds in by_name.values()) if most > CHARTED_POINTS else 0
    packs = range(least, most + 1, 1 + (most - least) // CHARTED_POINTS)
    series = {name: odds.supplies.cumulative(packs) for name, odds in by_name.items()}
    title = "Person-days of supplies packed"
    plot.draw(
        charts.lines(series, packs, (title, "Chance that they are enough")),
        "supplies",
        "The chance that the supplies last, by how much is packed",
        [
            Column(title, packs, str),
            *(Column(name, values, percent) for name, values in series.items()),
        ],
        has_pins=len(cases) > len(every),
    )
    tables = [_leg_table(route, forecast(route.case)) for route in every]
    markup.show(markup.side_by_side(*tables))


def _leg_table(route: Route, odds: RouteOdds) -> list[Html]:
    case, rows = route.case, []
    for place, leg in enumerate(case.legs):
        first_day = case.on_leg(place)
        forage = first_day.forage()
        unable = [check.reason for check in forage.checks if check.reason]
        note = f"{len(unable)} can't check: {unable[0]}" if unable else ""
        chances = (forage.all_fed, forage.anyone_reaches(Grade.AMAZING), odds.exhausted_by_leg[place])
        rows.append(
            (
                markup.noted(f"{route.legs_behind + place + 1}. {day.place(first_day)}", note),
                leg.days,
                *map(percent, chances),
            )
        )
    return [
        markup.heading(route.name),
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


def _trail(route: Route, leg: int, odds: RouteOdds) -> None:
    case = route.case
    scene, unguided = case.legs[leg].scene, case.but(guide=None).route().exhausted
    verdict = f"With no guide, the chance that anyone is exhausted on the way is {percent(unguided)}."
    that_day = case.on_leg(leg)
    blocks = [trail.travellers(that_day, scene)]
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
        check = guide_check(that_day.party[case.guide], scene, rules=case.rules)
        blocks.insert(
            0, [*trail.results(check, scene, case.rules), markup.aside(f"{name} rolls {check.roll}.")]
        )
    checks = wording.count(scene.fatigue_checks, "fatigue check")
    markup.show(
        markup.paragraph(markup.tag("strong", verdict)),
        markup.paragraph(
            f"Below is one day of leg {route.leg_name(leg)}, "
            f"with travel penalty {scene.travel_penalty} and {checks} a day."
        ),
        markup.side_by_side(*blocks),
    )
