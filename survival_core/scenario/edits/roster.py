"""Who is in the party, and who leads."""

from collections.abc import Sequence
from itertools import count

from survival_core.common.model import Character, led_by
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edited, edit, unused_name


@edit
def pick(scenario: Scenario, index: int) -> Edited:
    lenses.member(index).read(scenario)
    return Edited(lenses.PICKED.write(scenario, index))


@edit
def add(scenario: Scenario, newcomer: Character) -> Edited:
    """Under a name that nobody else has."""
    party = scenario.campaign.named().case.party
    name = unused_name(map(newcomer.called, count(len(party))), [each.name for each in party])
    grown = lenses.PARTY.write(scenario, (*party, newcomer.but(name=name)))
    return Edited(lenses.PICKED.write(grown, len(party)), f"Add {name}")


@edit
def remove(scenario: Scenario, index: int) -> Edited:
    name = lenses.member(index).owner(scenario)
    others = [each for each in range(len(lenses.PARTY.read(scenario))) if each != index]
    return Edited(_rearranged(scenario, others, picked=max(0, index - 1)), f"Remove {name}")


@edit
def make_leader(scenario: Scenario, index: int) -> Edited:
    name = lenses.member(index).owner(scenario)
    order = led_by(range(len(lenses.PARTY.read(scenario))), index)
    return Edited(_rearranged(scenario, order, picked=0), f"Make {name} leader")


@edit
def set_for_everyone(scenario: Scenario, name: str, value: str, label: str) -> Edited:
    party = tuple(member.but(**{name: value}) for member in lenses.PARTY.read(scenario))
    return Edited(lenses.PARTY.write(scenario, party), f"Everyone: {label}")


def _rearranged(scenario: Scenario, order: Sequence[int], picked: int) -> Scenario:
    campaign = scenario.campaign.named()
    return scenario.with_campaign(campaign.but(case=campaign.case.with_members(order).but(), picked=picked))
