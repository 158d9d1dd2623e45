"""What a page's figures rest on, in its controls' own words."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from survival_core.scenario import Page, Scenario, places
from survival_core.ui.editors import roster
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.fields import Input, as_shown, by_label, field
from survival_core.ui.outputs import wording
from survival_core.ui.parts import house_rules


class Fact(NamedTuple):
    owner: str
    label: str
    value: object
    words: str
    goes_without_saying: bool = False


def in_words(scenario: Scenario, page: Page, varied: Collection[str]) -> str:
    """For a picture or a printout, which has no controls. Whatever is at its default is left out."""
    by_owner: dict[str, list[str]] = {}
    for fact in _of(scenario, page):
        if not fact.goes_without_saying and fact.label not in varied:
            by_owner.setdefault(fact.owner, []).append(f"{fact.label}: {fact.words}")
    opening = wording.if_any(page == Page.BALANCE, "Where it isn't varied: ")
    return opening + " ".join(f"{owner} – {', '.join(words)}." for owner, words in by_owner.items())


def differences(scenarios: Mapping[str, Scenario], page: Page) -> list[list[str]]:
    """A row for each fact on which some scenarios differ: its name, then each one's."""
    every = [
        {(fact.owner, fact.label): fact for fact in (*_rules(each), *_outline(each, page), *_of(each, page))}
        for each in scenarios.values()
    ]
    return [
        [", ".join(filter(None, key)), *(facts[key].words if key in facts else "–" for facts in every)]
        for key in dict.fromkeys(key for facts in every for key in facts)
        if len({facts[key].value for facts in every if key in facts}) > 1
    ]


def _rules(scenario: Scenario) -> Iterator[Fact]:
    for rule in scenario.campaign.case.rules.values:
        yield Fact("", rule.label, rule.value, house_rules.value_of(rule))


def _outline(scenario: Scenario, page: Page) -> Iterator[Fact]:
    """What tells scenarios apart when they don't have the same members or legs."""
    campaign = scenario.campaign.named()
    route = campaign.editing[0]
    outline: dict[str, object] = {"Character": campaign.case.party[campaign.picked].name}
    if page == Page.EXPEDITION:
        outline = {
            "Party": ", ".join(member.name for member in campaign.case.party),
            "Days by leg": " + ".join(str(leg.days) for leg in campaign.routes[route].legs),
            "Days played": campaign.days_played,
        }
    if page != Page.RULES:
        yield from (Fact("", label, value, str(value)) for label, value in outline.items())


def _of(scenario: Scenario, page: Page) -> Iterator[Fact]:
    if page == Page.RULES:
        return
    campaign, game = scenario.campaign, GAMES[scenario.game]
    is_party = page in (Page.GROUP, Page.EXPEDITION)
    members = range(len(campaign.case.party)) if is_party else [campaign.picked]
    for name, place in by_label(
        {place: campaign.case.party[place].called(place) for place in members}
    ).items():
        inputs = game.member_inputs(scenario, place)
        if len(members) == 1 and page not in (Page.EXPEDITION, Page.ADAPTABILITY):
            inputs += roster.lone_options(scenario)
        yield from (_fact(name, item) for item in inputs if item.label != "Name")
        record = game.member_record(scenario, place)
        yield Fact(name, "By terrain", record, record or "nothing", not record)
    for owner, inputs in _places(scenario, page).items():
        yield from (_fact(owner, item) for item in inputs)


def _places(scenario: Scenario, page: Page) -> dict[str, list[Input]]:
    campaign, game = scenario.campaign, GAMES[scenario.game]
    match page:
        case Page.SINGLE:
            return {"Scene": game.scene_inputs(scenario)}
        case Page.ADAPTABILITY:
            return {
                "Scene": [
                    item for item in game.group_inputs(scenario) if item.key.startswith(places.SCENE.role)
                ]
            }
        case Page.BALANCE:
            return {"Scene": [*game.group_inputs(scenario), field(scenario, places.BALANCE, "party_size")]}
        case Page.EXPEDITION:
            found = {"Route": game.route_inputs(scenario)}
            for route, name in enumerate(campaign.route_names):
                whose = "Leg" if route == campaign.editing[0] else f"{name}, leg"
                for leg in range(len(campaign.routes[route].legs)):
                    found[f"{whose} {leg + 1}"] = game.leg_inputs(scenario, route, leg)
            return found
    return {"Scene": game.group_inputs(scenario)}


def _fact(owner: str, item: Input) -> Fact:
    shown = as_shown(item)
    if isinstance(shown, bool):
        shown = "yes" if shown else "no"
    elif isinstance(shown, list):
        shown = " and ".join(shown) or "none"
    words = (
        str(item.placeholder) if shown is None else wording.amount(shown) if isinstance(shown, int) else shown
    )
    return Fact(owner, item.label, item.value, words, item.value == item.default)
