"""A party's route, exactly. The state is a matrix: the followers' state by the leader's Stun."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from survival_core.common import progress
from survival_core.common.distribution import Odds, keep_possible
from survival_core.shadowrun.models import TRACK, Runner, Wound
from survival_core.shadowrun.routes.alone import night_moves
from survival_core.shadowrun.routes.days import WOUND_OF, Stretch, days_in
from survival_core.shadowrun.routes.followers import Followers
from survival_core.shadowrun.sharing import share

STANDING = len(Wound) - 1
NEGLIGIBLE = 1e-12
MOST_KEPT = 16 * 2**20
"""In bytes. The largest state is a fifth of it."""
Runs = list[tuple[slice, NDArray[np.int64], Odds]]


def _leader_moves(stun: Odds, bodies: Sequence[int], others: Followers) -> Odds:
    """`moves[even share, leader before, followers' spare boxes, leader after]`, the leader standing."""
    size = len(bodies)
    totals = np.arange(min(stun.shape[1], TRACK * size))
    even, gets_spare = share(totals, bodies[0], bodies)
    before = np.arange(TRACK)[:, None]
    moves = np.zeros((even[-1] + 1, TRACK, others.reach[-1] + 1, 2 * TRACK))
    for spare, odds in ((0, 1 - gets_spare), (1, gets_spare)):
        cells = (even, before, others.reach[totals % size - spare], before + even + spare)
        np.add.at(moves, cells, stun[:TRACK, totals] * odds)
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


def _before_spares(padded: Odds, runs: Runs) -> Odds:
    """The odds after the even shares: by state, spare boxes to come and the leader's Stun."""
    found = np.empty((len(padded) - 1, runs[0][2].shape[1]))
    for states, sources, moves in runs:
        np.matmul(padded.take(sources, axis=0).reshape(-1, len(moves)), moves, out=found[states])
    return found


class Chain:
    """One day's moves for a party, forwards for the odds and backwards for what each leg costs."""

    def __init__(self, party: Sequence[Runner], others: Followers, healing: int) -> None:
        self.others, self.healing, self.bodies = others, healing, [runner.body for runner in party]
        self.size = len(others.worst)
        self.start = np.zeros((self.size, TRACK))
        self.start[others.start, party[0].stun] = 1
        self.mornings = (others.mornings[:, None] * TRACK + np.maximum(0, np.arange(TRACK) - healing)).ravel()

    def follow(self, stretches: Sequence[Stretch]) -> Odds:
        """By day, the chance that all are standing with the worst Stun at each `Wound` level."""
        followers_level, all_days = np.eye(STANDING)[WOUND_OF[self.others.worst]].T, days_in(stretches)
        evenings = np.empty((all_days, STANDING, TRACK))
        for day, evening in zip(
            progress.each(range(all_days)), self._evenings(self.start, stretches), strict=True
        ):
            evenings[day] = followers_level @ evening
        worse_level = np.maximum.outer(np.arange(STANDING), WOUND_OF[:TRACK])
        return np.asarray(np.tensordot(evenings, np.eye(STANDING)[worse_level], axes=2))

    def lasts(self, stun: Odds, days: int, matters: Odds) -> float:
        """The chance that all are standing after some days alike. It skips whatever is `NEGLIGIBLE`.

        `matters[day, s]` is the most that the leader's having s Stun after that day's night can add to it.
        """
        spares = self.others.spares_then_night if self.healing else self.others.spares
        moves = (
            _leader_moves(stun, self.bodies, self.others) @ night_moves(self.healing, TRACK)[:TRACK, :TRACK]
        )
        widths = (np.cumsum(matters[:, ::-1], axis=1) > NEGLIGIBLE).sum(axis=1)
        if not widths.all():
            return 0.0
        padded, runs_for = np.vstack([self.start, np.zeros(TRACK)]), _even_shares(self.others, moves)
        runs: Runs = []
        for day, width in zip(progress.each(range(days)), widths.tolist(), strict=True):
            if not day or width != widths[day - 1]:
                wanted = np.tile(np.arange(TRACK) < width, moves.shape[2])
                runs = [(states, sources, each[:, wanted]) for states, sources, each in runs_for]
            morning = np.asarray(spares @ _before_spares(padded, runs).reshape(-1, width))
            # With healing the odds soon keep their shape, and from then on only shrink by the same share.
            if self.healing and day % 4 == 3 and not padded[:, width:].any():
                share_left = morning.sum() / padded.sum()
                if np.abs(morning - share_left * padded[:-1, :width]).sum() < NEGLIGIBLE:
                    return float(morning.sum() * share_left ** (days - 1 - day))
            padded[:-1, :width], padded[:-1, width:] = morning, 0
        return float(padded.sum())

    def if_harmless(self, stretches: Sequence[Stretch]) -> dict[int, float]:
        """For each leg, the chance of getting through if its days did no harm."""
        legs = [list(parts) for _, parts in groupby(stretches, key=lambda stretch: stretch.leg)]
        found = {}
        gets_through = np.ones((self.size, TRACK))  # From each state, where the pass has got back to.
        for _, (parts, rested) in zip(progress.each(legs), self._last_first(legs, self.start), strict=True):
            for _ in range(min(TRACK, days_in(parts))):
                rested = self._night(rested)
            found[parts[0].leg] = float((rested * gets_through).sum())
            for part in reversed(parts) if parts is not legs[0] else ():
                runs = _even_shares(self.others, _leader_moves(part.stun, self.bodies, self.others))
                for _ in progress.each(range(part.days)):
                    gets_through = self._day_before(gets_through, runs)
        return found

    def _last_first(self, legs: list[list[Stretch]], morning: Odds) -> Iterator[tuple[list[Stretch], Odds]]:
        """Each leg, with the state that it begins in. If those are too many to keep, some are found twice."""
        if (len(legs) - 1) * morning.nbytes > MOST_KEPT:
            earlier, later = legs[: len(legs) // 2], legs[len(legs) // 2 :]
            yield from self._last_first(later, reduce(self._morning_after, earlier, morning))
            yield from self._last_first(earlier, morning)
        else:
            mornings = list(accumulate(legs[:-1], self._morning_after, initial=morning))
            yield from zip(reversed(legs), reversed(mornings), strict=True)

    def _morning_after(self, morning: Odds, stretches: Sequence[Stretch]) -> Odds:
        for evening in self._evenings(morning, stretches):
            progress.checkpoint()
            morning = evening
        return self._night(morning)

    def _evenings(self, morning: Odds, stretches: Sequence[Stretch]) -> Iterator[Odds]:
        others, size = self.others, self.size
        padded = np.vstack([morning, np.zeros(TRACK)])  # The last row is for states that nothing leads to.
        for _, days, stun, *_ in stretches:
            runs = _even_shares(others, _leader_moves(stun, self.bodies, others))
            for _ in range(days):
                evening = keep_possible(
                    np.asarray(others.spares @ _before_spares(padded, runs).reshape(-1, TRACK))
                )
                yield evening
                padded[:size] = self._night(evening)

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
