"""Settings for the one thing that is sampled: a route whose exact state is too large."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

LARGEST_EXACT_PARTY = 8
TRIALS = 20_000


def margin(trials: int) -> float:
    """The Dvoretzky-Kiefer-Wolfowitz bound: 95% of the time, a whole cumulative curve is this close."""
    return math.sqrt(math.log(2 / 0.05) / (2 * trials))


MARGIN = margin(TRIALS)


def generator() -> np.random.Generator:
    """Seeded, so that a link shows everyone the same figures."""
    return np.random.default_rng(0)


def surely_between(share: float, trials: int) -> tuple[float, float]:
    """Wilson's interval at four standard deviations, which misses about once in 16,000 times."""
    extra = 16 / trials
    spread = math.sqrt(extra * (max(0.0, share * (1 - share)) + extra / 4))
    return (share + extra / 2 - spread) / (1 + extra), (share + extra / 2 + spread) / (1 + extra)


def draw(
    tables: Sequence[NDArray[np.float64]], which: NDArray[np.intp], rng: np.random.Generator
) -> NDArray[np.int16]:
    """An outcome for each trial. Item k of a table is the chance of k, and `which` is each trial's table."""
    at_most = np.full((max(map(len, tables)) - 1, len(tables)), np.inf, np.float32)
    for column, odds in enumerate(tables):
        at_most[: len(odds) - 1, column] = np.cumsum(odds[:-1])
    luck, outcomes = rng.random(len(which), np.float32), np.zeros(len(which), np.int16)
    for limits in at_most:
        outcomes += luck >= (limits.take(which) if tables[1:] else limits[0])
    return outcomes
