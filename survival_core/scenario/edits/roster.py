"""Who is in the party, and who leads."""

from collections.abc import Sequence
from itertools import count

from survival_core.common.model import Character, led_by
from survival_core.scenario import Scenario, places
from survival_core.scenario.edits import Edited, edit, unused_name


@edit
def pick(scenario: Scenario, place: int) -> Edited:
    places.member(place).read(scenario)
    return Edited(places.PICKED.write(scenario, place))


@edit
def add(scenario: Scenario, newcomer: Character) -> Edited:
    """Under a name that nobody else has."""
    party = scenario.campaign.named().case.party
    name = unused_name(map(newcomer.called, count(len(party))), [each.name for each in party])
    grown = places.PARTY.write(scenario, (*party, newcomer.but(name=name)))
    return Edited(places.PICKED.write(grown, len(party)), f"Add {name}")


@edit
def remove(scenario: Scenario, place: int) -> Edited:
    name = places.member(place).owner(scenario)
    others = [each for each in range(len(places.PARTY.read(scenario))) if each != place]
    return Edited(_rearranged(scenario, others, picked=max(0, place - 1)), f"Remove {name}")


@edit
def make_leader(scenario: Scenario, place: int) -> Edited:
    name = places.member(place).owner(scenario)
    order = led_by(range(len(places.PARTY.read(scenario))), place)
    return Edited(_rearranged(scenario, order, picked=0), f"Make {name} leader")


@edit
def set_for_everyone(scenario: Scenario, name: str, value: str, label: str) -> Edited:
    party = tuple(member.but(**{name: value}) for member in places.PARTY.read(scenario))
    return Edited(places.PARTY.write(scenario, party), f"Everyone: {label}")


def _rearranged(scenario: Scenario, order: Sequence[int], picked: int) -> Scenario:
    campaign = scenario.campaign.named()
    return scenario.with_campaign(campaign.but(case=campaign.case.with_members(order).but(), picked=picked))
