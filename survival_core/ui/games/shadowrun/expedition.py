"""A party's route, or two side by side."""

import math
from collections.abc import Sequence
from functools import partial

from survival_core.common.distribution import complement
from survival_core.scenario import Scenario
from survival_core.shadowrun import Case, RouteOdds, Wound
from survival_core.ui.games.shadowrun import day
from survival_core.ui.games.shadowrun import play as playing
from survival_core.ui.inputs.fields import told_apart
from survival_core.ui.outputs import charts, markup, plot, progress
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import count, if_any, listed, percent, points, simulated
from survival_core.ui.parts import pins, planner, play, routes
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.visit.visit import Visit

Route = routes.Ahead[Case]
LEGS_NAMED = 5


def report(visit: Visit) -> Report:
    campaign, forecast = visit.scenario.shadowrun, partial(_odds, visit)
    by_place = routes.ahead(campaign)
    every, route = list(by_place.values()), by_place[campaign.forecasting]
    forecasts = [
        View("days", "Day by day", lambda: _by_day(visit, route, every), compared=partial(_compared, visit)),
        View("wounds", "Wounds", lambda: _wounds(route, forecast(route.case))),
        planner.view(visit, route.case),
    ]
    views = play.views(campaign, forecasts, lambda: playing.draw(campaign, forecast))
    if play.is_open(campaign):
        return Report(
            lambda: playing.answer(campaign, forecast), views, by_place[campaign.playing].case.readings()
        )
    return Report(lambda: _answer(visit, route, every), views, route.case.readings())


def _odds(visit: Visit, case: Case) -> RouteOdds:
    with progress.bar("Working out the route") as report:
        return visit.remember(case, lambda: case.route(report))


def _costs(visit: Visit, case: Case) -> tuple[float, ...]:
    odds = _odds(visit, case)
    with progress.bar("Weighing each leg") as report:
        return visit.remember((case, "costs"), lambda: odds.leg_costs(report))


def _costliest(costs: Sequence[float]) -> int | None:
    return costs.index(max(costs)) if len(costs) > 1 and any(costs) else None


def _terrain(case: Case, leg: int) -> str:
    return case.rules.label("terrain", case.legs[leg].scene.terrain)


def _answer(visit: Visit, route: Route, every: list[Route]) -> Answer:
    case, odds = route.case, _odds(visit, route.case)
    outcome = f"{odds.party[0].name} is still standing at the end"
    if len(odds.party) > 1:
        outcome = f"all {len(odds.party)} are still standing at the end, testing {_way(case)}"
    if len(every) > 1:
        both = {each.name: _odds(visit, each.case) for each in every}
        sentence, figures = (
            _verdict(both, outcome),
            {name: percent(each.standing[-1]) for name, each in both.items()},
        )
    else:
        legs = [
            f"{leg.days} in {'a haven' if leg.haven else _terrain(case, place)}"
            for place, leg in enumerate(case.legs)
        ]
        legs[LEGS_NAMED:] = ["more"] if legs[LEGS_NAMED:] else []
        sentence = f"{route.name}, {count(len(odds.standing), 'day')} ({listed(legs)}): "
        sentence += f"{percent(odds.standing[-1])} that {outcome}."
        sentence += if_any(case.rations is not None, f" {_rations(route, odds)}")
        figures = _figures(route, odds, _costs(visit, case))
    sentence += playing.already_down(case) + routes.left_out(visit.scenario.campaign)
    sentence += simulated(*(_odds(visit, each.case).standing[-1] for each in every))
    return Answer(sentence, figures, f"{routes.first_day(visit.scenario.campaign)}: {playing.to_roll(case)}")


def _way(case: Case) -> str:
    return "together" if case.together else "separately"


def _rations(route: Route, odds: RouteOdds) -> str:
    short = odds.first_day_short
    if not (eaters := route.case.eaters()):
        return "Nobody eats rations on this route, so none are used."
    end = f"run out on day {route.days_behind + short}" if short else "last"
    if len({leg.food for leg in route.case.legs if not leg.haven}) > 1:
        return f"The rations {end}. Who eats them differs from leg to leg."
    return f"The rations, for {route.case.name_members(eaters)}, {end}."


def _figures(route: Route, odds: RouteOdds, costs: Sequence[float]) -> dict[str, str]:
    figures, safety = {"Still standing at the end": percent(odds.standing[-1])}, route.case.safety
    if safe := odds.last_safe_day(safety):
        figures[f"Last day {safety:.0%} safe"] = str(route.days_behind + safe)
    if (worst := _costliest(costs)) is not None:
        figures[f"Costliest: leg {route.legs_behind + worst + 1}"] = _terrain(route.case, worst)
    if odds.dead and odds.dead[-1]:
        figures["Dead by the end"] = percent(odds.dead[-1])
    return figures


def _verdict(both: dict[str, RouteOdds], outcome: str) -> str:
    (best, first), (other, second) = sorted(both.items(), key=lambda route: -route[1].standing[-1])
    gap = first.standing[-1] - second.standing[-1]
    safer = gap > max(0.0005, 2 * (first.margin or second.margin or 0))
    return (
        f"“{best}” ({count(len(first.standing), 'day')}) is {'safer than' if safer else 'about as safe as'} "
        f"“{other}” ({count(len(second.standing), 'day')}): {percent(first.standing[-1])} against "
        f"{percent(second.standing[-1])} that {outcome}."
    )


