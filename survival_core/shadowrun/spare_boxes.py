"""A higher Body can lower a party's odds, because the spare boxes of Stun then go to somebody else."""

from typing import NamedTuple

from survival_core.common import progress
from survival_core.common.forecast import NOTICEABLE
from survival_core.shadowrun.lead import living
from survival_core.shadowrun.situation import Situation


class LowerBody(NamedTuple):
    member: int
    body: int
    through: float


def first_to_take(case: Situation) -> list[int]:
    """Those with the lowest Body. Empty if nobody shares, or if all share alike."""
    bodies = {index: case.party[index].body for index in living(case.party)}
    lowest = [index for index, body in bodies.items() if body == min(bodies.values())]
    return lowest if case.together and len(lowest) < len(bodies) else []


def better_with_less_body(case: Situation, through: float) -> LowerBody | None:
    """The member who would help the party most by having the lowest Body too, if any would."""
    if not (lowest := first_to_take(case)):
        return None
    body = case.party[lowest[0]].body
    unlike = {
        (index == case.leader, case.party[index].body, case.party[index].stun): index
        for index in living(case.party)
    }
    tried = [
        LowerBody(index, body, case.with_some([index], body=body).route().through)
        for index in progress.each([index for index in unlike.values() if index not in lowest])
    ]
    best = max(tried, key=lambda each: each.through)
    return best if best.through > through + NOTICEABLE else None
