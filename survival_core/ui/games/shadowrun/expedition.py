"""A party's route, or two side by side."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from survival_core.common.distribution import complement
from survival_core.scenario import Scenario
from survival_core.shadowrun import Case, RouteOdds, Wound
from survival_core.ui.games.shadowrun import day, endings, trek
from survival_core.ui.games.shadowrun.endings import ShadowrunRoutes
from survival_core.ui.inputs.fields import told_apart
from survival_core.ui.outputs import charts, markup
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import count, listed, percent, points, simulated
from survival_core.ui.parts.blocks import Blocks, Chart, Fold, Text
from survival_core.ui.parts.expedition import Expedition
from survival_core.ui.parts.report import Answer, View
from survival_core.ui.parts.routes import RouteAhead, days_and_km

Route = RouteAhead[Case]
LEGS_NAMED = 5


def _forecasts(routes: ShadowrunRoutes) -> list[View]:
    views = [
        View("days", "Day by day", partial(_by_day, routes), compared=partial(_compared, routes)),
        View("wounds", "Wounds", partial(_wounds, routes)),
    ]
    ending = View("endings", "How it ends", partial(endings.blocks, routes))
    return [ending, *views] if endings.those_down(routes.shown.case) else [*views, ending]


def _costs(routes: ShadowrunRoutes, case: Case, if_costly: bool = False) -> tuple[float, ...]:
    """It takes twice as long as the route, so for a costly one it is empty unless asked for."""
    odds = routes.forecast(case)
    return (
        routes.remember(case, "Weighing each leg", odds.leg_costs) if if_costly or not odds.is_costly else ()
    )


def _costliest(costs: Sequence[float]) -> int | None:
    return costs.index(max(costs)) if len(costs) > 1 and any(costs) else None


def _once_somebody_is_down(routes: ShadowrunRoutes, fallen: str) -> Answer:
    ends = {each.name: endings.of(routes, each.case) for each in routes.every}
    if len(ends) == 1:
        words, figures = endings.deaths(routes.shown.case, ends[routes.shown.name])
        return Answer(f"{routes.shown.name}. {fallen} already collapsed: {words}{routes.left_out}", figures)
    lives = {name: complement(each.anyone_dies) for name, each in ends.items()}
    both = " against ".join(f"{percent(chance)} on “{name}”" for name, chance in lives.items())
    sentence = (
        f"{fallen} already collapsed. The chance that nobody dies is {both}.{simulated(*lives.values())}"
    )
    return Answer(sentence, {f"{name}: nobody dies": percent(chance) for name, chance in lives.items()})


def _answer(routes: ShadowrunRoutes) -> Answer:
    if fallen := endings.those_down(routes.shown.case):
        return _once_somebody_is_down(routes, fallen)
    route, case, odds = routes.shown, routes.shown.case, routes.forecast(routes.shown.case)
    chances = {each.name: routes.forecast(each.case).through for each in routes.every}
    outcome = f"{odds.party[0].name} is still standing at the end"
    if len(odds.party) > 1:
        outcome = f"all {len(odds.party)} are still standing at the end, testing {_way(case)}"
    if len(chances) > 1:
        sentence, figures = _verdict(routes, outcome), {name: percent(each) for name, each in chances.items()}
    else:
        legs = [
            f"{leg.days} in {'a haven' if leg.haven else route.terrain(index)}"
            for index, leg in enumerate(case.legs)
        ]
        legs[LEGS_NAMED:] = ["more"] if legs[LEGS_NAMED:] else []
        sentence = f"{route.name}, {count(len(odds.standing), 'day')} ({listed(legs)}): "
        sentence += f"{percent(odds.through)} that {outcome}."
        if case.rations is not None:
            sentence += f" {_rations(route, odds)}"
        figures = _figures(route, odds, _costs(routes, case))
    return Answer(sentence + routes.left_out + simulated(*chances.values()), figures)


def _way(case: Case) -> str:
    return "together" if case.together else "separately"


def _rations(route: Route, odds: RouteOdds) -> str:
    short = odds.first_day_short
    if not (eaters := route.case.eaters()):
        return "Nobody eats rations on this route, so none are used."
    end = f"run out on day {route.days_played + short}" if short else "last"
    if len({leg.food for leg in route.case.legs if not leg.haven}) > 1:
        return f"The rations {end}. Who eats them differs from leg to leg."
    return f"The rations, for {route.case.name_members(eaters)}, {end}."


def _figures(route: Route, odds: RouteOdds, costs: Sequence[float]) -> dict[str, str]:
    figures, safety = {"Still standing at the end": percent(odds.through)}, route.case.safety
    if safe := odds.last_safe_day(safety):
        figures[f"Last day {safety:.0%} safe"] = str(route.days_played + safe)
    if (worst := _costliest(costs)) is not None:
        figures[f"Costliest: leg {route.leg_number(worst)}"] = route.terrain(worst)
    if odds.dead and odds.dead[-1]:
        figures["Dead by the end"] = percent(odds.dead[-1])
    return figures


def _verdict(routes: ShadowrunRoutes, outcome: str) -> str:
    (best, first), (other, second) = routes.best_first()
    how = "safer than" if first.beats(second) else "about as safe as"
    return (
        f"“{best}” ({count(len(first.standing), 'day')}) is {how} "
        f"“{other}” ({count(len(second.standing), 'day')}): "
        f"{percent(first.through)} against {percent(second.through)} that {outcome}."
    )


def _marked(figure: charts.Figure, route: Route, odds: RouteOdds, days: range) -> charts.Figure:
    """With the legs, the havens and the end of the rations."""
    legs = [
        charts.LegBand(route.leg_number(index), route.terrain(index), leg.days, leg.haven)
        for index, leg in enumerate(route.case.legs)
    ]
    charts.mark_legs(figure, legs, days)
    if short := odds.first_day_short:
        charts.mark_day(figure, route.days_played + short, "Rations out")
    return figure


def _lines(routes: ShadowrunRoutes) -> Iterator[tuple[str, Sequence[float]]]:
    """Each route and pin. With no pins, there is also the other way of testing, or a lone runner's life."""
    route, odds = routes.shown, routes.forecast(routes.shown.case)
    yield from ((each.name, routes.forecast(each.case).standing) for each in routes.charted())
    others = routes.pinned()
    if not others and len(odds.party) > 1 and not odds.is_costly:
        other_way = route.case.but(together=not route.case.together)
        others = [route._replace(name=f"{route.name}, {_way(other_way)}", case=other_way)]
    for each in others:
        found, later = routes.forecast(each.case), each.days_played - route.days_played
        if chances := [math.nan] * later + list(found.standing[max(0, -later) :]):
            yield f"{each.name} (simulated)" if found.margin else each.name, chances
    if not others and odds.dead:
        yield f"{route.name}, still alive", [complement(dead) for dead in odds.dead]