def _marked(figure: charts.Figure, route: Route, odds: RouteOdds, days: range) -> charts.Figure:
    """With the legs, the havens and the end of the rations."""
    legs = [
        charts.Span(route.legs_behind + place + 1, _terrain(route.case, place), leg.days, leg.haven)
        for place, leg in enumerate(route.case.legs)
    ]
    charts.mark_legs(figure, legs, days)
    if short := odds.first_day_short:
        charts.mark_day(figure, route.days_behind + short, "Rations out")
    return figure


def _by_day(visit: Visit, route: Route, every: list[Route]) -> None:
    case, odds = route.case, _odds(visit, route.case)
    names = pins.route_names(visit.scenario)
    lines: list[tuple[str, Sequence[float]]] = [
        (name, _odds(visit, each.case).standing) for name, each in zip(names, every, strict=True)
    ]
    if pinned := pins.others(visit.scenario):
        for name, scenario in pinned:
            theirs = routes.ahead(scenario.shadowrun)[0]
            found, later = _odds(visit, theirs.case), theirs.days_behind - route.days_behind
            chances = [math.nan] * later + list(found.standing[max(0, -later) :])
            lines += [(name + if_any(found.margin, " (simulated)"), chances)] if chances else []
    elif len(odds.party) > 1:
        other_way = case.but(together=not case.together)
        found = _odds(visit, other_way)
        lines.append(
            (f"{route.name}, {_way(other_way)}" + if_any(found.margin, " (simulated)"), found.standing)
        )
    elif odds.dead:
        lines.append((f"{route.name}, still alive", [complement(dead) for dead in odds.dead]))
    series = told_apart(lines)
    days = range(route.days_behind + 1, route.days_behind + max(map(len, series.values())) + 1)
    figure = charts.lines(series, days, ("End of day", "Chance that all are standing"))
    columns = [
        Column(title, [*values, *[None] * (len(days) - len(values))], percent)
        for title, values in series.items()
    ]
    alt = "The chance that everyone is standing, day by day"
    plot.draw(
        _marked(figure, route, odds, days),
        "standing",
        alt,
        [Column("Day", days, str), *columns],
        has_pins=bool(pinned),
    )

    ends = markup.table(
        ["Way", "At the end"], [(title, markup.bar(values[-1])) for title, values in series.items()]
    )
    tables = [_leg_table(each, _odds(visit, each.case), _costs(visit, each.case)) for each in every]
    markup.show(markup.side_by_side(*tables, *([] if pinned else [[markup.heading("Side by side"), ends]])))


def _compared(visit: Visit, scenario: Scenario) -> dict[str, str]:
    route = routes.ahead(scenario.shadowrun)[scenario.shadowrun.forecasting]
    odds, safety = _odds(visit, route.case), route.case.safety
    safe = odds.last_safe_day(safety)
    return {
        "Still standing at the end": percent(odds.standing[-1]),
        f"Last day {safety:.0%} safe": str(route.days_behind + safe) if safe else "none",
    }


def _leg_table(route: Route, odds: RouteOdds, costs: Sequence[float]) -> list[Html]:
    case, rows = route.case, []
    for place, (leg, standing) in enumerate(zip(case.legs, odds.standing_after_leg, strict=True)):
        targets = odds.targets(place) if case.together or len(odds.party) == 1 else []
        target = (
            "Haven" if leg.haven else "–".join(map(str, dict.fromkeys(targets[:1] + targets[-1:]))) or "–"
        )
        rows.append(
            (route.leg_name(place), leg.days, target, points(costs[place]).lstrip("+"), percent(standing))
        )
    safe, level = odds.last_safe_day(case.safety), f"{case.safety:.0%} safe"
    notes = [
        f"It is {level} to the end of day {route.days_behind + safe}."
        if safe
        else f"Not even the first day is {level}."
    ]
    if (worst := _costliest(costs)) is not None:
        notes.append(f"Leg {route.legs_behind + worst + 1}, {_terrain(case, worst)}, costs most.")
    if case.rations is not None:
        notes.append(_rations(route, odds))
    if odds.dead:
        notes.append(f"The chance of dying on the way is {percent(odds.dead[-1])}.")
    method = (
        "TN is before any new Stun. A leg's cost is what the chance at the end would gain if it did no harm."
    )
    return [
        markup.heading(route.name),
        markup.table(["Leg", "Days", "TN", "Cost", "Standing after"], rows),
        markup.paragraph(" ".join(notes)),
        markup.aside(method + if_any(odds.margin, " Simulated costs are rougher than the chances.")),
    ]


def _wounds(route: Route, odds: RouteOdds) -> None:
    series = {wound.name.capitalize(): [each[wound] for each in odds.worst_wound] for wound in Wound}
    days = range(route.days_behind + 1, route.days_behind + len(odds.standing) + 1)
    markup.show(markup.heading(f"{route.name}: the worst-hurt member's wound level"))
    figure = charts.shares_by_day(
        series, list(day.WOUND_COLOURS.values()), ("End of day", "Chance"), days.start
    )
    plot.draw(
        _marked(figure, route, odds, days),
        "wounds",
        "The worst-hurt member's wound level, day by day",
        [Column("Day", days, str), *(Column(title, values, percent) for title, values in series.items())],
    )
