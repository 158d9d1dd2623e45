"""A party's route, or two side by side: supplies, short days and the trail."""

from functools import partial

from survival_core.alternity import Case, Grade, RouteOdds
from survival_core.alternity.forecast import Forecast
from survival_core.alternity.trailblazing import guide_check
from survival_core.scenario import Scenario
from survival_core.ui.games.alternity import day, study, trail, trek
from survival_core.ui.inputs.fields import told_apart
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import amount, count, percent
from survival_core.ui.parts.blocks import Blocks, Chart, Text, chances_chart
from survival_core.ui.parts.expedition import Expedition
from survival_core.ui.parts.report import Answer, View
from survival_core.ui.parts.routes import RouteAhead, Routes, days_and_km

AlternityRoutes = Routes[Case, Forecast]
CHARTED_POINTS = 120


def _forecasts(routes: AlternityRoutes) -> list[View]:
    is_alien = any(leg.scene.world == "alien" for leg in routes.shown.case.legs)
    return [
        View("supplies", "Supplies", partial(_supplies, routes), compared=partial(_compared, routes)),
        View("short", "Short days", partial(_short_days, routes)),
        *([View("study", "Study", partial(study.blocks, routes))] if is_alien else []),
        View("trail", "Trail", partial(_trail, routes)),
    ]


def _answer(routes: AlternityRoutes) -> Answer:
    case, forecast = routes.shown.case, routes.forecast(routes.shown.case)
    every = {each.name: routes.forecast(each.case) for each in routes.every}
    if len(every) > 1:
        sentence = _verdict(routes)
        figures = {f"{name}: supplies": f"{each.to_pack:,}" for name, each in every.items()}
        figures |= {f"{name}: exhausted": percent(each.odds.exhausted) for name, each in every.items()}
        lasting = " against ".join(
            f"{percent(each.supplies_last)} on “{name}”" for name, each in every.items()
        )
    else:
        sentence, figures = (
            _summary(routes.shown, forecast),
            _figures(forecast, "Supplies last" if case.supplies else "No short day"),
        )
        lasting = percent(forecast.supplies_last)
        if forecast.odds.exhausted:
            lasting += f", and {percent(forecast.through)} that all get through, with nobody exhausted"
    if case.supplies:
        sentence += f" The chance that the {case.supplies:,} carried last is {lasting}."
    sentence += (study.sentence(routes.shown, forecast) if len(every) == 1 else "") + routes.left_out
    if margin := max(each.odds.supplies_margin or 0 for each in every.values()):
        what = "Supplies and short days" if forecast.odds.margin else "Supplies"
        sentence += (
            f" {what} are simulated: each chance is within {100 * margin:.1f} points, 95% of the time."
        )
    return Answer(sentence, figures)


def _summary(route: RouteAhead[Case], forecast: Forecast) -> str:
    case, odds = route.case, forecast.odds
    guide = "no guide" if case.guide is None else f"{case.party[case.guide].name} guiding"
    return (
        f"{route.name}, {count(sum(each.days for each in case.legs), 'day')} for "
        f"{count(case.headcount, 'person', 'people')} with {guide}: pack "
        f"{count(forecast.to_pack, 'person-day')} of supplies to be {case.safety:.0%} safe. "
        f"Foraging falls short on {amount(odds.short_days.mean)} days on average, "
        f"and the chance that anyone is exhausted on the way is {percent(odds.exhausted)}."
    )


def _figures(forecast: Forecast, lasting: str) -> dict[str, str]:
    """`lasting` is the label for the chance that the supplies last."""
    return {
        "Person-days to pack": f"{forecast.to_pack:,}",
        "Mean short days": amount(forecast.odds.short_days.mean),
        lasting: percent(forecast.supplies_last),
        "Anyone exhausted": percent(forecast.odds.exhausted),
    }


