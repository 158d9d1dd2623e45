"""A party's route, exactly. The state is a matrix: the followers' state by the leader's Stun."""

from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from survival_core.common.distribution import Odds, keep_possible
from survival_core.common.progress import Progress
from survival_core.shadowrun.models import TRACK, Runner, Wound
from survival_core.shadowrun.routes.days import WOUND_OF, Stretch, days_in
from survival_core.shadowrun.routes.followers import Followers
from survival_core.shadowrun.sharing import share

STANDING = len(Wound) - 1
Runs = list[tuple[slice, NDArray[np.int64], Odds]]


def _leader_moves(stun: Odds, bodies: Sequence[int], others: Followers) -> Odds:
    """`moves[even share, leader before, followers' spare boxes, leader after]`, the leader standing."""
    size = len(bodies)
    totals = np.arange(min(stun.shape[1], TRACK * size))
    even, gets_spare = share(totals, bodies[0], bodies)
    before = np.arange(TRACK)[:, None]
    moves = np.zeros((even[-1] + 1, TRACK, others.reach[-1] + 1, 2 * TRACK))
    for spare, odds in ((0, 1 - gets_spare), (1, gets_spare)):
        place = (even, before, others.reach[totals % size - spare], before + even + spare)
        np.add.at(moves, place, stun[:TRACK, totals] * odds)
    return moves[..., :TRACK]


def _even_shares(others: Followers, moves: Odds) -> Runs:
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


class Chain:
    """One day's moves for a party, forwards for the odds and backwards for what each leg costs."""

    def __init__(self, party: Sequence[Runner], others: Followers, healing: int) -> None:
        self.others, self.healing, self.bodies = others, healing, [runner.body for runner in party]
        self.size = len(others.worst)
        self.start = np.zeros((self.size, TRACK))
        self.start[others.start, party[0].stun] = 1
        self.mornings = (others.mornings[:, None] * TRACK + np.maximum(0, np.arange(TRACK) - healing)).ravel()

    def follow(
        self, stretches: Sequence[Stretch], progress: Progress, setting_out: dict[int, Odds] | None = None
    ) -> Odds:
        """By day, the chance that all are standing with the worst Stun at each `Wound` level.

        `setting_out` is filled with the state in which each leg begins, which can be 100 MB in all.
        """
        others, size, all_days = self.others, self.size, days_in(stretches)
        padded = np.vstack(
            [self.start, np.zeros(TRACK)]
        )  # The extra row stays 0, for states that nothing leads to.
        before_spares = np.empty((size, (others.reach[-1] + 1) * TRACK))
        followers_level = np.eye(STANDING)[WOUND_OF[others.worst]].T

        evenings: list[Odds] = []
        for leg, days, stun, *_ in stretches:
            if setting_out is not None:
                setting_out.setdefault(leg, padded[:size].copy())
            runs = _even_shares(others, _leader_moves(stun, self.bodies, others))
            for _ in range(days):
                progress(len(evenings) / all_days)
                for states, sources, moves in runs:
                    np.matmul(
                        padded.take(sources, axis=0).reshape(-1, len(moves)), moves, out=before_spares[states]
                    )
                now = keep_possible(np.asarray(others.spares @ before_spares.reshape(-1, TRACK)))
                evenings.append(followers_level @ now)
                padded[:size] = self._night(now)

        worse_level = np.maximum.outer(np.arange(STANDING), WOUND_OF[:TRACK])
        return np.asarray(np.tensordot(np.array(evenings), np.eye(STANDING)[worse_level], axes=2))

    def if_harmless(self, stretches: Sequence[Stretch], progress: Progress) -> dict[int, float]:
        """For each leg, the chance of getting through if its days did no harm."""
        setting_out: dict[int, Odds] = {}
        self.follow(stretches, lambda done: progress(done / 2), setting_out)
        found, days_left = {}, days_in(stretches)
        gets_through = np.ones(
            (self.size, TRACK)
        )  # From each state, on the morning that the pass has reached.
        for leg, group in groupby(reversed(stretches), key=lambda stretch: stretch.leg):
            parts, rested = list(group), setting_out[leg]
            for _ in range(min(TRACK, days_in(parts))):
                rested = self._night(rested)
            found[leg] = float((rested * gets_through).sum())
            for part in parts if leg != stretches[0].leg else ():
                runs = _even_shares(self.others, _leader_moves(part.stun, self.bodies, self.others))
                for _ in range(part.days):
                    days_left -= 1
                    progress(1 - days_left / days_in(stretches) / 2)
                    gets_through = self._day_before(gets_through, runs)
        return found

    def _night(self, evening: Odds) -> Odds:
        if not self.healing:
            return evening
        return np.asarray(np.bincount(self.mornings, evening.ravel(), evening.size), np.float64).reshape(
            evening.shape
        )

    def _day_before(self, worth: Odds, runs: Runs) -> Odds:
        """What each state is worth one morning earlier: a day of `follow`, transposed."""
        evening = worth.ravel()[self.mornings].reshape(worth.shape)
        before_spares = np.asarray(self.others.spares.T @ evening).reshape(self.size, -1)
        padded = np.zeros((self.size + 1, TRACK))
        for states, sources, moves in runs:
            by_share = (before_spares[states] @ moves.T).reshape(*sources.shape, TRACK)
            for even in range(sources.shape[1]):
                padded[sources[:, even]] += by_share[:, even]
        return keep_possible(padded[: self.size])
