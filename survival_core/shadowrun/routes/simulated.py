"""A party's route by simulation, for parties with too many states to list."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from survival_core.common import progress, simulation
from survival_core.common.distribution import BARELY, Odds
from survival_core.shadowrun.models import TRACK, Runner, Wound
from survival_core.shadowrun.routes.days import WOUND_OF, Stretch
from survival_core.shadowrun.sharing import deal


def follow(party: Sequence[Runner], stretches: Sequence[Stretch], healing: int, trials: int) -> Odds:
    """By day, the share of trials with all standing and the worst Stun at each `Wound` level."""
    rng, bodies = simulation.generator(), [runner.body for runner in party]
    tracks = np.tile(np.array([runner.stun for runner in party], np.int16), (trials, 1))
    evenings: list[NDArray[np.intp]] = []
    for _, days, stun, *_ in progress.each(stretches):
        at_most = np.cumsum(stun, axis=1)[:, :-1]
        for _ in progress.each(range(days)):
            draws, boxes = rng.random(len(tracks)), np.zeros(len(tracks), np.intp)
            for leader_stun in range(TRACK):
                these = tracks[:, 0] == leader_stun
                boxes[these] = np.searchsorted(at_most[leader_stun], draws[these], side="right")
            hurt = np.flatnonzero(boxes)
            tracks[hurt] += deal(boxes[hurt], bodies, rng)
            worst = tracks.max(axis=1)
            evenings.append(np.bincount(WOUND_OF[worst[worst < TRACK]], minlength=Wound.COLLAPSED))
            tracks = np.maximum(0, tracks[worst < TRACK] - healing)
    # No trial reaching a level doesn't show that it is impossible.
    return np.maximum(np.array(evenings) / trials, BARELY)
