"""Who eats what, day by day, from one stock of rations."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from survival_core.shadowrun.lead import as_it_tests
from survival_core.shadowrun.models import Leg, Runner, Weather, WhenOut


class Spell(NamedTuple):
    """Days of one leg that are all alike: everybody eats the same, and the weather is as likely."""

    leg_index: int
    leg: Leg
    days: int
    party: tuple[Runner, ...]
    """With the food that each really gets. In `spells` it is only the living, the leader first."""
    eaten: int
    """Rations, each day."""
    goes_short: bool
    """Whether anybody finds none left."""
    rerolls: int = 0
    """The Karma re-rolls that each day's tests have."""


def one_day(party: tuple[Runner, ...], index: int, leg: Leg, rations: int | None, when_out: WhenOut) -> Spell:
    """In roster order, each living member who is on rations takes one. A stock of None is plenty."""
    party = leg.feed(party)
    wanting = [member for member, runner in enumerate(party) if runner.food == "rations" and not runner.dead]
    served = len(wanting) if rations is None else min(rations, len(wanting))
    fed = list(party)
    for member in wanting[served:]:
        fed[member] = party[member].unchecked(food=when_out)
    if leg.haven:
        return Spell(index, leg, 1, tuple(fed), eaten=0, goes_short=False)
    return Spell(index, leg, 1, tuple(fed), served, served < len(wanting))


def spells(
    party: tuple[Runner, ...],
    legs: Sequence[Leg],
    rations: int | None,
    when_out: WhenOut,
    rerolls: int = 0,
    todays_weather: Weather | None = None,
) -> list[Spell]:
    """The whole route. A leg is split where the rations end, and after a first day whose weather is known."""
    found: list[Spell] = []
    for index, leg in enumerate(legs):
        days_left = leg.days
        while days_left:
            spell, days = one_day(party, index, leg, rations, when_out), days_left
            if todays_weather and not found:
                spell, days = spell._replace(leg=leg.in_weather(todays_weather)), 1
            if rations and spell.eaten:
                days = min(days, rations // spell.eaten)
                rations -= days * spell.eaten
            found.append(spell._replace(days=days, party=as_it_tests(spell.party), rerolls=rerolls))
            days_left -= days
    return found


def first_day_short(route: Sequence[Spell]) -> int | None:
    starts = accumulate((spell.days for spell in route), initial=1)
    return next((day for spell, day in zip(route, starts, strict=False) if spell.goes_short), None)
