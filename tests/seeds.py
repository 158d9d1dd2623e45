import pytest


def seeds(everyday, in_all):
    """The first few are run every time, and the rest with the slow tests."""
    return [pytest.param(seed, marks=[] if seed < everyday else pytest.mark.slow) for seed in range(in_all)]
