"""A page that is opened from a figure on Balance, and leads with that figure."""

from survival_core.common.case import Case
from survival_core.common.metrics import Metric, Span
from survival_core.common.model import MAX_DAYS
from survival_core.common.records import without_logs
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import START, Game, Page, Scenario


def explaining(game: Game, case: Case, metric: Metric[Case]) -> tuple[Page, Scenario]:
    """The page that explains a metric, and a scenario that leads with this case's figure there."""
    blank, alone = START.but(game=game), without_logs(case.alone(0))
    sample = blank.campaign.but(settings=blank.campaign.settings.but(featured=metric.key))
    if metric.span == "route":
        route = {"name": "The journey", "legs": case.legs}
        return Page.EXPEDITION, blank.with_campaign(sample.but(case=case.but(legs=()), routes=[route]))
    if metric.span == "days":
        stay = without_logs(case).staying()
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
    return Page.GROUP, blank.with_campaign(sample.but(case=without_logs(case)))


def featured_in(case: Case, span: Span, key: str) -> tuple[Case, Metric[Case]] | None:
    """The metric that `explaining` chose, and the case to measure. None if edits have made it inapt."""
    metrics = case.metrics(span) if span != "route" or case.legs else {}
    if key in metrics:
        return case, metrics[key]
    if len(case.legs) == 1:
        route, case = case, case.on_leg(0).unchecked(stay_days=case.legs[0].days)
        metrics = case.metrics("stay") if len(route.party) == 1 else {}
        if case.staying() == route.unchecked(scene=case.scene, stay_days=case.stay_days):
            metrics |= case.metrics("days")
    return (case, metrics[key]) if key in metrics else None


def just_the_rules(game: Game, rules: Rulebook, **settings: object) -> Scenario:
    """The samples under some rules, with nothing else of the user's."""
    blank = START.but(game=game)
    sample = blank.campaign
    return blank.with_campaign(
        sample.but(case=sample.case.but(rules=rules), settings=sample.settings.but(**settings))
    )