def _by_day(routes: ShadowrunRoutes) -> Blocks:
    route, odds, pinned = routes.shown, routes.forecast(routes.shown.case), routes.pinned()
    series = told_apart(_lines(routes))
    days = range(route.days_played + 1, route.days_played + max(map(len, series.values())) + 1)
    figure = charts.lines(series, days, ("End of day", "Chance that all are standing"))
    columns = [
        Column(title, [*values, *[None] * (len(days) - len(values))], percent)
        for title, values in series.items()
    ]
    alt = "The chance that everyone is standing, day by day"
    yield Chart(
        _marked(figure, route, odds, days),
        "standing",
        alt,
        [Column("Day", days, str), *columns],
        has_pins=bool(pinned),
    )

    ends = markup.table(
        ["Way", "At the end"], [(title, markup.bar(values[-1])) for title, values in series.items()]
    )
    tables = [
        _leg_table(each, routes.forecast(each.case), _costs(routes, each.case)) for each in routes.every
    ]
    yield Text(markup.side_by_side(*tables, *([] if pinned else [[markup.heading("Side by side"), ends]])))
    if spare_stun := endings.spare_stun(route.case):
        yield Text(markup.aside(spare_stun))
    if odds.is_costly:
        yield Fold("What each leg costs", _weighed(routes))


def _weighed(routes: ShadowrunRoutes) -> Blocks:
    route = routes.shown
    yield Text(*_leg_table(route, routes.forecast(route.case), _costs(routes, route.case, if_costly=True)))


def _compared(routes: ShadowrunRoutes, scenario: Scenario) -> dict[str, str]:
    route = routes.as_in(scenario)
    odds, safety = routes.forecast(route.case), route.case.safety
    safe = odds.last_safe_day(safety)
    return {
        "Still standing at the end": percent(odds.through),
        f"Last day {safety:.0%} safe": str(route.days_played + safe) if safe else "none",
    }


def _leg_table(route: Route, odds: RouteOdds, costs: Sequence[float]) -> list[Html]:
    case, rows = route.case, []
    for index, (leg, standing) in enumerate(zip(case.legs, odds.standing_after_leg, strict=True)):
        targets = odds.targets(index) if case.together or len(odds.party) == 1 else []
        target = (
            "Haven" if leg.haven else "–".join(map(str, dict.fromkeys(targets[:1] + targets[-1:]))) or "–"
        )
        rows.append(
            (
                f"{route.leg_number(index)}. {route.terrain(index)}",
                days_and_km(leg),
                target,
                points(costs[index]).lstrip("+") if costs else "–",
                percent(standing),
            )
        )
    safe, level = odds.last_safe_day(case.safety), f"{case.safety:.0%} safe"
    notes = [
        f"It is {level} to the end of day {route.days_played + safe}."
        if safe
        else f"Not even the first day is {level}."
    ]
    if (worst := _costliest(costs)) is not None:
        notes.append(f"Leg {route.leg_number(worst)}, {route.terrain(worst)}, costs most.")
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
        markup.aside(method, " Simulated costs are rougher than the chances." if odds.margin else ""),
    ]


def _wounds(routes: ShadowrunRoutes) -> Blocks:
    route, odds = routes.shown, routes.forecast(routes.shown.case)
    series = {wound.name.capitalize(): [each[wound] for each in odds.worst_wound] for wound in Wound}
    days = range(route.days_played + 1, route.days_played + len(odds.standing) + 1)
    yield Text(markup.heading(f"{route.name}: the worst-hurt member's wound level"))
    figure = charts.shares_by_day(
        series, list(day.WOUND_COLOURS.values()), ("End of day", "Chance"), days.start
    )
    yield Chart(
        _marked(figure, route, odds, days),
        "wounds",
        "The worst-hurt member's wound level, day by day",
        [Column("Day", days, str), *(Column(title, values, percent) for title, values in series.items())],
    )


EXPEDITION = Expedition(_answer, _forecasts, trek.WORDS)
