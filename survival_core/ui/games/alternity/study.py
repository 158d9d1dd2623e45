"""Study on the way: when foraging can start in each alien terrain, and when it is mastered."""

from collections.abc import Sequence

from survival_core.alternity import Case
from survival_core.alternity.forecast import Forecast
from survival_core.alternity.students import StudyOdds
from survival_core.common.distribution import any_of, reaches
from survival_core.ui.outputs import charts, markup
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import percent
from survival_core.ui.parts.blocks import Blocks, Chart, Text
from survival_core.ui.parts.routes import RouteAhead, Routes


def _by_terrain(studies: Sequence[StudyOdds], case: Case) -> dict[str, tuple[list[float], list[float]]]:
    """By day, the chances that some student can forage there, and that some student has mastered it."""
    found = {}
    for terrain in dict.fromkeys(each.terrain for each in studies):
        own = [each for each in studies if each.terrain == terrain]
        can_forage = list(map(any_of, zip(*(each.can_forage for each in own), strict=True)))
        found[case.rules.label("terrain", terrain)] = (
            can_forage,
            list(map(any_of, zip(*(each.mastered for each in own), strict=True))),
        )
    return found


def _even_odds(by_day: Sequence[float], route: RouteAhead[Case]) -> int | None:
    return next(
        (day for day, chance in enumerate(by_day, route.days_played + 1) if reaches(chance, 0.5)), None
    )


def sentence(route: RouteAhead[Case], forecast: Forecast) -> str:
    """About the first alien terrain. Empty if the route has none that is still to be learnt."""
    case = route.case
    for terrain, (can_forage, mastered) in _by_terrain(forecast.odds.study, case).items():
        first, last = _even_odds(can_forage, route), _even_odds(mastered, route)
        mastery = (
            f"Mastery is likelier than not by day {last}."
            if last
            else f"The chance of mastery on the way is {percent(mastered[-1])}."
        )
        if can_forage[0] == 1:
            return f" In alien {terrain}, somebody can already forage. {mastery}"
        if first:
            return f" In alien {terrain}, somebody can probably start foraging by day {first}. {mastery}"
        return f" In alien {terrain}, the chance that anybody learns to forage is {percent(can_forage[-1])}."
    return warning(case)


def warning(case: Case) -> str:
    unable = any(
        leg.scene.world == "alien" and all(each.reason for each in case.on_leg(index).forage().checks)
        for index, leg in enumerate(case.legs)
    )
    return (
        " Nobody can forage on an alien leg until somebody studies it."
        if unable and not case.studying
        else ""
    )


def blocks(routes: Routes[Case, Forecast]) -> Blocks:
    route, case = routes.shown, routes.shown.case
    if not (studies := routes.forecast(case).odds.study):
        yield Text(markup.paragraph("Nobody is studying. Choose who does under “The whole route”."))
        return
    series: dict[str, list[float]] = {}
    for terrain, (can_forage, mastered) in _by_terrain(studies, case).items():
        series |= {f"{terrain}: can forage": can_forage, f"{terrain}: mastered": mastered}
    days = range(route.days_played + 1, route.days_played + len(studies[0].mastered) + 1)
    sheet = [Column("Day", days, str), *(Column(title, values, percent) for title, values in series.items())]
    title = "The chance that somebody can forage, and has mastered the terrain"
    yield Text(
        markup.heading("Learning to live off the alien land"),
        markup.aside(sentence(route, routes.forecast(case))),
    )
    yield Chart(charts.lines(series, days, ("End of day", "Chance")), "study", title, sheet)
    rows = [
        (
            markup.noted(case.party[each.member].name, case.rules.label("terrain", each.terrain)),
            "already" if each.can_forage[0] == 1 else _even_odds(each.can_forage, route) or "–",
            _even_odds(each.mastered, route) or "–",
            percent(each.mastered[-1]),
        )
        for each in studies
    ]
    yield Text(
        markup.table(["Student", "Forages from day", "Masters it on day", "Mastered by the end"], rows),
        markup.aside(
            "Each day shown is when the chance reaches 50%. A dash means that it doesn't, on this route."
        ),
    )
