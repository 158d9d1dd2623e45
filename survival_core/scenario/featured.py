"""A page that is opened from a cell of Balance, and leads with that cell's figure."""

from survival_core.common.case import Case
from survival_core.common.metrics import Metric
from survival_core.common.model import MAX_DAYS
from survival_core.scenario import START, Game, Page, Scenario


def explaining(game: Game, case: Case, metric: Metric[Case]) -> tuple[Page, Scenario]:
    """The page that explains a metric, and a scenario that leads with this case's figure there."""
    blank, alone = START.but(game=game), case.alone(0).without_logs()
    sample = blank.campaign.but(settings=blank.campaign.settings.but(featured=metric.key))
    if metric.span == "days":
        stay = case.without_logs().staying()
        route = {"name": "One stay", "legs": stay.legs}
        return Page.EXPEDITION, blank.with_campaign(sample.but(case=stay.but(legs=()), routes=[route]))
    if metric.span == "study":
        return Page.ADAPTABILITY, blank.with_campaign(sample.but(case=alone))
    if metric.span == "stay":
        days = int(min(MAX_DAYS, max(7, 2 * metric.measure(case))))
        route = {"name": "One long stay", "legs": [{"scene": case.scene, "days": days}]}
        return Page.EXPEDITION, blank.with_campaign(sample.but(case=alone, routes=[route]))
    sample = sample.but(settings=sample.settings.but(metric=metric.key))
    if len(case.party) == 1 and metric.measure(alone) == metric.measure(case):
        return Page.SINGLE, blank.with_campaign(sample.but(case=alone))
    return Page.GROUP, blank.with_campaign(sample.but(case=case.without_logs()))


def featured_on(scenario: Scenario, page: Page) -> tuple[Case, Metric[Case]] | None:
    """The figure that `explaining` put at the head of a page, and the case that it is of."""
    campaign = scenario.campaign
    key, route = campaign.settings.featured, campaign.expedition(campaign.forecasting)
    match page:
        case Page.SINGLE | Page.GROUP:
            case = campaign.single() if page == Page.SINGLE else campaign.group()
            metrics = case.metrics("day")
        case Page.ADAPTABILITY:
            case = campaign.single()
            metrics = case.metrics("study")
        case Page.EXPEDITION if len(route.legs) == 1:
            case = route.on_leg(0).unchecked(stay_days=route.legs[0].days)
            metrics = case.metrics("stay") if len(route.party) == 1 else {}
            if case.staying() == route.unchecked(scene=case.scene, stay_days=case.stay_days):
                metrics |= case.metrics("days")
        case _:
            return None
    return (case, metrics[key]) if key in metrics else None
