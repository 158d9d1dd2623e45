"""Restoring a pin. It brings back what was chosen, and leaves what has happened: wounds, study and logs."""

from typing import Literal

from survival_core.common import records
from survival_core.common.case import Case
from survival_core.common.model import Character
from survival_core.common.rulebook import Rulebook
from survival_core.common.words import listed
from survival_core.scenario import AnyCampaign, Scenario, lenses, replacements
from survival_core.scenario.campaign import AnyPin
from survival_core.scenario.edits import BlockedError, Edited, edit

Restores = Literal["rules", "hero", "route"]
"""Just the rules; the rules and the pinned hero; or the rules, the party and the route."""


@edit
def restore(scenario: Scenario, what: Restores, index: int, moving: bool = False) -> Edited:
    pin = lenses.pin(index).read(scenario)
    if what == "route":
        lenses.Legs(scenario.campaign.editing[0]).check(scenario, pin.route.legs)
    restored = _without_the_rules(scenario.campaign.named(), pin, what)
    rules = _rules(restored.case, pin)
    if not moving and (offers := replacements.describe(restored, rules)):
        raise BlockedError(" ".join(offers), restore(what, index, moving=True))
    restored = restored.unchecked(case=restored.case.with_each(lambda member: member.but()))
    restored = replacements.under(restored, rules)
    return Edited(scenario.with_campaign(restored.with_trek(restored.trek)), f"Restore “{pin.name}”")


def in_words(campaign: AnyCampaign, what: Restores, pin: AnyPin) -> str:
    """What restoring would do. Empty if it would change nothing."""
    now = campaign.named()
    then = _without_the_rules(now, pin, what)
    rules = _rules(then.case, pin)
    before, after = ({member.id: member for member in each.case.party} for each in (now, then))
    changed = [index for index, member in enumerate(now.case.party) if after.get(member.id, member) != member]
    replaced = ["the rules"] if rules != now.case.rules else []
    replaced += [f"the abilities and kit of {now.case.name_members(changed)}"] if changed else []
    replaced += ["the party's order"] if [*filter(after.get, before)] != [*filter(before.get, after)] else []
    replaced += [
        str(field.title)
        for name, field in type(now.case).model_fields.items()
        if field.title and name != "party" and getattr(now.case, name) != getattr(then.case, name)
    ]
    replaced += ["the route"] if then.routes != now.routes else []
    back = [member.name for member in after.values() if member.id not in before]
    gone = [member.name for member in before.values() if member.id not in after]
    kept = rules.added_terrains.keys() - _own_rules(pin).added_terrains.keys()
    clauses = {"replaces": replaced, "brings back": back, "removes": gone}
    said = [f"{verb} {listed(things)}" for verb, things in clauses.items() if things]
    if said and kept:
        said.append(f"keeps {listed(sorted(kept))}, which somebody has studied")
    return f"Restore {'; '.join(said)}." if said else ""


def _own_rules(pin: AnyPin) -> Rulebook:
    rules = pin.case.rules
    return type(rules)() if pin.is_standard and rules == rules.baseline() else rules


def _rules(case: Case, pin: AnyPin) -> Rulebook:
    """An added terrain stays while somebody has study in it."""
    rules, studied = _own_rules(pin), records.studied(case)
    needed = {name: value for name, value in case.rules.added_terrains.items() if name in studied}
    return rules.but(added_terrains={**needed, **rules.added_terrains})


def _without_the_rules(campaign: AnyCampaign, pin: AnyPin, what: Restores) -> AnyCampaign:
    """All else that is restored. Until `replacements.under` it has the terrains of both sets of rules."""
    if what == "route":
        return _with_party_and_route(campaign, pin)
    if what == "hero":
        return _with_hero(campaign, pin)
    return campaign


def _with_hero(campaign: AnyCampaign, pin: AnyPin) -> AnyCampaign:
    hero = _as_now(pin.case.party[pin.picked], campaign, pin)
    party = {member.id: member for member in campaign.case.party} | {hero.id: hero}
    case = campaign.case.unchecked(
        party=tuple(party.values()), rules=campaign.case.rules.with_additions_of(pin.case.rules)
    )
    return campaign.unchecked(case=case, picked=list(party).index(hero.id))


def _with_party_and_route(campaign: AnyCampaign, pin: AnyPin) -> AnyCampaign:
    """A newcomer stays if they have wounds or study. The food is as it is now, or as the pin set out."""
    party = {member.id: _as_now(member, campaign, pin) for member in pin.case.party}
    party |= {each.id: each for each in campaign.case.party if each.id not in party and each.has_marks}
    at_the_start = pin.trek.restarted(pin.case) if pin.trek else pin.case
    stock = campaign.case.stock if campaign.trek else at_the_start.stock
    case = campaign.as_pinned(pin).case.unchecked(party=tuple(party.values())).with_stock(stock)
    route = campaign.editing[0]
    routes = (*campaign.routes[:route], pin.route, *campaign.routes[route + 1 :])
    return campaign.unchecked(case=case, picked=pin.picked, routes=routes)


def _as_now(pinned: Character, campaign: AnyCampaign, pin: AnyPin) -> Character:
    """With their present name, wounds and study. One who has left loses any wounds from an earlier trek."""
    for member in campaign.case.party:
        if member.id == pinned.id:
            return pinned.unchecked(name=member.name).with_marks_of(member)
    return pinned.unhurt() if pin.trek and not campaign.trek else pinned