def _verdict(routes: AlternityRoutes) -> str:
    (name, first), (other, second) = routes.best_first()
    if first.beats(second):
        lead = f"“{name}” is the better route"
    elif second.is_less_tiring_than(first):
        lead = f"“{name}” needs fewer supplies, but “{other}” is less tiring"
    else:
        lead = f"There is little to choose between “{name}” and “{other}”"
    return (
        f"{lead}: {first.to_pack:,} against {second.to_pack:,} person-days of supplies "
        f"to be {first.safety:.0%} safe, and {percent(first.odds.exhausted)} against "
        f"{percent(second.odds.exhausted)} that anyone is exhausted."
    )


def _compared(routes: AlternityRoutes, scenario: Scenario) -> dict[str, str]:
    forecast = routes.forecast(routes.as_in(scenario).case)
    figures = _figures(forecast, "Supplies last")
    if forecast.odds.supplies_margin:
        figures["Person-days to pack"] += " (simulated)"
    return figures


def _supplies(routes: AlternityRoutes) -> Blocks:
    pinned = routes.pinned()
    by_name = told_apart(
        (each.name, routes.forecast(each.case).odds) for each in (*routes.charted(), *pinned)
    )
    most = max(1, *(odds.supplies.quantile(0.999) for odds in by_name.values()))
    least = min(odds.supplies.quantile(0.001) for odds in by_name.values()) if most > CHARTED_POINTS else 0
    packs = range(least, most + 1, 1 + (most - least) // CHARTED_POINTS)
    series = {name: odds.supplies.cumulative(packs) for name, odds in by_name.items()}
    title = "Person-days of supplies packed"
    yield Chart(
        charts.lines(series, packs, (title, "Chance that they are enough")),
        "supplies",
        "The chance that the supplies last, by how much is packed",
        [
            Column(title, packs, str),
            *(Column(name, values, percent) for name, values in series.items()),
        ],
        has_pins=bool(pinned),
    )
    tables = [_leg_table(route, routes.forecast(route.case).odds) for route in routes.every]
    yield Text(markup.side_by_side(*tables))


def _leg_table(route: RouteAhead[Case], odds: RouteOdds) -> list[Html]:
    case, rows = route.case, []
    for index, leg in enumerate(case.legs):
        first_day = case.on_leg(index)
        forage = first_day.forage()
        unable = [check.reason for check in forage.checks if check.reason]
        note = f"{len(unable)} can't check: {unable[0]}" if unable else ""
        if any(each.terrain == leg.scene.terrain for each in odds.study) and leg.scene.world == "alien":
            note = "These first-day chances are before any study"
        chances = (forage.all_fed, forage.anyone_reaches(Grade.AMAZING), odds.exhausted_by_leg[index])
        rows.append(
            (
                markup.noted(f"{route.leg_number(index)}. {day.where(first_day)}", note),
                days_and_km(leg),
                *map(percent, chances),
            )
        )
    return [
        markup.heading(route.name),
        markup.table(["Leg", "Days", "All fed, first day", "Amazing, first day", "Anyone exhausted"], rows),
        markup.aside("An Amazing result ends that hero's checks for the rest of the leg."),
    ]


def _short_days(routes: AlternityRoutes) -> Blocks:
    short, title = routes.forecast(routes.shown.case).odds.short_days, "Days on which somebody goes without"
    chart = chances_chart(short, title, "short-days", f"{title}: {amount(short.mean)} on average")
    yield Text(markup.heading(f"{routes.shown.name}, with no supplies packed"))
    yield chart._replace(
        sheet=[Column("Short days", list(short), str), Column("Chance", list(short.values()), percent)]
    )


def _trail(routes: AlternityRoutes) -> Blocks:
    """For the leg that is being edited, or today's if that is past."""
    route, case, odds = routes.shown, routes.shown.case, routes.forecast(routes.shown.case).odds
    edited, leg = routes.scenario.campaign.editing
    leg = max(0, leg - route.legs_played) if edited == routes.scenario.campaign.forecasting else 0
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
    yield Text(
        markup.paragraph(markup.tag("strong", verdict)),
        markup.paragraph(
            f"Below is one day of leg {route.leg_number(leg)}. {route.terrain(leg)}, "
            f"with travel penalty {scene.travel_penalty} and {checks} a day."
        ),
        markup.side_by_side(*blocks),
    )


EXPEDITION = Expedition(_answer, _forecasts, trek.WORDS)
