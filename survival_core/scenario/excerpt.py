"""The part of a scenario that one page uses, so that its link gives nothing else away."""

from collections.abc import Callable
from typing import Any, NamedTuple

from survival_core.common.case import Case, Metric
from survival_core.common.model import MAX_DAYS, FrozenMap
from survival_core.scenario.campaign import Campaign, Game, Path, Scenario
from survival_core.scenario.examples import START
from survival_core.scenario.settings import Page


class _Uses(NamedTuple):
    case: Callable[[Campaign[Any, Any], Campaign[Any, Any]], Any]
    """Given the campaign and the starting one."""
    views: tuple[str, ...] = ()
    routes: bool = False


_USES: dict[Page, _Uses] = {
    "single": _Uses(lambda own, start: own.single(), ("modifier", "metric", "check")),
    "group": _Uses(lambda own, start: own.group(), ("modifier", "metric")),
    "journey": _Uses(lambda own, start: own.single(), ("deadline",)),
    "expedition": _Uses(
        lambda own, start: own.group().but(scene=start.case.scene),
        ("route", "leg", "route_metric"),
        routes=True,
    ),
    "balance": _Uses(lambda own, start: own.case.with_members([own.picked]), ("lab",)),
    "rules": _Uses(lambda own, start: start.case.but(rules=own.case.rules), ("table",)),
}


def excerpt(scenario: Scenario, page: Page) -> Scenario:
    """Whatever the page doesn't use is as it is when the app first opens."""
    own, start, uses = scenario.campaign, START.get((scenario.game,)), _USES[page]
    tabs = FrozenMap({page: own.views.tabs[page]} if page in own.views.tabs else {})
    campaign = start.but(
        case=uses.case(own, start),
        picked=own.picked if page in ("group", "expedition") else 0,
        routes=own.routes if uses.routes else start.routes,
        views=start.views.but(tabs=tabs, **{name: getattr(own.views, name) for name in uses.views}),
    )
    return START.but(game=scenario.game, **{scenario.game: campaign})


def explaining(game: Game, case: Case, metric: Metric[Any]) -> tuple[Page, Scenario]:
    """The page that explains a metric, and a scenario that puts this case on it."""
    start = START.get((game,))
    page: Page = "single" if case.headcount == 1 else "group"
    changes: dict[Path, Any] = {(game, "views", "metric"): metric.key}
    if metric.span == "study":
        page, case, changes = "journey", case.alone(0), {}
    elif metric.span == "stay":
        days = int(min(MAX_DAYS, max(7, 2 * metric.measure(case))))
        route = {"name": "One long stay", "legs": [{"scene": case.scene, "days": days}]}
        page, case, changes = "expedition", case.alone(0), {(game, "routes"): [route]}
    return page, START.but(game=game, **{game: start.but(case=case)}).edit(changes)
