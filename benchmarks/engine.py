"""Time the engine beside icepool on the same work. Run: python -m benchmarks.engine"""

import statistics
import subprocess
import sys
from functools import cache
from itertools import combinations

import icepool
import numpy as np
from icepool import Die, d6, d20

from benchmarks.timing import cold_seconds, print_table
from survival_core import alternity, shadowrun

FOREST = shadowrun.Scene(terrain="forest")
SKILLS = (6, 4, 0, 0)
SCORES, STEPS = range(2, 26), range(-5, 11)
GRADES = [str(grade) for grade in alternity.Grade]


def our_route(skills, bodies, days, stuns=None):
    party = [
        shadowrun.Runner(skill=skill, body=body, stun=stun)
        for skill, body, stun in zip(skills, bodies, stuns or [0] * len(skills), strict=True)
    ]
    return shadowrun.route(party, [shadowrun.Leg(scene=FOREST, days=days)]).standing


def their_route(skills, bodies, days):
    """A die of everyone's Stun, stepped with `map`. The day's roll is built once for each wound modifier."""
    size = len(skills)

    @cache
    def boxes(target):
        hit = d6.explode(depth=1) >= target
        help_ = sum((skill @ hit) // 2 for skill in skills[1:] if skill)
        successes = (skills[0] @ hit).map(lambda own: own + help_ if own else 0)
        return (d6 + (size - 1) - successes).clip(0).simplify()

    @cache
    def shares(total):
        even, spare = divmod(total, size)
        lowest = sorted(bodies)[:spare]
        takers = [c for c in combinations(range(size), spare) if sorted(bodies[i] for i in c) == lowest]
        return Die([tuple(even + (i in chosen) for i in range(size)) for chosen in takers])

    @cache
    def damage(wounds):
        return boxes(4 + wounds).map(shares, star=False).simplify()

    collapsed = (10,) * size

    def day(stun):
        if stun == collapsed:
            return stun

        def take(share):
            after = tuple(had + more for had, more in zip(stun, share, strict=True))
            return collapsed if max(after) >= 10 else after

        return damage(sum(stun[0] >= first for first in (1, 3, 6))).map(take, star=False)

    state, standing = Die([(0,) * size]), []
    for _ in range(days):
        state = state.map(day, star=False).simplify()
        standing.append(1 - float(state.probability(collapsed)))
    return standing


def our_grades():
    heroes = [alternity.Hero(con=score - 1, survival_rank=1) for score in SCORES]
    scenes = [alternity.Scene(terrain="forest", other=step) for step in STEPS]
    return [alternity.check(hero, scene).grades for hero in heroes for scene in scenes]


@cache
def situation(step):
    sides = (0, 4, 6, 8, 12, 20)[min(abs(step), 5)]
    return Die([0]) if step == 0 else -icepool.d(sides) if step < 0 else max(1, step - 4) @ icepool.d(sides)


def their_check(score, step):
    def grade(control, extra):
        total = control + extra
        if control == 20:
            return "critical_failure"
        if total <= score:
            return "amazing" if total <= score // 4 else "good" if total <= score // 2 else "ordinary"
        return "ordinary" if control == 1 and step < 5 else "failure"

    return icepool.map(grade, d20, situation(step))


def their_grades():
    return [their_check(score, step) for score in SCORES for step in STEPS]


def our_mastery():
    hero = alternity.Hero(con=10, adaptability_rank=2)
    return alternity.adapt(hero, alternity.Scene(terrain="forest", world="alien"), 60).mastered_by


def their_mastery():
    gain = their_check(12, 0).map(lambda grade: {"ordinary": 1, "good": 2, "amazing": 3}.get(grade, 0))
    total, mastered = Die([0]), []
    for _ in range(60):
        total = (total + gain).clip(None, 16)
        mastered.append(float(total.probability(16)))
    return mastered


def our_short_days(days):
    party = [alternity.Hero(con=8 + index, survival_rank=index % 3) for index in range(8)]
    return alternity.route(party, [alternity.Leg(scene={"terrain": "arid"}, days=days)], 20).short_days


def numbers(answer):
    """Either side's answer as plain floats."""
    if isinstance(answer[0], float):
        return answer
    return [[float(a.probability(g)) if isinstance(a, Die) else a[g] for g in GRADES] for a in answer]


def routes(skills, bodies, days):
    return lambda: our_route(skills, bodies, days), lambda: their_route(skills, bodies, days)


RACES = [
    ("One runner, 30 days, standing by day", 100, *routes((6,), (3,), 30)),
    ("Four runners of different Body, 7 days", 100, *routes(SKILLS, (4, 3, 5, 2), 7)),
    ("Four runners of equal Body, 7 days", 300, *routes(SKILLS, (4, 4, 4, 4), 7)),
    ("Alternity grades through `check`, 24 scores by 16 steps", 100, our_grades, their_grades),
    ("Adaptability, mastery by day for 60 days", 100, our_mastery, their_mastery),
]
LARGE = [
    ("Six of equal Body", (4,) * 6, None),
    (
        "Eight: Bodies 4,2,3,4,4,4,4,4, Stun 0,0,0,0,1,2,3,4",
        (4, 2, 3, 4, 4, 4, 4, 4),
        (0, 0, 0, 0, 1, 2, 3, 4),
    ),
    ("Eight of equal Body", (4,) * 8, None),
]


def first_call(side):
    """In a new process, after the imports, so that it pays for every library's first use."""
    timed = f"timeit.timeit(lambda: engine.{side}((6,), (3,), 30), number=1)"
    script = f"import timeit; from benchmarks import engine; print({timed})"
    return float(subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout)


def main():
    rows = []
    for name, goal, ours, theirs in RACES:
        np.testing.assert_allclose(numbers(ours()), numbers(theirs()), atol=1e-10)
        rounds = [(cold_seconds(ours, 9), cold_seconds(theirs, 1)) for _ in range(15)]
        our_time, their_time = (statistics.median(times) for times in zip(*rounds, strict=True))
        rows.append(
            [name, f"{our_time * 1e3:.2f}", f"{their_time * 1e3:.1f}", f"{their_time / our_time:.0f}", goal]
        )
    ours, theirs = (
        statistics.median(first_call(side) for _ in range(9)) for side in ("our_route", "their_route")
    )
    name = "One runner, 30 days, as a process's first call"
    rows.insert(1, [name, f"{ours * 1e3:.2f}", f"{theirs * 1e3:.1f}", f"{theirs / ours:.0f}", 50])
    print_table(["Work", "Engine, ms", "icepool, ms", "Times faster", "Goal"], rows)

    rows = []
    for name, bodies, stuns in LARGE:
        skills = (6, 4, 4, 0, 0, 0, 0, 0)[: len(bodies)]
        times = [cold_seconds(our_route, 3, skills, bodies, days, stuns) for days in (30, 120, 360)]
        rows.append([name, *(f"{seconds * 1e3:.0f}" for seconds in times)])
    times = [cold_seconds(our_short_days, 3, days) for days in (30, 120, 360)]
    rows.append(
        ["Alternity: eight heroes and 20 dependants, one leg", *(f"{each * 1e3:.0f}" for each in times)]
    )
    print_table(["Party", "30 days, ms", "120 days, ms", "360 days, ms"], rows)


if __name__ == "__main__":
    main()
