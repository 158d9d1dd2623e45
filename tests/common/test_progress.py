"""Every costly loop can be stopped part of the way through, and says how far it has got."""

import pytest

from benchmarks.timing import clear_caches
from survival_core import alternity, shadowrun
from survival_core.analysis import ModifierSpace, solve, sweep
from survival_core.common import progress
from tests.watching import Calling

FOREST = {"terrain": "forest"}
STORMS = {"fair": 1, "poor": 1}


def runners(size, days, together=True, **leg):
    legs = [{"scene": FOREST, "days": each, **leg} for each in (1, days)]
    return shadowrun.Case(party=[{"skill": 9}] * size, scene=FOREST, legs=legs, together=together)


def heroes(size, days):
    return alternity.Case(party=[{"con": 9}] * size, scene=FOREST, legs=[{"scene": FOREST, "days": days}])


def with_terrains(added):
    return runners(1, 1).but(legs=(), rules={"added_terrains": {f"Land {n}": n for n in range(added)}})


LOOPS = {
    "an exact route": lambda n: runners(3, n).route,
    "what each leg costs": lambda n: runners(3, n).route().leg_costs,
    "a simulated route": lambda n: runners(9, n).route,
    "testing separately in changing weather": lambda n: runners(2, n, False, weather_odds=STORMS).route,
    "exact supplies": lambda n: lambda: heroes(2, n).route().supplies,
    "simulated supplies": lambda n: lambda: heroes(9, n).route().supplies,
    "hungry days of study": lambda n: lambda: heroes(1, 1).adapt(n).hungry_days,
    "a sweep": lambda n: lambda: sweep(with_terrains(n), "terrain"),
    "solving": lambda n: lambda: solve(with_terrains(n), 0.9),
    "the modifier space": lambda n: lambda: ModifierSpace(with_terrains(n)),
}


def checkpoints_in(work):
    clear_caches()
    with progress.watched_by(watcher := Calling()):
        work()
    return len(watcher.shares)


@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS)
def test_each_pass_of_a_costly_loop_has_a_checkpoint(loop):
    assert checkpoints_in(loop(10)) >= checkpoints_in(loop(2)) + 8


@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS)
def test_a_watcher_stops_it_at_once(loop):
    def stop_at_the_fifth():
        if len(watcher.shares) >= 5:
            raise InterruptedError

    work = loop(10)
    clear_caches()
    with progress.watched_by(watcher := Calling(stop_at_the_fifth)), pytest.raises(InterruptedError):
        work()
    assert len(watcher.shares) == 5


def test_nested_loops_share_out_the_whole():
    with progress.watched_by(watcher := Calling()):
        pairs = [(outer, inner) for outer in progress.each("ab") for inner in progress.each("xy")]
    assert (len(pairs), watcher.shares) == (4, [0, 0, 0.25, 0.5, 0.5, 0.75])
