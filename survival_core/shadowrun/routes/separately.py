"""A party whose members each test alone. Only changing weather ties their fates together."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from survival_core.common import progress, simulation
from survival_core.common.distribution import BARELY, Odds, keep_possible
from survival_core.shadowrun.models import TRACK, Runner, Wound
from survival_core.shadowrun.routes import alone
from survival_core.shadowrun.routes.days import WOUND_OF, Stretch

Members = Sequence[tuple[Runner, Sequence[Stretch]]]

_WORSE = np.eye(len(Wound))[np.maximum.outer(list(Wound), list(Wound))]
_NO_WORSE_THAN = (WOUND_OF[:TRACK, None] <= np.arange(Wound.COLLAPSED)).astype(float)


def independent(members: Members, healing: int) -> Odds:
    """By day, the odds of the worst `Wound` level."""

    def worse(first: Odds, second: Odds) -> Odds:
        return keep_possible(np.einsum("da,db,abw->dw", first, second, _WORSE))

    return reduce(worse, (alone.stun_levels(runner, stretches, healing) for runner, stretches in members))


def in_shared_weather(members: Members, healing: int, trials: int) -> Odds:
    """The same without the collapsed level, exactly for each of many runs of sampled weather.

    Runs that have had the same weather so far are worked out once.
    """
    rng, night = simulation.generator(), alone.night_moves(healing, TRACK)[:TRACK, :TRACK]
    runs = np.array([trials])
    tracks = np.eye(TRACK)[[runner.stun for runner, _ in members]][:, None, :]  # By member, run and Stun.
    evenings: list[Odds] = []
    for same_days in progress.each(list(zip(*(stretches for _, stretches in members), strict=True))):
        skies = [each.by_weather or ((1.0, each.stun),) for each in same_days]
        moves = np.array([[alone.day_moves(stun, TRACK)[:TRACK, :TRACK] for _, stun in sky] for sky in skies])
        for _ in progress.each(range(same_days[0].days)):
            split = rng.multinomial(runs, [p for p, _ in skies[0]]).T
            tracks = np.hstack([tracks[:, had > 0] @ moves[:, weather] for weather, had in enumerate(split)])
            runs = split[split > 0]
            evenings.append(runs @ (tracks @ _NO_WORSE_THAN).prod(axis=0) / trials)
            tracks = tracks @ night if healing else tracks
    return np.maximum(np.diff(evenings, prepend=0), BARELY)
