"""The part of a scenario that one page uses, so that its link gives nothing else away."""

from survival_core.common.case import Case
from survival_core.common.metrics import Metric
from survival_core.common.model import MAX_DAYS
from survival_core.scenario import START, AnyCampaign, Game, Page, Scenario
from survival_core.scenario.campaign import AnyPin

_SETTINGS = {
    Page.SINGLE: ("modifier", "metric", "check", "featured", "plan"),
    Page.GROUP: ("modifier", "metric", "featured", "plan"),
    Page.ADAPTABILITY: ("deadline", "featured"),
    Page.EXPEDITION: ("route", "leg", "route_metric", "featured", "plan"),
    Page.BALANCE: ("balance",),
    Page.RULES: ("table",),
}
PINNED = (Page.ADAPTABILITY, Page.EXPEDITION, Page.BALANCE, Page.RULES)
"""The pages that show pins."""


def excerpt(scenario: Scenario, page: Page) -> Scenario:
    """Whatever the page doesn't use is as it is when the app first opens."""
    blank, own = START.but(game=scenario.game), scenario.campaign.settings
    settings = blank.campaign.settings.but(
        tabs={key: view for key, view in own.tabs.items() if key == page},
        **{name: getattr(own, name) for name in _SETTINGS[page]},
    )
    used = _used(scenario.campaign.named(), blank.campaign, page)
    pins = [_used_of(pin, blank.campaign, page) for pin in scenario.campaign.pins if page in PINNED]
    tracked = used.case.scene.terrain if page == Page.ADAPTABILITY else None
    trek = used.trek and used.trek.but(party=used.case.unchecked(party=used.trek.party).without_logs().party)
    return blank.with_campaign(
        used.but(case=used.case.without_logs(tracked), settings=settings, trek=trek, pins=pins)
    )


def _used(own: AnyCampaign, sample: AnyCampaign, page: Page) -> AnyCampaign:
    match page:
        case Page.SINGLE | Page.ADAPTABILITY:
            return sample.but(case=own.single())
        case Page.GROUP:
            return sample.but(case=own.group(), picked=own.picked)
        case Page.EXPEDITION:
            return own.but(case=own.group().but(scene=sample.case.scene), targets=())
        case Page.BALANCE:
            return sample.but(case=own.case.with_members([own.picked]))
        case Page.RULES:
            case = sample.case.but(rules=own.case.rules) if own.targets else own.single()
            return sample.but(case=case, targets=own.targets)


def _used_of(pin: AnyPin, sample: AnyCampaign, page: Page) -> AnyPin:
    if page == Page.EXPEDITION:
        return pin
    route = sample.routes[0]
    case = pin.case.with_members([pin.picked]) if page == Page.BALANCE else pin.case.alone(pin.picked)
    if page == Page.RULES:
        case = sample.case.but(rules=case.rules)
    return pin.but(case=case.but(scene=route.legs[0].scene), picked=0, route=route, trek=None)


def samples(scenario: Scenario, page: Page) -> list[str]:
    """The parts of a page that are still the app's samples, because no link or edit has replaced them."""
    own, sample = scenario.campaign, START.campaign_of(scenario.game)
    found = {"scene": own.case.scene == sample.case.scene}
    if page == Page.RULES and own.targets:
        return []
    if page == Page.EXPEDITION:
        found = {"route": own.routes[own.editing[0]] in sample.routes}
    if page in (Page.GROUP, Page.EXPEDITION):
        found = {"party": own.case.party == sample.case.party} | found
    else:
        found = {"character": own.case.party[own.picked] in sample.case.party} | found
    return [part for part, is_sample in found.items() if is_sample]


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


def featured(scenario: Scenario, page: Page) -> tuple[Case, Metric[Case]] | None:
    """The figure that `explaining` put at the head of a page, and the case that it is of."""
    campaign = scenario.campaign
    key, route = campaign.settings.featured, campaign.expedition(campaign.editing[0])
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
