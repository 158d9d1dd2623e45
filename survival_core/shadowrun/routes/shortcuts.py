"""Cheap ways to compare or bound the chance of getting through, so that a search can skip most routes."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from survival_core.common import simulation
from survival_core.common.distribution import ROUNDING
from survival_core.common.metrics import Fingerprint
from survival_core.shadowrun.dependencies import beyond_the_tn
from survival_core.shadowrun.provisions import Spell
from survival_core.shadowrun.routes.passage import between_havens, shares_weather
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.target import halves, modifiers

ROUGH_TRIALS = 800


def fingerprint(spells: Sequence[Spell], together: bool, rules: Rules) -> Fingerprint:
    """Who rolls, and how hard each day is. Only for comparing the same legs, give or take havens."""
    party = spells[0].party
    by_spell = []
    for spell in spells:
        penalties = []
        for group in [spell.party] if together else [(runner,) for runner in spell.party]:
            shared = halves(group)
            difficulty = sum([line.value for line in modifiers(group, spell.leg.scene, shared, rules)])
            penalties += [difficulty, shared.no_food.applies]  # Hunger can bring on the hazardous roll.
        by_spell.append(penalties)
    days = np.repeat(by_spell, [spell.days for spell in spells], axis=0)
    legs = tuple(
        {each.leg_index: (each.leg.haven, beyond_the_tn(each.leg.scene)) for each in spells}.values()
    )
    return Fingerprint((together, spells[0].rerolls, legs, tuple(map(beyond_the_tn, party))), days.ravel())


def bounds(spells: Sequence[Spell], together: bool, rules: Rules) -> Iterator[tuple[float, float]]:
    """Ranges that hold the chance, cheapest first."""

    def through(spells: Sequence[Spell]) -> float:
        passages = between_havens(spells, together, rules, trials=ROUGH_TRIALS)
        return math.prod(each.through for each in passages)

    party = spells[0].party
    if not together and len(party) > 1:
        most = 1.0
        for member in sorted(range(len(party)), key=lambda member: party[member].skill):
            own = through([spell._replace(party=(spell.party[member],)) for spell in spells])
            most = min(most, own) if shares_weather(spells) else most * own
            yield 0.0, most * (1 + ROUNDING)
    if len(party) > simulation.LARGEST_EXACT_PARTY if together else shares_weather(spells):
        yield simulation.surely_between(through(spells), ROUGH_TRIALS)
