"""Who is still part of a party, and who leads it."""

from collections.abc import Sequence

from survival_core.common.model import led_by
from survival_core.shadowrun.models import Runner


def living(party: Sequence[Runner]) -> list[int]:
    """Their places. The dead stay on the roster, but are no part of the party."""
    return [place for place, runner in enumerate(party) if not runner.dead]


def leader_first(party: Sequence[Runner]) -> tuple[int, ...]:
    """The places of the living, with whoever leads first. If all are dead, just the first of them.

    The first member leads. If they have fallen, the most skilled who stands does, the earliest of equals.
    """
    places = living(party) or [0]
    if not party[0].collapsed:
        return tuple(places)
    standing = [place for place in places if not party[place].collapsed]
    leader = max(standing, key=lambda place: party[place].skill, default=places[0])
    return led_by(places, places.index(leader))


def as_it_tests(party: Sequence[Runner]) -> tuple[Runner, ...]:
    return tuple([party[place] for place in leader_first(party)])
