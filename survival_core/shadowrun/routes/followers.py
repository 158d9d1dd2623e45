"""Every state that a party's followers can reach while standing, and the moves between them.

Followers' Stun never changes a roll, and followers of equal Body are interchangeable. So a state
lists their Stun in order of Body, sorted within each Body, as the hexadecimal digits of one integer.
It leaves out those who can never be the worst hurt.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, combinations, groupby

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from survival_core.common.distribution import Odds
from survival_core.common.lazy import lazy
from survival_core.common.progress import checkpoint
from survival_core.shadowrun.models import TRACK, Runner

Codes = NDArray[np.int64]

# Nightly healing lets old wounds fade in every order, which can mean millions of states.
# Without it, the most that a search has found is under 40,000.
MOST_STATES = 40_000
FEW = 2
"""So few followers have so few states that it is quicker to take them all than to search."""


@dataclass(frozen=True)
class Followers:
    reach: Codes
    """For each count of spare boxes among all the followers, how many go to those whom a state lists."""
    start: int
    worst: Codes
    """The highest Stun in each state."""
    least: Codes
    """The lowest Stun in each state. States are in order of it."""
    one_less: Codes
    """The state with a box less for everyone, or one past the last state if there is none."""
    spares: "csc_array[np.float64]"
    """The chance of each state (row) after j spare boxes in state s (column s × (listed + 1) + j)."""
    mornings: Codes
    """The state that each one heals to overnight."""

    @lazy
    def spares_then_night(self) -> "csc_array[np.float64]":
        """As `spares`, with a row for the state next morning."""
        rows = self.mornings[self.spares.indices].astype(np.int32)
        merged = csc_array((self.spares.data, rows, self.spares.indptr), shape=self.spares.shape, copy=True)
        merged.sum_duplicates()
        return merged


class _Mover:
    """Hands spare boxes to many states at once. A set of followers is a bit mask."""

    def __init__(self, bodies: tuple[int, ...]) -> None:
        self.positions = np.arange(len(bodies))
        self.digit_values = 16**self.positions
        self.same_body = np.diff(bodies) == 0

        picks = {0: 1.0}
        for _, members in groupby(range(len(bodies)), key=bodies.__getitem__):
            tied = [1 << member for member in members]
            for count in range(1, len(tied) + 1):
                for chosen in combinations(tied, count):
                    picks[tied[0] - 1 + sum(chosen)] = 1 / math.comb(len(tied), count)
        self.masks = np.array(sorted(picks))
        bits = (self.masks[:, None] >> self.positions) & 1
        self.boxes, self.steps = bits.sum(axis=1), bits @ self.digit_values

        # Among twins (same Body, same Stun) give the boxes to the last, so that states stay sorted.
        twins = np.arange(2 ** (len(bodies) - 1))[:, None]
        twins &= int(self.same_body @ 2 ** self.positions[:-1])
        slid = np.tile(self.masks, (len(twins), 1))
        for _ in bodies:
            slid += slid & ~(slid >> 1) & twins
        self.chances = np.zeros(slid.shape)
        rows, odds = np.arange(len(twins))[:, None], np.array([picks[mask] for mask in sorted(picks)])
        np.add.at(self.chances, (rows, np.searchsorted(self.masks, slid)), odds[None, :])

    def digits(self, states: Codes) -> Codes:
        return (states[:, None] >> 4 * self.positions) & 15

    def every_state(self) -> Codes:
        stun = self.digits(codes := np.arange(16 ** len(self.positions)))
        return codes[(stun < TRACK).all(axis=1) & (np.diff(stun)[:, self.same_body] >= 0).all(axis=1)]

    def healed(self, states: Codes, boxes: int) -> Codes:
        return np.asarray(np.maximum(0, self.digits(states) - boxes) @ self.digit_values)

    def moves(self, states: Codes) -> tuple[Codes, Codes, Codes, Odds]:
        """(from, spare boxes, to, chance) for every move that leaves all followers standing."""
        stun = self.digits(states)
        twins = ((stun[:, 1:] == stun[:, :-1]) & self.same_body) @ 2 ** self.positions[:-1]
        on_the_brink = (stun == TRACK - 1) @ 2**self.positions
        source, pick = np.nonzero((self.chances > 0)[twins] & (on_the_brink[:, None] & self.masks == 0))
        before = states[source]
        return before, self.boxes[pick], before + self.steps[pick], self.chances[twins[source], pick]


def explore(runners: Sequence[Runner], healing: int) -> Followers | None:
    """None if healing makes for more than `MOST_STATES`."""
    everyone = sorted((runner.body, runner.stun) for runner in runners)
    # A lower Body gets a spare box whenever a higher one does, so only a head start in Stun can overtake it.
    at_risk, most_stun = set[int](), -1
    for body, stun in everyone:
        if stun > most_stun:
            at_risk, most_stun = at_risk | {body}, stun
    bodies, stuns = zip(*(each for each in everyone if each[0] in at_risk), strict=True)
    reach = tuple(accumulate((body in at_risk for body, _ in everyone), initial=0))
    return _explore(tuple(bodies.index(body) for body in bodies), stuns, reach, healing)


@lru_cache(maxsize=4)
def _explore(
    bodies: tuple[int, ...], stuns: tuple[int, ...], reach: tuple[int, ...], healing: int
) -> Followers | None:
    mover = _Mover(bodies)
    start = int(mover.digit_values @ stuns)
    states = fresh = mover.every_state() if len(bodies) <= FEW else np.array([start])
    found = []
    while len(fresh):
        checkpoint()
        found.append(mover.moves(fresh))
        reached = np.sort(
            np.concatenate([[-1], found[-1][2], mover.healed(fresh, healing) if healing else fresh])
        )
        reached = reached[1:][reached[1:] > reached[:-1]]
        fresh = reached[_find(states, reached) == len(states)]
        states = np.sort(np.concatenate([states, fresh]))
        if healing and len(states) > MOST_STATES:
            return None

    size, party = len(states), len(bodies) + 1
    order = np.argsort(mover.digits(states).min(axis=1), kind="stable")
    numbers, ordered = np.append(np.argsort(order), size), states[order]
    stun = mover.digits(ordered)

    def number(codes: Codes) -> Codes:
        return numbers[_find(states, codes)]

    # Numbered a batch at a time, and in 32 bits, since there can be half a million moves.
    numbered = [
        (np.array([number(after), number(before) * party + boxes], np.int32), odds)
        for before, boxes, after, odds in found
    ]
    found.clear()
    (rows, columns), odds = (np.concatenate(part, axis=-1) for part in zip(*numbered, strict=True))
    by_column, least = np.argsort(columns, kind="stable"), stun.min(axis=1)
    starts = np.bincount(columns + 1, minlength=size * party + 1).cumsum(dtype=np.int32)
    return Followers(
        reach=np.array(reach),
        start=int(numbers[np.searchsorted(states, start)]),
        worst=stun.max(axis=1),
        least=least,
        one_less=np.where(least > 0, number(ordered - mover.digit_values.sum()), size),
        spares=csc_array((odds[by_column], rows[by_column], starts), shape=(size, size * party)),
        mornings=number(mover.healed(ordered, healing)) if healing else np.arange(size),
    )


def _find(states: Codes, wanted: Codes) -> Codes:
    """Each wanted state's index in the sorted `states`, or one past the end if it isn't there."""
    positions = np.searchsorted(states, wanted)
    return np.where(states.take(positions, mode="clip") == wanted, positions, len(states))
