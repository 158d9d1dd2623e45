"""Putting dice on the table, and taking them off. Each is a step of its own for Undo."""

from survival_core.scenario import Scenario
from survival_core.scenario.edits import Edited, edit
from survival_core.scenario.throws import PARTY, Occasion, RealDie, Throw, Value
from survival_core.scenario.trays import Slot


@edit
def enter(scenario: Scenario, occasion: Occasion, slot: Slot, seed: int, value: Value | None) -> Edited:
    """None leaves the roll to the app. If no dice were there, `seed` draws the lots for spare Stun."""
    throw = scenario.campaign.throw(occasion)
    real = [each for each in throw.real if (each.member, each.die) != (slot.member, slot.die)]
    if value is not None:
        slot.check(value)
        real.append(RealDie(slot.member, slot.die, value))
    words = "blank" if value is None else (slot.options or {}).get(value, value)
    entered = throw.but(real=real, seed=throw.seed or seed)
    return Edited(_with_throw(scenario, entered), f"{slot.label}: {words}")


@edit
def roll(scenario: Scenario, occasion: Occasion, seed: int) -> Edited:
    """Real dice stay as they are."""
    rolled = scenario.campaign.throw(occasion).but(is_rolled=True, seed=seed, spent=())
    return Edited(_with_throw(scenario, rolled), "Roll the dice")


@edit
def spend(scenario: Scenario, occasion: Occasion, member: int, in_all: int, label: str) -> Edited:
    throw = scenario.campaign.throw(occasion)
    spent = dict(throw.spent) | {member: in_all}
    return Edited(_with_throw(scenario, throw.but(spent=list(spent.items()))), label)


@edit
def clear(scenario: Scenario, occasion: Occasion) -> Edited:
    return Edited(scenario.with_campaign(scenario.campaign.without_throw(occasion)), "Clear the dice")


def _with_throw(scenario: Scenario, throw: Throw) -> Scenario:
    """The dice of anybody who has left go, so that they never fill the link."""
    campaign = scenario.campaign.without_throw(throw.occasion)
    present = {PARTY, *(member.id for member in campaign.case.party)}
    throw = throw.but(
        real=[each for each in throw.real if each.member in present],
        spent=[(member, points) for member, points in throw.spent if member in present],
    )
    throws = [*campaign.throws, throw] if throw.real or throw.is_rolled else campaign.throws
    return scenario.with_campaign(
        campaign.but(throws=[each for each in throws if each.occasion.member in present])
    )
