"""What a page's figures rest on, in its controls' own words."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from survival_core.scenario import Scenario
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.fields import Input, as_shown, by_label
from survival_core.ui.parts import house_rules


class Fact(NamedTuple):
    owner: str
    label: str
    value: object
    words: str
    goes_without_saying: bool = False


FactsOf = Callable[[Scenario], Iterable[Fact]]


def in_words(facts: Iterable[Fact], varied: Collection[str]) -> str:
    """For a picture or a printout, which has no controls. Whatever is at its default is left out."""
    by_owner: dict[str, list[str]] = {}
    for fact in facts:
        if not fact.goes_without_saying and fact.label not in varied:
            by_owner.setdefault(fact.owner, []).append(f"{fact.label}: {fact.words}")
    opening = "Where it isn't varied: " if varied else ""
    return opening + " ".join(f"{owner} – {', '.join(words)}." for owner, words in by_owner.items())


def differences(scenarios: Iterable[Scenario], facts_of: FactsOf) -> list[list[str]]:
    """A row for each rule or fact on which some scenarios differ: its name, then each one's."""
    every = [
        {(fact.owner, fact.label): fact for fact in (*_rules(each), *facts_of(each))} for each in scenarios
    ]
    return [
        [", ".join(filter(None, key)), *(facts[key].words if key in facts else "–" for facts in every)]
        for key in dict.fromkeys(key for facts in every for key in facts)
        if len({facts[key].value for facts in every if key in facts}) > 1
    ]


def of(owner: str, inputs: Iterable[Input]) -> list[Fact]:
    return [_fact(owner, item) for item in inputs]


def of_character(scenario: Scenario, options: Sequence[Input] = ()) -> Iterator[Fact]:
    picked = scenario.campaign.picked
    yield _outline("Character", scenario.campaign.case.party[picked].called(picked))
    yield from _members(scenario, [picked], options)


def of_party(scenario: Scenario, options: Sequence[Input] = ()) -> Iterator[Fact]:
    return _members(scenario, range(len(scenario.campaign.case.party)), options)


def of_expedition(scenario: Scenario) -> Iterator[Fact]:
    campaign, game = scenario.campaign.named(), GAMES[scenario.game]
    editing = campaign.editing[0]
    yield _outline("Party", ", ".join(member.name for member in campaign.case.party))
    yield _outline("Days by leg", " + ".join(str(leg.days) for leg in campaign.routes[editing].legs))
    yield _outline("Days played", campaign.days_played)
    yield from of_party(scenario)
    yield from of("Route", game.route_inputs(scenario))
    for route, name in enumerate(campaign.route_names):
        whose = "Leg" if route == editing else f"{name}, leg"
        for leg in range(len(campaign.routes[route].legs)):
            yield from of(f"{whose} {leg + 1}", game.leg_inputs(scenario, route, leg))


def _rules(scenario: Scenario) -> Iterator[Fact]:
    for rule in scenario.campaign.case.rules.values:
        yield Fact("", rule.label, rule.value, house_rules.value_of(rule))


def _outline(label: str, value: object) -> Fact:
    """It tells pins apart when they don't have the same members or legs."""
    return Fact("", label, value, str(value), goes_without_saying=True)


def _members(scenario: Scenario, indexes: Iterable[int], options: Sequence[Input]) -> Iterator[Fact]:
    party, game = scenario.campaign.case.party, GAMES[scenario.game]
    for name, index in by_label({index: party[index].called(index) for index in indexes}).items():
        yield from of(
            name, (item for item in (*game.member_inputs(scenario, index), *options) if item.label != "Name")
        )
        record = game.member_record(scenario, index)
        yield Fact(name, "By terrain", record, record or "nothing", not record)


def _fact(owner: str, item: Input) -> Fact:
    shown = as_shown(item)
    if isinstance(shown, bool):
        shown = "yes" if shown else "no"
    elif isinstance(shown, list):
        shown = " and ".join(shown) or "none"
    words = (
        str(item.placeholder)
        if shown is None
        else f"{shown:,g}".replace("-", "−")
        if isinstance(shown, int | float)
        else shown
    )
    return Fact(owner, item.label, item.value, words, item.value == item.default)
