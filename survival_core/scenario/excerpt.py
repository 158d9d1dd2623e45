"""The part of a scenario that one page uses, so that its link gives nothing else away."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from survival_core.analysis.targets import Target
from survival_core.common.case import Case
from survival_core.common.model import Character, Model
from survival_core.common.records import without_logs
from survival_core.scenario import START, AnyCampaign, Page, Scenario
from survival_core.scenario.campaign import AnyPin

Subject = Literal["character", "party", "scene", "route", "targets"]
ALONE = ("karma_rerolls", "last_resort")
AS_A_PARTY = ("dependants", "assist", "daily_karma")


class Shared(NamedTuple):
    """The fields that a page's link holds, in either game. One that isn't listed stays private.

    It always holds the rules. Of a member or a scene, it holds the fields that their `in_links` lists.
    """

    in_words: str
    case: tuple[str, ...]
    settings: tuple[str, ...]
    campaign: tuple[str, ...] = ()
    has_party: bool = False
    has_scene: bool = True
    more_of_scene: tuple[str, ...] = ()
    has_study_log: bool = False
    """Whether it holds the days logged in the terrain that is being studied."""


_A_TARGET = Shared("", (*ALONE, *AS_A_PARTY, "at_least", "stay_days", "study_days"), (), has_party=True)


def excerpt(scenario: Scenario, page: Page, shared: Shared) -> Scenario:
    """Whatever the page doesn't use is blank, or as it is when the app first opens."""
    blank, own = START.but(game=scenario.game), scenario.campaign.named()
    sample, tabs = blank.campaign, {key: view for key, view in own.settings.tabs.items() if key == page}
    tracked = own.studied if shared.has_study_log else None
    case, picked = _case(without_logs(own.case, tracked), own.picked, shared, sample)
    trek = own.trek and own.trek.but(party=_members(without_logs(own.trek.restarted(own.case))))
    trimmed = own.unchecked(
        trek=trek,
        pins=[_pin(pin, shared, sample) for pin in own.pins],
        targets=shared_targets(scenario),
    )
    settings = sample.settings.but(tabs=tabs, **_fields(own.settings, shared.settings))
    return blank.with_campaign(
        sample.but(case=case, picked=picked, settings=settings, **_fields(trimmed, shared.campaign))
    )


def shared_targets(scenario: Scenario) -> list[Target[Case]]:
    sample = START.campaign_of(scenario.game)
    return [each.but(case=_case(each.case, 0, _A_TARGET, sample)[0]) for each in scenario.campaign.targets]


def _fields(model: Model, names: Iterable[str]) -> dict[str, Any]:
    """Those of the named fields that this game has."""
    return {name: getattr(model, name) for name in names if name in type(model).model_fields}


def _members(case: Case) -> list[Character]:
    return [type(member).checked(_fields(member, member.in_links)) for member in case.party]


def _case(case: Case, picked: int, shared: Shared, sample: AnyCampaign) -> tuple[Case, int]:
    """With the picked member's index in it."""
    if not shared.has_party:
        case, picked = case.with_members([picked]), 0
    of_scene = (*case.scene.in_links, *shared.more_of_scene) if shared.has_scene else ()
    scene = sample.case.scene.but(**_fields(case.scene, of_scene))
    kept = {"party": _members(case), "scene": scene, "rules": case.rules, **_fields(case, shared.case)}
    return type(case).checked(kept), picked


def _pin(pin: AnyPin, shared: Shared, sample: AnyCampaign) -> AnyPin:
    route, trek = (pin.route, pin.trek) if "routes" in shared.campaign else (sample.routes[0], None)
    case, picked = _case(pin.case, pin.picked, shared, sample)
    return pin.but(case=case.but(scene=route.legs[0].scene), picked=picked, route=route, trek=trek)


def samples(scenario: Scenario, subjects: Sequence[Subject]) -> list[str]:
    """Those of a page's subjects that no link or edit has replaced. Playing makes them the user's own."""
    own, sample = scenario.campaign, START.campaign_of(scenario.game)
    is_in_play = own.trek or own.settings.tabs.get(Page.EXPEDITION) == "play"
    if ("targets" in subjects and own.targets) or ("route" in subjects and is_in_play):
        return []
    party, sample_party = (each.case.with_everyone(id=0).party for each in (own, sample))
    is_sample = {
        "character": party[own.picked] in sample_party,
        "party": party == sample_party,
        "scene": own.case.scene == sample.case.scene,
        "route": own.routes[own.editing[0]] in sample.routes,
    }
    return [subject for subject in subjects if is_sample.get(subject)]
