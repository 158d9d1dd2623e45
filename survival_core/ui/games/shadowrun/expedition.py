"""A party's route, or two side by side."""

from collections.abc import Sequence

from survival_core.common.distribution import complement
from survival_core.shadowrun import Case, RouteOdds, Wound
from survival_core.ui.games.shadowrun import day
from survival_core.ui.inputs.fields import by_label
from survival_core.ui.outputs import charts, markup, plot, progress, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import count, percent
from survival_core.ui.parts import advice
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.visit.visit import Visit


def report(visit: Visit) -> Report:
    campaign = visit.scenario.shadowrun
    cases = {name: campaign.expedition(place) for place, name in enumerate(campaign.route_names)}
    name = campaign.route_names[campaign.editing[0]]
    case = cases[name]

    def routes() -> dict[str, RouteOdds]:
        return {title: _odds(visit, each) for title, each in cases.items()}

    views = [
        View("days", "Day by day", lambda: _by_day(visit, cases, name, routes())),
        View("wounds", "Wounds", lambda: _wounds(case, name, _odds(visit, case))),
        advice.view(visit, case),
    ]
    return Report(lambda: _answer(visit, case, name, routes()), views, case.readings())


def _answer(visit: Visit, case: Case, name: str, routes: dict[str, RouteOdds]) -> Answer:
    odds, size = routes[name], len(case.party)
    who = f"{case.party[0].called(0)} is" if size == 1 else f"all {size} are"
    how = "" if size == 1 else ", testing together" if case.together else ", testing separately"
    end, safe = percent(odds.standing[-1]), odds.last_safe_day(case.safety)
    figures = {"Still standing at the end": end, f"Last day {case.safety:.0%} safe": str(safe or "None")}
    if len(routes) > 1:
        sentence = _verdict(routes, f"{who} still standing at the end{how}")
        figures = {title: percent(each.standing[-1]) for title, each in routes.items()}
    else:
        legs = wording.listed(
            f"{leg.days} in {_terrain(case, place)}" for place, leg in enumerate(case.legs[:5])
        )
        legs += wording.if_any(case.legs[5:], ", and more")
        sentence = (
            f"{name}, {count(len(odds.standing), 'day')} ({legs}): "
            f"{end} that {who} still standing at the end{how}."
        )
        if len(case.legs) > 1 and any(costs := _costs(visit, odds)):
            worst = costs.index(max(costs))
            figures[f"Costliest: leg {worst + 1}"] = _terrain(case, worst)
        figures |= {"Dead by the end": percent(odds.dead[-1])} if odds.dead else {}
    if odds.margin:
        sentence += (
            f" This is simulated: each chance is within {100 * odds.margin:.1f} points, 95% of the time."
        )
    return Answer(sentence, figures)


def _odds(visit: Visit, case: Case) -> RouteOdds:
    with progress.bar("Working out the route") as report:
        return visit.remember(case, lambda: case.route(report))


def _costs(visit: Visit, odds: RouteOdds) -> tuple[float, ...]:
    with progress.bar("Weighing each leg") as report:
        return visit.remember(odds, lambda: odds.leg_costs(report))


def _terrain(case: Case, leg: int) -> str:
    return case.rules.label("terrain", case.legs[leg].scene.terrain)


def _verdict(routes: dict[str, RouteOdds], outcome: str) -> str:
    (best, first), (other, second) = sorted(routes.items(), key=lambda route: -route[1].standing[-1])
    gap = first.standing[-1] - second.standing[-1]
    safer = gap > max(0.0005, 2 * (first.margin or 0))
    return (
        f"“{best}” ({count(len(first.standing), 'day')}) is {'safer than' if safer else 'about as safe as'} "
        f"“{other}” ({count(len(second.standing), 'day')}): {percent(first.standing[-1])} against "
        f"{percent(second.standing[-1])} that {outcome}."
    )


def _legs(case: Case) -> list[tuple[str, int]]:
    return [(_terrain(case, place), leg.days) for place, leg in enumerate(case.legs)]


def _by_day(visit: Visit, cases: dict[str, Case], name: str, routes: dict[str, RouteOdds]) -> None:
    case, odds = cases[name], routes[name]
    lines: list[tuple[str, Sequence[float]]] = [(title, each.standing) for title, each in routes.items()]
    if len(case.party) > 1:
        other_way = _odds(visit, case.but(together=not case.together))
        how = ("separately" if case.together else "together") + wording.if_any(
            other_way.margin, " (simulated)"
        )
        lines.append((f"{name}, {how}", other_way.standing))
    elif odds.dead:
        lines.append((f"{name}, still alive", [complement(dead) for dead in odds.dead]))
    series = {
        title: lines[line][1]
        for title, line in by_label(dict(enumerate(title for title, _ in lines))).items()
    }
    days = range(1, max(map(len, series.values())) + 1)
    figure = charts.lines(series, days, ("End of day", "Chance that all are standing"))
    plot.draw(
        charts.mark_legs(figure, _legs(case), len(days)),
        "standing",
        "The chance that everyone is standing, day by day",
        [
            Column("Day", days, str),
            *(
                Column(title, [*values, *[None] * (len(days) - len(values))], percent)
                for title, values in series.items()
            ),
        ],
    )
    ends = markup.table(
        ["Way", "At the end"], [(title, markup.bar(values[-1])) for title, values in series.items()]
    )
    tables = [_leg_table(cases[title], title, each, _costs(visit, each)) for title, each in routes.items()]
    markup.show(markup.side_by_side(*tables, [markup.heading("Side by side"), ends]))


def _leg_table(case: Case, name: str, odds: RouteOdds, costs: Sequence[float]) -> list[Html]:
    rows = []
    for place, (leg, standing) in enumerate(zip(case.legs, odds.standing_after_leg, strict=True)):
        target = case.on_leg(place).test().target if case.together or len(case.party) == 1 else None
        cost = wording.points(costs[place]).lstrip("+")
        rows.append(
            (f"{place + 1}. {_terrain(case, place)}", leg.days, target or "–", cost, percent(standing))
        )
    safe, level = odds.last_safe_day(case.safety), f"{case.safety:.0%} safe"
    notes = [f"It is {level} to the end of day {safe}." if safe else f"Not even the first day is {level}."]
    if len(costs) > 1 and any(costs):
        worst = costs.index(max(costs))
        notes.append(f"Leg {worst + 1}, {_terrain(case, worst)}, costs most.")
    if odds.dead:
        notes.append(f"The chance of dying on the way is {percent(odds.dead[-1])}.")
    method = (
        "TN is before any new Stun. A leg's cost is what the chance at the end would gain if it did no harm."
    )
    return [
        markup.heading(name),
        markup.table(["Leg", "Days", "TN", "Cost", "Standing after"], rows),
        markup.paragraph(" ".join(notes)),
        markup.aside(method + wording.if_any(odds.margin, " Simulated costs are rougher than the chances.")),
    ]


def _wounds(case: Case, name: str, odds: RouteOdds) -> None:
    series = {wound.name.capitalize(): [each[wound] for each in odds.worst_wound] for wound in Wound}
    days = range(1, len(odds.standing) + 1)
    markup.show(markup.heading(f"{name}: the worst-hurt member's wound level"))
    figure = charts.shares_by_day(series, list(day.WOUND_COLOURS.values()), ("End of day", "Chance"))
    plot.draw(
        charts.mark_legs(figure, _legs(case), len(days)),
        "wounds",
        "The worst-hurt member's wound level, day by day",
        [
            Column("Day", days, str),
            *(Column(title, values, percent) for title, values in series.items()),
        ],
    )
