"""A party's route, or two side by side."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from survival_core.common.distribution import complement
from survival_core.scenario import Scenario
from survival_core.shadowrun import Case, RouteOdds, Wound, provisions
from survival_core.ui.games.shadowrun import day, endings, forms, trek
from survival_core.ui.games.shadowrun.endings import ShadowrunRoutes
from survival_core.ui.inputs.fields import told_apart
from survival_core.ui.outputs import charts, markup, terrains
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import count, listed, percent, simulated
from survival_core.ui.parts.blocks import Blocks, Chart, Fold, Text
from survival_core.ui.parts.expedition import Expedition
from survival_core.ui.parts.report import Answer, View
from survival_core.ui.parts.routes import RouteAhead, days_and_km

Route = RouteAhead[Case]
LEGS_NAMED = 5


def _details(routes: ShadowrunRoutes) -> list[View]:
    wounds = View("wounds", "Wounds", partial(_wounds, routes))
    if endings.those_down(routes.shown.case):  # Then who falls is the main chart.
        return [wounds]
    return [View("endings", "Who falls", partial(endings.blocks, routes)), wounds]


def _costliest(routes: ShadowrunRoutes, route: Route) -> str:
    """A sentence, if one leg of several does most harm. Finding it takes twice as long as the route."""
    costs = routes.remember(route.case, "Weighing each leg", routes.forecast(route.case).leg_costs)
    if len(costs) == 1 or not any(costs):
        return ""
    worst = costs.index(max(costs))
    return f"Leg {route.leg_number(worst)}, {route.terrain(worst)}, does the most harm."


def _once_somebody_is_down(routes: ShadowrunRoutes, fallen: str) -> Answer:
    answer = endings.deaths(routes, routes.shown)
    if not (other := routes.other()):
        return answer._replace(sentence=f"{routes.shown.name}. {fallen} already collapsed: {answer.sentence}")
    lives = {each.name: complement(endings.of(routes, each.case).anyone_dies) for each in routes.every}
    both = " against ".join(f"{percent(chance)} on “{name}”" for name, chance in lives.items())
    return answer._replace(
        sentence=f"{fallen} already collapsed. The chance that nobody dies is {both}."
        + simulated(*lives.values()),
        note=f"On “{other.title}” it is {percent(lives[other.name])}. {answer.note}",
    )


def _answer(routes: ShadowrunRoutes) -> Answer:
    if fallen := endings.those_down(routes.shown.case):
        return _once_somebody_is_down(routes, fallen)
    route, case, odds = routes.shown, routes.shown.case, routes.forecast(routes.shown.case)
    margins = simulated(*(routes.forecast(each.case).through for each in routes.every))
    outcome = f"{odds.party[0].name} is still standing at the end"
    if len(odds.party) > 1:
        outcome = f"all {len(odds.party)} are still standing at the end, testing {_way(case)}"
    if other := routes.other():
        its = routes.forecast(other.case)
        how = "safer" if its.beats(odds) else "less safe" if odds.beats(its) else "about as safe"
        sentence, note = _verdict(routes, outcome), f"“{other.title}” is {how}, at {percent(its.through)}."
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
        note = "" if odds.is_costly else _costliest(routes, route)
    return Answer(trek.on_their_feet(route, odds), sentence + margins, note + margins)


def _way(case: Case) -> str:
    return "together" if case.together else "separately"


def _rations(route: Route, odds: RouteOdds) -> str:
    short = odds.first_day_short
    if not (eaters := route.case.eaters()):
        return "Nobody eats rations on this route, so none are used."
    end = f"run out on day {route.days_played + short}" if short else "last the whole way"
    if len({leg.food for leg in route.case.legs if not leg.haven}) > 1:
        return f"The rations {end}. Who eats them differs from leg to leg."
    return f"The rations {end}. They feed {route.case.name_members(eaters)}."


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
        charts.LegBand(
            route.leg_number(index),
            route.terrain(index),
            leg.days,
            terrains.colour(leg.scene.terrain),
            leg.haven,
        )
        for index, leg in enumerate(route.case.legs)
    ]
    charts.mark_legs(figure, legs, days)
    if short := odds.first_day_short:
        charts.mark(figure, route.days_played + short - 0.5, "Rations run out")
    return figure


def _lines(routes: ShadowrunRoutes) -> Iterator[tuple[str, Sequence[float]]]:
    """Each route and pin. With no pins, maybe also the other way of testing, or a lone runner's life."""
    route, odds = routes.shown, routes.forecast(routes.shown.case)
    yield from ((each.name, routes.forecast(each.case).standing) for each in routes.charted())
    others = routes.pinned() or _other_way(routes)
    for each in others:
        found, later = routes.forecast(each.case), each.days_played - route.days_played
        if chances := [math.nan] * later + list(found.standing[max(0, -later) :]):
            yield f"{each.name} (simulated)" if found.margin else each.name, chances
    if not others and odds.dead:
        yield f"{route.name}, still alive", [complement(dead) for dead in odds.dead]


