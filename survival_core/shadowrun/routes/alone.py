"""One runner's route, as a chain over the boxes taken: Stun up to 10, then Physical, then death."""

import math
from collections.abc import Sequence

import numpy as np

from survival_core.common.distribution import Odds, chances, climbing_moves, keep_possible, walk
from survival_core.shadowrun.models import TRACK, Runner, Wound
from survival_core.shadowrun.routes.days import WOUND_OF, Stretch, days_in

_LEVELS = np.eye(len(Wound))[WOUND_OF]


def day_moves(stun: Odds, last: int) -> Odds:
    """A day's moves between counts of boxes. Counts stop at `last`."""
    return climbing_moves(stun if last == TRACK else stun.take(range(last + 1), axis=0, mode="clip"))


def night_moves(healing: int, last: int) -> Odds:
    counts = np.arange(last + 1)
    return np.eye(last + 1)[np.where(counts < TRACK, np.maximum(0, counts - healing), counts)]


def _evenings(runner: Runner, stretches: Sequence[Stretch], healing: int, last: int) -> Odds:
    """By day, the odds of each count of boxes up to `last`."""
    legs: list[Odds] = []
    for _, days, stun, _, is_haven in stretches:
        day = day_moves(stun, last)
        if is_haven and not runner.collapsed:
            day[:TRACK] = np.eye(last + 1)[0]
        night_and_day = night_moves(healing, last) @ day if healing and not runner.collapsed else day
        first = keep_possible(legs[-1][-1] @ night_and_day) if legs else day[runner.stun]
        legs.append(walk(first, night_and_day, days))
    return np.concatenate(legs)


def stun_levels(runner: Runner, stretches: Sequence[Stretch], healing: int) -> Odds:
    """By day, the odds of each `Wound` level of Stun."""
    if runner.collapsed:
        return np.tile(_LEVELS[TRACK], (days_in(stretches), 1))
    return np.asarray(_evenings(runner, stretches, healing, TRACK) @ _LEVELS)


def dead(runner: Runner, stretches: Sequence[Stretch], healing: int) -> tuple[float, ...]:
    """By day, the chance of having died."""
    if runner.dead:
        return (1.0,) * days_in(stretches)
    fatal = TRACK + (TRACK + runner.body + 1) - runner.physical - runner.overflow
    boxes = _evenings(runner, stretches, healing, fatal)
    return chances(boxes[:, -1], boxes[:, :-1].sum(axis=1))


def mean_days_standing(runner: Runner, stun: Odds, healing: int) -> float:
    """The mean day of the collapse, if one scene went on for ever. Infinite if it never comes."""
    if runner.collapsed:
        return 0.0
    moves = day_moves(stun, TRACK) @ night_moves(healing, TRACK)
    if stun.shape[1] - 1 <= healing:  # Every night undoes the day, so only an early collapse is possible.
        return 1.0 if not moves[runner.stun, :TRACK].any() else math.inf
    # Fold the other states into their neighbours one by one. This never subtracts, so it stays
    # accurate where healing makes a collapse astronomically rare and a linear solver would not.
    days = np.ones(TRACK + 1)
    for state in range(TRACK):
        moves[state, state] = 0
        if state != runner.stun:
            visits = moves[:, state] / moves[state].sum()
            moves += np.outer(visits, moves[state])
            days += visits * days[state]
            moves[state], moves[:, state] = 0, 0
    falls = moves[runner.stun, TRACK]
    return float(days[runner.stun] / falls) if falls else math.inf
