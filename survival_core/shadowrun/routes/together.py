"""A party's route, exactly. The state is a matrix: the followers' state by the leader's Stun."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from survival_core.common.distribution import Odds, keep_possible
from survival_core.common.progress import Progress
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


def _even_shares(others: Followers, moves: Odds) -> list[tuple[slice, NDArray[np.int64], Odds]]:
    """Runs of states, each with the states that an even share leads there from, and those shares' moves.

    Where the least hurt follower has k boxes, the share was at most k. For most states k is 0 or 1.
    """
    size = len(others.least)
    one_less, sources = np.append(others.one_less, size), [np.arange(size)]
    while len(sources) < len(moves):
        sources.append(one_less[sources[-1]])
    before = np.column_stack(sources)
    runs = pairwise([*np.searchsorted(others.least, range(len(moves))), size])
    return [
        (slice(start, end), before[start:end, :shares].copy(), moves[:shares].reshape(shares * TRACK, -1))
        for shares, (start, end) in enumerate(runs, 1)
    ]


def follow(
    party: Sequence[Runner], others: Followers, stretches: Sequence[Stretch], healing: int, progress: Progress
) -> Odds:
    """By day, the chance that all are standing with the worst Stun at each `Wound` level."""
    bodies, size = [runner.body for runner in party], len(others.worst)
    padded = np.zeros((size + 1, TRACK))  # The extra row stays 0, for states that nothing leads to.
    padded[others.start, party[0].stun] = 1
    before_spares = np.empty((size, len(party) * TRACK))
    followers_level = np.eye(STANDING)[WOUND_OF[others.worst]].T
    mornings = (others.mornings[:, None] * TRACK + np.maximum(0, np.arange(TRACK) - healing)).ravel()

    evenings: list[Odds] = []
    all_days = sum(days for days, _ in stretches)
    for days, stun in stretches:
        runs = _even_shares(others, _leader_moves(stun, bodies))
        for _ in range(days):
            progress(len(evenings) / all_days)
            for states, sources, moves in runs:
                np.matmul(
                    padded.take(sources, axis=0).reshape(-1, len(moves)), moves, out=before_spares[states]
                )
            now = keep_possible(np.asarray(others.spares @ before_spares.reshape(-1, TRACK)))
            evenings.append(followers_level @ now)
            padded[:size] = (
                np.bincount(mornings, now.ravel(), now.size).reshape(now.shape) if healing else now
            )

    worse_level = np.maximum.outer(np.arange(STANDING), WOUND_OF[:TRACK])
    return np.asarray(np.tensordot(np.array(evenings), np.eye(STANDING)[worse_level], axes=2))
