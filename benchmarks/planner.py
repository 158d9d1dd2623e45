"""Time the planner on random parties and routes. Run: python -m benchmarks.planner [seed]"""

import asyncio
import gc
import random
import statistics
import sys
import time
from itertools import pairwise

from benchmarks.limits import seconds_to_draw
from benchmarks.timing import clear_caches, cold_seconds, print_table
from survival_core.analysis import plan
from survival_core.scenario import START
from survival_core.ui.visit.sitemap import PAGES
from tests.analysis.brute_force import brute_plans
from tests.browser.harness import server
from tests.random_cases import heroes, runners

CASES = 60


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
                pages = [opened(*each, "help") for each in (cases[-1], *cases[:-1])]
                _, *drawn = [1000 * asyncio.run(seconds_to_draw(app.url, *each)) for each in pages]
            figures = [f"{statistics.median(each):.0f} / {max(each):.0f}" for each in (times, drawn)]
            rows.append([work, game, goal, figures[0], sum(each > goal for each in times), figures[1]])
    header = ["Work", "Game", "Goal, ms", "Python, ms", f"Over the goal, of {CASES}", "Whole page, ms"]
    print_table(header, rows)


def beside_brute_force(rng):
    """The peer stops as soon as it has five plans, as the planner does."""
    rows = []
    for game, make in GAMES.items():
        ratios, ours, theirs = [], 0, 0
        while len(ratios) < 5:
            case, goal = make(rng, rng.choice([3, 4]), 3, 14), rng.choice(GOALS)
            if not (plans := plan(case, goal))[0].reaches or not plans[0].steps:
                continue
            our_time, their_time = cold_seconds(plan, 3, case, goal), cold_seconds(brute_plans, 1, case, goal)
            ratios.append(their_time / our_time)
            ours, theirs = ours + our_time, theirs + their_time
        rows.append([game, f"{ours:.2f}", f"{theirs:.1f}", f"{theirs / ours:.0f}", f"{min(ratios):.0f}", 20])
    print_table(["Five routes", "Planner, s", "Brute force, s", "Times faster", "At least", "Goal"], rows)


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
            plans = plan(case, 0.75, progress=lambda done, at=reports: at.append(time.monotonic()))
            gap = max(after - before for before, after in pairwise(reports))
            outcome = f"{sum(each.reaches for each in plans)}{', cut short' if plans.cut_short else ''}"
            name = f"{game}: {size} members, {legs} legs, {days} days"
            rows.append([name, f"{time.process_time() - start:.1f}", f"{gap:.2f}", outcome])
    print_table(["75% wanted", "CPU, s (goal 10)", "Longest wait to stop, s (goal 1)", "Plans"], rows)


if __name__ == "__main__":
    for part in (at_the_table, beside_brute_force, at_the_limits):
        part(random.Random(sys.argv[1] if sys.argv[1:] else "0"))
