"""Time the planner on random parties and routes. Run: python -m benchmarks.planner [seed]"""

import asyncio
import gc
import random
import statistics
import sys
import time
from contextlib import suppress
from functools import partial
from itertools import pairwise

from benchmarks.limits import seconds_to_draw
from benchmarks.timing import clear_caches, cold_seconds, print_table
from survival_core.analysis import plan
from survival_core.analysis.planning import MOST_PLANS
from survival_core.common.progress import watched_by
from survival_core.common.steps import NEEDS_THE_GMS_CONSENT
from survival_core.scenario import START
from survival_core.ui.page.sitemap import PAGES
from tests.analysis.brute_force import Space
from tests.browser.harness import server
from tests.random_cases import heroes, runners
from tests.watching import Calling

CASES, PATIENCE = 60, 15
GAMES = {"Shadowrun": runners, "Alternity": heroes}
GOALS = (0.25, 0.5, 0.75, 0.9, 0.99)


def opened(case, goal, view):
    """The path and scenario of a page that shows this case."""
    game, page = type(case).__module__.split(".")[1], "expedition" if case.legs else "group"
    campaign = {
        "case": case.but(legs=()),
        "routes": [{"legs": case.legs}] if case.legs else START.campaign_of(game).routes,
        "settings": {"tabs": {page: view}, "plan": {"goal": round(100 * goal)}},
    }
    return PAGES[page].path, START.but(game=game, **{game: campaign})


def at_the_table(rng):
    rows = []
    for work, goal, sizes, route in (
        ("One day, 1 to 30 members", 50, (1, 2, 4, 8, 15, 30), ()),
        ("Up to six members, three legs, 30 days", 500, (1, 3, 4, 5, 6, 6), (3, 30)),
    ):
        for game, make in GAMES.items():
            cases = [(make(rng, sizes[n % len(sizes)], *route), rng.choice(GOALS)) for n in range(CASES)]
            gc.collect()
            times = [1000 * cold_seconds(plan, 1, *each) for each in cases]
            with server() as app:
                pages = [opened(*each, "plan") for each in (cases[-1], *cases[:-1])]
                _, *drawn = [1000 * asyncio.run(seconds_to_draw(app.url, *each)) for each in pages]
            figures = [f"{statistics.median(each):.0f} / {max(each):.0f}" for each in (times, drawn)]
            rows.append([work, game, goal, figures[0], sum(each > goal for each in times), figures[1]])
    header = ["Work", "Game", "Goal, ms", "Python, ms", f"Over the goal, of {CASES}", "Whole page, ms"]
    print_table(header, rows)


def over_many_legs(rng):
    rows = []
    for allowed, ruled_out in (
        ("The usual", NEEDS_THE_GMS_CONSENT),
        ("An easier pace too", ("ranks",)),
        ("All", ()),
    ):
        medians, row = [], [allowed]
        for legs in (3, 30):
            cases = [(heroes(rng, 3, legs, 100), rng.choice(GOALS)) for _ in range(20)]
            times = [1000 * cold_seconds(partial(plan, ruled_out=ruled_out), 1, *each) for each in cases]
            medians.append(statistics.median(times))
            row.append(f"{medians[-1]:.0f} / {max(times):.0f}")
        rows.append([*row, f"{medians[1] / medians[0]:.1f}"])
    print_table(["Steps allowed", "3 legs, ms", "30 legs, ms (goal 500)", "Ratio"], rows)


def brute_seconds(case, goal):
    """It stops as soon as it has five plans, as the planner does, or at `PATIENCE`."""
    clear_caches()
    start = time.perf_counter()
    space, found = Space(case), set()
    measure = space.chance

    def chance(point):
        if time.perf_counter() > start + PATIENCE:
            raise TimeoutError
        return measure(point)

    space.chance = chance
    with suppress(TimeoutError):
        for size in range(len(space.groups) + 1):
            found |= {tuple(option for option, _ in point) for point in space.minimal(goal, size)}
            if len(found) >= MOST_PLANS:
                break
    return time.perf_counter() - start


def beside_brute_force(rng):
    rows = []
    for game, make in GAMES.items():
        times = []
        while len(times) < 8:
            case, goal = make(rng, rng.choice([3, 4]), 3, 10), rng.choice(GOALS)
            if (best := plan(case, goal)[0]).reaches and best.steps:
                times.append((cold_seconds(plan, 3, case, goal), brute_seconds(case, goal)))
        ours, theirs = map(sum, zip(*times, strict=True))
        least, stopped = min(b / a for a, b in times), sum(b > PATIENCE for _, b in times)
        rows.append([game, f"{ours:.2f}", f"{theirs:.1f}", stopped, f"{theirs / ours:.0f}", f"{least:.0f}"])
    header = ["Eight routes", "Planner, s", "Brute force, s", "Stopped", "Times faster (goal 20)", "Least"]
    print_table(header, rows)


def at_the_limits(rng):
    rows = []
    for game, make in GAMES.items():
        for size, legs, days in ((8, 3, 30), (8, 5, 300), (8, 30, 365), (30, 5, 300), (30, 30, 365)):
            case, reports = make(rng, size, legs, days), []
            if game == "Shadowrun":  # Or nobody would last a month, whatever they did.
                case = case.with_each(lambda runner: runner.but(skill=runner.skill + 6))
            clear_caches()
            start = time.process_time()
            reports.append(time.monotonic())
            with watched_by(Calling(lambda at=reports: at.append(time.monotonic()))):
                plans = plan(case, 0.75)
            gap = max(after - before for before, after in pairwise(reports))
            outcome = f"{sum(each.reaches for each in plans)}{', cut short' if plans.cut_short else ''}"
            name = f"{game}: {size} members, {legs} legs, {days} days"
            rows.append([name, f"{time.process_time() - start:.1f}", f"{gap:.2f}", outcome])
    print_table(["75% wanted", "CPU, s (goal 10)", "Longest wait to stop, s (goal 1)", "Plans"], rows)


if __name__ == "__main__":
    for part in (at_the_table, over_many_legs, beside_brute_force, at_the_limits):
        part(random.Random(sys.argv[1] if sys.argv[1:] else "0"))
