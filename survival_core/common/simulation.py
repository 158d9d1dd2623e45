"""Settings for the one thing that is sampled: a route whose exact state is too large."""

import math

import numpy as np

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
