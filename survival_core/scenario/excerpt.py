"""The part of a scenario that one page uses, so that its link gives nothing else away."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from survival_core.common.case import Case
from survival_core.common.model import Character, Model
from survival_core.scenario import START, AnyCampaign, Page, Scenario
from survival_core.scenario.campaign import AnyPin


class Shared(NamedTuple):
    """The fields that a page's link holds, in either game. One that isn't listed stays private."""

    in_words: str
    whole_party: bool
    campaign: tuple[str, ...]
    case: tuple[str, ...]
    scene: tuple[str, ...]
    settings: tuple[str, ...]


_MEMBER = (
    *("id", "name"),
    *("skill", "willpower", "body", "gear", "food", "clothing", "stun", "physical", "overflow"),
    *("con", "trained", "survival_rank", "training", "adaptability_rank", "trailblazing_rank"),
    *("endurance_rank", "endurance_steps", "fatigue", "studies"),
)
_SCENE = (
    *("terrain", "other", "modifiers", "world"),
    *("weather", "bad_season", "climate_control", "exertion", "toxic", "exposure"),
)
_TRAVEL = ("travel_penalty", "fatigue_checks", "pace", "hours")
_ALONE = ("karma_rerolls", "last_resort")
_FORAGING = ("dependants", "assist")

SHARED = {
    Page.SINGLE: Shared(
        "this character, the scene and the rules",
        whole_party=False,
        campaign=(),
        case=(*_ALONE, "at_least"),
        scene=(*_SCENE, *_TRAVEL),
        settings=("modifier", "metric", "check", "featured", "plan"),
    ),
    Page.GROUP: Shared(
        "the party, the scene and the rules",
        whole_party=True,
        campaign=(),
        case=(*_ALONE, *_FORAGING, "at_least"),
        scene=_SCENE,
        settings=("modifier", "metric", "featured", "plan"),
    ),
    Page.ADAPTABILITY: Shared(
        "this hero, the scene, the rules and any pins",
        whole_party=False,
        campaign=("pins",),
        case=("safe_percent", "study_days"),
        scene=_SCENE,
        settings=("deadline", "featured"),
    ),
    Page.EXPEDITION: Shared(
        "the party and its food, the routes, the log, the rules and any pins",
        whole_party=True,
        campaign=("routes", "trek", "pins"),
        case=("safe_percent", "together", "rations", "when_out", "dependants", "guide", "supplies"),
        scene=(),
        settings=("route", "leg", "route_metric", "featured", "plan"),
    ),
    Page.BALANCE: Shared(
        "this character, the scene, the rules and any pins",
        whole_party=False,
        campaign=("pins",),
        case=(*_ALONE, *_FORAGING, "at_least", "stay_days", "study_days"),
        scene=_SCENE,
        settings=("balance",),
    ),
    Page.RULES: Shared(
        "the rules, any targets and pins, and the party and scene of the GM's screen",
        whole_party=True,
        campaign=("targets", "pins"),
        case=(*_ALONE, *_FORAGING, "stay_days", "study_days"),
        scene=_SCENE,
        settings=("table",),
    ),
}


def excerpt(scenario: Scenario, page: Page) -> Scenario:
    """Whatever the page doesn't use is blank, or as it is when the app first opens."""
    blank, own, shared = START.but(game=scenario.game), scenario.campaign.named(), SHARED[page]
    sample, tabs = blank.campaign, {key: view for key, view in own.settings.tabs.items() if key == page}
    tracked = own.case.scene.terrain if page == Page.ADAPTABILITY else None
    case, picked = _case(own.case.without_logs(tracked), own.picked, shared, sample)
    trek = own.trek and own.trek.but(party=_members(own.case.unchecked(party=own.trek.party).without_logs()))
    trimmed = own.unchecked(
        trek=trek,
        pins=[_pin(pin, shared, sample) for pin in own.pins],
        targets=[each.but(case=_case(each.case, 0, _A_TARGET, sample)[0]) for each in own.targets],
    )
    settings = sample.settings.but(tabs=tabs, **_fields(own.settings, shared.settings))
    return blank.with_campaign(
        sample.but(case=case, picked=picked, settings=settings, **_fields(trimmed, shared.campaign))
    )


_A_TARGET = SHARED[Page.BALANCE]._replace(whole_party=True)


def _fields(model: Model, names: Iterable[str]) -> dict[str, Any]:
    """Those of the named fields that this game has."""
    return {name: getattr(model, name) for name in names if name in type(model).model_fields}


def _members(case: Case) -> list[Character]:
    return [type(member).checked(_fields(member, _MEMBER)) for member in case.party]


def _case(case: Case, picked: int, shared: Shared, sample: AnyCampaign) -> tuple[Case, int]:
    """With the picked member's place in it."""
    if not shared.whole_party:
        case, picked = case.with_members([picked]), 0
    scene = sample.case.scene.but(**_fields(case.scene, shared.scene))
    kept = {"party": _members(case), "scene": scene, "rules": case.rules, **_fields(case, shared.case)}
    return type(case).checked(kept), picked


def _pin(pin: AnyPin, shared: Shared, sample: AnyCampaign) -> AnyPin:
    route, trek = (pin.route, pin.trek) if "routes" in shared.campaign else (sample.routes[0], None)
    case, picked = _case(pin.case, pin.picked, shared, sample)
    return pin.but(case=case.but(scene=route.legs[0].scene), picked=picked, route=route, trek=trek)


def samples(scenario: Scenario, page: Page) -> list[str]:
    """The parts of a page that are still the app's samples, because no link or edit has replaced them."""
    own, sample = scenario.campaign, START.campaign_of(scenario.game)
    party, sample_party = (each.case.with_everyone(id=0).party for each in (own, sample))
    found = {"scene": own.case.scene == sample.case.scene}
    if page == Page.RULES and own.targets:
        return []
    if page == Page.EXPEDITION:
        found = {"route": own.routes[own.editing[0]] in sample.routes}
    if page in (Page.GROUP, Page.EXPEDITION):
        found = {"party": party == sample_party} | found
    else:
        found = {"character": party[own.picked] in sample_party} | found
    return [part for part, is_sample in found.items() if is_sample]
