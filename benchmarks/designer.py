"""Time a designer's slowest work on random inputs. Run: python -m benchmarks.designer [seed]"""

import random
import statistics
import sys
import time

from benchmarks.planner import GAMES
from benchmarks.sweeps import one_by_one
from benchmarks.timing import cold_seconds, print_table
from survival_core.analysis import Target, compare, fix, review, solve, sweep, tune
from tests.analysis.test_review import random_rules

RUNS = 5


def party(make, rng, size):
    return make(rng, 1).with_copies(size).but(stay_days=60)


def with_healing(case):
    return case.but(rules=case.rules.but(damage={"healed_nightly": 1}))


def six_targets(make, rng):
    """They can seldom all be met, and then every pair of changes has to be tried."""
    cases, lows = [party(make, rng, 4) for _ in range(6)], [rng.randrange(90) / 100 for _ in range(6)]
    metric = next(iter(cases[0].metrics("days")))
    return [
        Target(case=case, metric=metric, low=low, high=low + 0.1)
        for case, low in zip(cases, lows, strict=True)
    ]


def main(rng):
    peer, rows, lasting = cold_seconds(one_by_one, 15), [], "standing_after"

    def report(work, goal, times):
        median = statistics.median(times)
        rows.append([work, goal, f"{median:.2f} / {max(times):.2f}", f"{median / peer:.0f}"])

    eights = [party(GAMES["Shadowrun"], rng, 8) for _ in range(RUNS)]
    for work, goal, run in (
        ("Terrain by skill", 1, lambda case: sweep(case, "terrain", "skill", metric=lasting)),
        ("Skill needed", 1, lambda case: solve(case, 0.9, lasting)),
        (
            "Terrain by skill by weather, with nightly healing, as a difference",
            4,
            lambda case: compare(with_healing(case), "terrain", "skill", "weather", metric=lasting),
        ),
    ):
        report(
            f"Shadowrun, 8 members, 60 days: {work}", goal, [cold_seconds(run, 1, each) for each in eights]
        )
    for game, make in GAMES.items():
        found, targets = [], [six_targets(make, rng) for _ in range(RUNS)]
        times = [cold_seconds(lambda each=each, found=found: found.append(tune(each)), 1) for each in targets]
        cut = sum(each.cut_short for each in found)
        report(f"{game}: Tune, six targets, 4 members, 60 days ({cut} of {RUNS} cut short)", 5, times)
        cases = [make(rng, 1).but(rules=random_rules(game.lower(), rng, changes)) for changes in range(12)]
        reviews, fixes = [], []
        for case in cases:
            reviews.append(cold_seconds(review, 1, case))
            start = time.perf_counter()
            for finding in review(case):
                fix(case, finding)
            fixes.append(time.perf_counter() - start)
        report(f"{game}: the review, under 0 to 11 house rules", 0.5, reviews)
        report(f"{game}: then a fix for every finding", 3, fixes)
    print_table(["Work", "Goal, s", "Median / slowest, s", "Ratio to the peer"], rows)


if __name__ == "__main__":
    main(random.Random(sys.argv[1] if sys.argv[1:] else "0"))
