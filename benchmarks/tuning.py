"""Time tuning on random targets, beside brute force. Run: python -m benchmarks.tuning [seed]"""

import asyncio
import random
import statistics
import sys
import time
from itertools import combinations

from benchmarks.limits import seconds_to_draw
from benchmarks.planner import GAMES
from benchmarks.timing import cold_seconds, print_table
from survival_core.analysis import Target, tune
from survival_core.common.metrics import IN_ONE_SCENE
from survival_core.scenario import START
from tests.analysis.test_tuning import single_changes
from tests.browser.harness import server

SAMPLED = 300


def random_target(make, rng, sizes, days):
    """Half are of a metric over days. Many can't be met, which is the slow case."""
    case = make(rng, 1).with_copies(rng.choice(sizes)).but(stay_days=rng.choice(days))
    metric = rng.choice(list(case.metrics(*rng.choice([IN_ONE_SCENE, ["days"]])).values()))
    low, width = (rng.randrange(90) / 100, 0.1) if metric.is_chance else (rng.randrange(1, 20), 2)
    return Target(case=case, metric=metric.key, low=low, high=low + width)


def brute_seconds(targets, rng):
    """Every pair of changes, measured for the first target alone: timed on a sample, and scaled up."""
    first, metric = targets[0].case, targets[0].measured
    pairs = [(a, b) for a, b in combinations(single_changes(first.rules), 2) if a[0] != b[0]]
    sample, start = rng.sample(pairs, SAMPLED), time.perf_counter()
    for pair in sample:
        metric.measure(first.unchecked(rules=first.rules.with_values({path: to for path, to, _ in pair})))
    return (time.perf_counter() - start) * len(pairs) / SAMPLED


def on_the_page(app, game, targets):
    campaign = START.campaign_of(game)
    settings = campaign.settings.but(tabs={"rules": "tune"})
    scenario = START.but(
        game=game, **{game: campaign.but(targets=list(map(dict, targets)), settings=settings)}
    )
    return asyncio.run(seconds_to_draw(app.url, "rules", scenario))


def main(rng):
    rows = []
    for work, goal, runs, many, sizes, days in (
        ("Two one-character targets, up to 30 days", 2, 20, 2, [1], [3, 7, 14, 30]),
        ("Six targets, parties up to 10, up to 365 days", 10, 3, 6, [1, 4, 8, 10], [7, 30, 365]),
    ):
        for game, make in GAMES.items():
            cases = [[random_target(make, rng, sizes, days) for _ in range(many)] for _ in range(runs)]
            times = [cold_seconds(tune, 1, each) for each in cases]
            with server() as app:
                drawn = [on_the_page(app, game.lower(), each) for each in cases]
            ratio = (
                f"{sum(brute_seconds(each, rng) for each in cases) / sum(times):.0f}" if many == 2 else "–"
            )
            figures = [f"{statistics.median(each):.2f} / {max(each):.2f}" for each in (times, drawn)]
            rows.append([work, game, goal, *figures, ratio])
    print_table(["Work", "Game", "Goal, s", "Python, s", "Whole page, s", "Times brute force"], rows)


if __name__ == "__main__":
    main(random.Random(sys.argv[1] if sys.argv[1:] else "0"))