def _other_way(routes: ShadowrunRoutes) -> list[Route]:
    """The route taken the other way, if that is asked for or is safer."""
    route, odds = routes.shown, routes.forecast(routes.shown.case)
    is_asked_for = routes.scenario.campaign.settings.both_ways
    if len(odds.party) == 1 or (odds.is_costly and not is_asked_for):
        return []
    case = route.case.but(together=not route.case.together)
    if is_asked_for or routes.forecast(case).beats(odds):
        return [route._replace(name=f"{route.name}, testing {_way(case)}", case=case)]
    return []


def _chart(routes: ShadowrunRoutes) -> Blocks:
    if endings.those_down(routes.shown.case):
        yield from endings.blocks(routes)
        return
    route, odds, pinned = routes.shown, routes.forecast(routes.shown.case), routes.pinned()
    series, title = told_apart(_lines(routes)), "Chance that nobody has collapsed yet"
    days = range(route.days_played + 1, route.days_played + max(map(len, series.values())) + 1)
    figure = charts.lines(series, days, ("End of day", "Chance"))
    columns = [
        Column(name, [*values, *[None] * (len(days) - len(values))], percent)
        for name, values in series.items()
    ]
    sheet = [Column("Day", days, str), *columns]
    yield Text(markup.heading(title))
    yield Chart(_marked(figure, route, odds, days), "standing", title, sheet, has_pins=bool(pinned))


def _legs(routes: ShadowrunRoutes) -> Blocks:
    yield Text(markup.side_by_side(*(_leg_table(routes, each) for each in routes.every)))
    if routes.forecast(routes.shown.case).is_costly:
        yield Fold("Find the leg that does the most harm", _weighed(routes))


def _weighed(routes: ShadowrunRoutes) -> Blocks:
    yield Text(markup.paragraph(_costliest(routes, routes.shown) or "No leg stands out."))


def _compared(routes: ShadowrunRoutes, scenario: Scenario) -> dict[str, str]:
    route = routes.as_in(scenario)
    odds, safety = routes.forecast(route.case), route.case.safety
    safe = odds.last_safe_day(safety)
    return {
        "Still standing at the end": percent(odds.through),
        f"Last day {safety:.0%} safe": str(route.days_played + safe) if safe else "none",
    }


def _leg_table(routes: ShadowrunRoutes, route: Route) -> list[Html]:
    case, odds, rows = route.case, routes.forecast(route.case), []
    for index, leg in enumerate(case.legs):
        targets = odds.targets(index) if case.together or len(odds.party) == 1 else []
        target = (
            "Haven" if leg.haven else "–".join(map(str, dict.fromkeys(targets[:1] + targets[-1:]))) or "–"
        )
        rows.append((f"{route.leg_number(index)}. {route.terrain(index)}", days_and_km(leg), target))
    safe, level = odds.last_safe_day(case.safety), f"{case.safety:.0%} safe"
    notes = [
        f"The party is {level} until the end of day {route.days_played + safe}."
        if safe
        else f"Not even the first day is {level}."
    ]
    if routes.other() and not odds.is_costly:  # With one route, the answer says it.
        notes.append(_costliest(routes, route))
    if case.rations is not None:
        notes.append(_rations(route, odds))
    if odds.dead and not endings.those_down(case):
        notes.append(f"The chance of dying on the way is {percent(odds.dead[-1])}.")
    return [
        markup.heading(f"{route.name}, leg by leg"),
        markup.table(["Leg", "Days", "Target number, before new Stun"], rows),
        markup.paragraph(" ".join(notes)),
    ]


def _wounds(routes: ShadowrunRoutes) -> Blocks:
    route, odds = routes.shown, routes.forecast(routes.shown.case)
    series = {wound.name.capitalize(): [each[wound] for each in odds.worst_wound] for wound in Wound}
    days = range(route.days_played + 1, route.days_played + len(odds.standing) + 1)
    yield Text(markup.heading("How badly the worst-hurt runner is wounded"))
    figure = charts.shares_by_day(
        series, list(day.WOUND_COLOURS.values()), ("End of day", "Chance"), days.start
    )
    yield Chart(
        _marked(figure, route, odds, days),
        "wounds",
        "The worst-hurt member's wound level, day by day",
        [Column("Day", days, str), *(Column(title, values, percent) for title, values in series.items())],
    )


EXPEDITION = Expedition(
    answer=_answer,
    chart=_chart,
    legs=_legs,
    details=_details,
    compared=_compared,
    leg_inputs=forms.leg,
    trek=trek.WORDS,
    food_ends=lambda case: provisions.first_day_short(case.spells()),
)
