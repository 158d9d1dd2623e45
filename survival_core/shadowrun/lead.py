"""Who is still part of a party, and who leads it."""

from collections.abc import Sequence

from survival_core.common.model import led_by
from survival_core.shadowrun.models import Runner


def living(party: Sequence[Runner]) -> list[int]:
    """Their indexes. The dead stay on the roster, but are no part of the party."""
    return [index for index, runner in enumerate(party) if not runner.dead]


def leader_first(party: Sequence[Runner]) -> tuple[int, ...]:
    """The indexes of the living, with whoever leads first. If all are dead, just the first of them.

    The first member leads. If they have fallen, the most skilled who stands does, the earliest of equals.
    """
    indexes = living(party) or [0]
    if not party[0].collapsed:
        return tuple(indexes)
    standing = [index for index in indexes if not party[index].collapsed]
    leader = max(standing, key=lambda index: party[index].skill, default=indexes[0])
    return led_by(indexes, indexes.index(leader))


def as_it_tests(party: Sequence[Runner]) -> tuple[Runner, ...]:
    return tuple([party[index] for index in leader_first(party)])
