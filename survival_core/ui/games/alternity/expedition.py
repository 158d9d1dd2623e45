"""A party's route, or two side by side: supplies, short days and the trail."""

from functools import partial

from survival_core.alternity import Case, Grade, RouteOdds
from survival_core.alternity.forecast import Forecast
from survival_core.alternity.trailblazing import guide_check
from survival_core.common.forecast import NOTICEABLE
from survival_core.scenario import Scenario
from survival_core.ui.games.alternity import day, forms, study, trail, trek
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


def _details(routes: AlternityRoutes) -> list[View]:
    is_alien = any(leg.scene.world == "alien" for leg in routes.shown.case.legs)
    return [
        View("short", "Lean days", partial(_short_days, routes)),
        *([View("study", "Study", partial(study.blocks, routes))] if is_alien else []),
        View("trail", "The guide", partial(_trail, routes)),
    ]


def _answer(routes: AlternityRoutes) -> Answer:
    route, case, forecast = routes.shown, routes.shown.case, routes.forecast(routes.shown.case)
    every, note = {each.name: routes.forecast(each.case) for each in routes.every}, _advice(case, forecast)
    if other := routes.other():
        its, sentence = every[other.name], _verdict(routes)
        note += f" On “{other.title}” it is {percent(its.through)}, and you would pack {its.to_pack:,}."
        lasting = " against ".join(
            f"{percent(each.supplies_last)} on “{name}”" for name, each in every.items()
        )
    else:
        sentence, lasting = _summary(route, forecast), percent(forecast.supplies_last)
        if forecast.odds.exhausted:
            lasting += f", and {percent(forecast.through)} that all get through, with nobody exhausted"
    if case.supplies:
        sentence += f" The chance that {trek.supplies(case.supplies)} will last is {lasting}."
    sentence += "" if other else study.sentence(route, forecast)
    if margin := max(each.odds.supplies_margin or 0 for each in every.values()):
        simulated = (
            f" The supplies needed are simulated, so each chance could be out by {100 * margin:.1f} points."
        )
        sentence, note = sentence + simulated, note + simulated
    return Answer(trek.fed_and_fit(route, forecast), sentence, note)


def _advice(case: Case, forecast: Forecast) -> str:
    pack = f"Pack {forecast.to_pack:,} to be {case.safety:.0%} sure."
    if not forecast.to_pack:
        words = "Foraging should feed everyone."
    elif case.supplies >= forecast.to_pack:
        words = f"{trek.supplies(case.supplies)} should last."
    elif not case.supplies:
        words = f"With no supplies, somebody {'may' if forecast.supplies_last else 'will'} go hungry. {pack}"
    else:
        will_not = "may not" if forecast.supplies_last else "won't"
        words = f"{trek.supplies(case.supplies)} {will_not} last. {pack}"
    if forecast.odds.exhausted > max(NOTICEABLE, 1 - forecast.supplies_last):
        words += f" Exhaustion is the bigger risk, at {percent(forecast.odds.exhausted)}."
    return words + study.warning(case)


def _summary(route: RouteAhead[Case], forecast: Forecast) -> str:
    case, odds = route.case, forecast.odds
    guide = "no guide" if case.guide is None else f"{case.party[case.guide].name} guiding"
    return (
        f"{route.name}, {count(sum(each.days for each in case.legs), 'day')} for "
        f"{count(case.headcount, 'person', 'people')} with {guide}: pack "
        f"{trek.supplies(forecast.to_pack)} to be {case.safety:.0%} safe. "
        f"Foraging falls short on {amount(odds.short_days.mean)} days on average, "
        f"and the chance that anyone is exhausted on the way is {percent(odds.exhausted)}."
    )


def _verdict(routes: AlternityRoutes) -> str:
    (name, first), (other, second) = routes.best_first()
    if first.beats(second):
        lead = f"“{name}” is the better route"
    elif second.is_less_tiring_than(first):
        lead = f"“{name}” needs fewer supplies, but “{other}” is less tiring"
    else:
        lead = f"There is little to choose between “{name}” and “{other}”"
    return (
        f"{lead}: {first.to_pack:,} against {second.to_pack:,} supplies "
        f"to be {first.safety:.0%} safe, and {percent(first.odds.exhausted)} against "
        f"{percent(second.odds.exhausted)} that anyone is exhausted."
    )


def _compared(routes: AlternityRoutes, scenario: Scenario) -> dict[str, str]:
    forecast = routes.forecast(routes.as_in(scenario).case)
    return {
        "Everyone gets through": percent(forecast.through),
        "Supplies to pack": f"{forecast.to_pack:,}"
        + (" (simulated)" if forecast.odds.supplies_margin else ""),
        "Supplies last": percent(forecast.supplies_last),
        "Anyone exhausted": percent(forecast.odds.exhausted),
    }


def _supplies(routes: AlternityRoutes) -> Blocks:
    pinned = routes.pinned()
    by_name = told_apart(
        (each.name, routes.forecast(each.case).odds) for each in (*routes.charted(), *pinned)
    )
    most = max(1, *(odds.supplies.quantile(0.999) for odds in by_name.values()))
    least = min(odds.supplies.quantile(0.001) for odds in by_name.values()) if most > CHARTED_POINTS else 0
    packs = range(least, most + 1, 1 + (most - least) // CHARTED_POINTS)
    series = {name: odds.supplies.cumulative(packs) for name, odds in by_name.items()}
    title, carried = "Supplies packed", routes.shown.case.supplies
    figure = charts.lines(series, packs, (title, "Chance"))
    if packs[0] < carried < packs[-1]:
        charts.mark(figure, carried, "You carry")
    yield Text(markup.heading("Chance that the supplies last"))
    yield Chart(
        figure,
        "supplies",
        "The chance that the supplies last, by how much is packed",
        [
            Column(title, packs, str),
            *(Column(name, values, percent) for name, values in series.items()),
        ],
        has_pins=bool(pinned),
    )


def _legs(routes: AlternityRoutes) -> Blocks:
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
            note = "Before any study"
        chances = (forage.all_fed, forage.anyone_reaches(Grade.AMAZING), odds.exhausted_by_leg[index])
        rows.append(
            (
                markup.noted(f"{route.leg_number(index)}. {day.where(first_day)}", note),
                days_and_km(leg),
                *map(percent, chances),
            )
        )
    return [
        markup.heading(f"{route.name}, leg by leg"),
        markup.table(["Leg", "Days", "Foraging feeds all", "Any Amazing", "Anyone exhausted"], rows),
        markup.aside(
            "The middle two are for a leg's first day. After an Amazing result, "
            "that hero needs no more checks on the leg."
        ),
    ]


def _short_days(routes: AlternityRoutes) -> Blocks:
    short, title = routes.forecast(routes.shown.case).odds.short_days, "Days on which foraging falls short"
    chart = chances_chart(short, title, "short-days", f"{title}: {amount(short.mean)} on average")
    note = f"On those days, somebody eats supplies or goes hungry. There are {amount(short.mean)} on average."
    yield Text(markup.heading(title), markup.aside(note))
    yield chart._replace(
        sheet=[Column("Days", list(short), str), Column("Chance", list(short.values()), percent)]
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
            f"Below is one day of leg {route.leg_number(leg)}, {route.terrain(leg)}, "
            f"with travel penalty {scene.travel_penalty} and {checks} a day."
        ),
        markup.side_by_side(*blocks),
    )


EXPEDITION = Expedition(
    answer=_answer,
    chart=_supplies,
    legs=_legs,
    details=_details,
    compared=_compared,
    leg_inputs=forms.leg,
    trek=trek.WORDS,
)
