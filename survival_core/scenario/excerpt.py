"""The part of a scenario that one page uses, so that its link gives nothing else away."""

from survival_core.common.case import Case, Metric
from survival_core.common.model import MAX_DAYS, Leg
from survival_core.scenario import START, Campaign, Game, Page, Scenario

_SETTINGS = {
    Page.SINGLE: ("modifier", "metric", "check"),
    Page.GROUP: ("modifier", "metric"),
    Page.ADAPTABILITY: ("deadline",),
    Page.EXPEDITION: ("route", "leg", "route_metric"),
    Page.BALANCE: ("balance",),
    Page.RULES: ("table",),
}


def excerpt(scenario: Scenario, page: Page) -> Scenario:
    """Whatever the page doesn't use is as it is when the app first opens."""
    blank, own = START.but(game=scenario.game), scenario.campaign.settings
    settings = blank.campaign.settings.but(
        tabs={key: view for key, view in own.tabs.items() if key == page},
        **{name: getattr(own, name) for name in _SETTINGS[page]},
    )
    return blank.with_campaign(_used(scenario.campaign, blank.campaign, page).but(settings=settings))


def _used(own: Campaign[Case, Leg], sample: Campaign[Case, Leg], page: Page) -> Campaign[Case, Leg]:
    match page:
        case Page.SINGLE | Page.ADAPTABILITY:
            return sample.but(case=own.single())
        case Page.GROUP:
            return sample.but(case=own.group(), picked=own.picked)
        case Page.EXPEDITION:
            return own.but(case=own.group().but(scene=sample.case.scene))
        case Page.BALANCE:
            return sample.but(case=own.case.with_members([own.picked]))
        case Page.RULES:
            return sample.but(case=sample.case.but(rules=own.case.rules))


def explaining(game: Game, case: Case, metric: Metric[Case]) -> tuple[Page, Scenario]:
    """The page that explains a metric, and a scenario that puts this case on it."""
    blank = START.but(game=game)
    sample = blank.campaign
    if metric.span == "study":
        return Page.ADAPTABILITY, blank.with_campaign(sample.but(case=case.alone(0)))
    if metric.span == "stay":
        days = int(min(MAX_DAYS, max(7, 2 * metric.measure(case))))
        route = {"name": "One long stay", "legs": [{"scene": case.scene, "days": days}]}
        return Page.EXPEDITION, blank.with_campaign(sample.but(case=case.alone(0), routes=[route]))
    campaign = sample.but(case=case, settings=sample.settings.but(metric=metric.key))
    return Page.SINGLE if case.headcount == 1 else Page.GROUP, blank.with_campaign(campaign)
