"""A party's route, exactly. The state is a matrix: the followers' state by the leader's Stun."""

from collections.abc import Sequence

import numpy as np

from survival_core.distribution import Odds, keep_possible
from survival_core.shadowrun.models import TRACK, Runner, Wound
from survival_core.shadowrun.routes.days import WOUND_OF, Stretch
from survival_core.shadowrun.routes.followers import Followers
from survival_core.shadowrun.sharing import share

STANDING = len(Wound) - 1


def _leader_moves(stun: Odds, bodies: Sequence[int]) -> Odds:
    """`moves[even share, leader before, followers' spare boxes, leader after]`, the leader standing."""
    size = len(bodies)
    totals = np.arange(min(stun.shape[1], TRACK * size))
    even, gets_spare = share(totals, bodies[0], bodies)
    before = np.arange(TRACK)[:, None]
    moves = np.zeros((even[-1] + 1, TRACK, size, 2 * TRACK))
    for spare, odds in ((0, 1 - gets_spare), (1, gets_spare)):
        place = (even, before, totals % size - spare, before + even + spare)
        np.add.at(moves, place, stun[:TRACK, totals] * odds)
    return moves[..., :TRACK]


def follow(party: Sequence[Runner], others: Followers, stretches: Sequence[Stretch], healing: int) -> Odds:
    """By day, the chance that all are standing with the worst Stun at each `Wound` level."""
    bodies, size = [runner.body for runner in party], len(others.worst)
    padded = np.zeros((size + 1, TRACK))  # The extra row stays 0, for states that nothing leads to.
    padded[others.start, party[0].stun] = 1
    one_less = np.append(others.one_less, size)
    followers_level = np.eye(STANDING)[WOUND_OF[others.worst]].T
    mornings = (others.mornings[:, None] * TRACK + np.maximum(0, np.arange(TRACK) - healing)).ravel()

    evenings = []
    for days, stun in stretches:
        moves = _leader_moves(stun, bodies)
        sources = [np.arange(size)]
        while len(sources) < len(moves):
            sources.append(one_less[sources[-1]])
        before_even_share, moves = np.column_stack(sources), moves.reshape(len(moves) * TRACK, -1)
        for _ in range(days):
            before_spares: Odds = padded.take(before_even_share, axis=0).reshape(size, -1) @ moves
            now = keep_possible(np.asarray(others.spares @ before_spares.reshape(-1, TRACK)))
            evenings.append(followers_level @ now)
            padded[:size] = (
                np.bincount(mornings, now.ravel(), now.size).reshape(now.shape) if healing else now
            )

    worse_level = np.maximum.outer(np.arange(STANDING), WOUND_OF[:TRACK])
    return np.asarray(np.tensordot(np.array(evenings), np.eye(STANDING)[worse_level], axes=2))
