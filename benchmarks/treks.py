"""Endings, study on the way, and plans over a distance. Run: python -m benchmarks.treks [seed]"""

import random
import statistics
import sys
import time

import numpy as np

from benchmarks.timing import cold_seconds, print_table
from survival_core import shadowrun
from survival_core.analysis import plan
from survival_core.common.simulation import TRIALS
from tests.random_cases import heroes, runners

CASES, ROUTES_PLAYED = 20, 20


def seconds_to_play(case):
    """For as many routes as `endings` simulates, from the time that a few take."""
    start, rng = time.perf_counter(), np.random.default_rng(0)
    for _ in range(ROUTES_PLAYED):
        left = case
        while left.legs:
            left, _ = shadowrun.play_day(left, rng)
    return (time.perf_counter() - start) * TRIALS / ROUTES_PLAYED


def alien(case, students):
    legs = [
        leg.but(scene=leg.scene.but(world="alien", terrain=case.legs[n % 2].scene.terrain))
        for n, leg in enumerate(case.legs)
    ]
    return case.but(legs=legs, students=students)


def in_kilometres(case, rng):
    def paced(leg):
        scene = leg.scene.at_pace(rng.choice(["stroll", "march", "forced_march"]), rng.randint(4, 10))
        return leg.but(scene=scene, km=leg.days * leg.but(scene=scene).daily_km())

    return case.but(legs=list(map(paced, case.legs)))


def supplies(case):
    return case.route().supplies, case.route().short_days


def main(rng):
    def row(work, goal, cases, timed, peer, peer_name):
        times, peers = [cold_seconds(timed, 1, each) for each in cases], list(map(peer, cases))
        ratio = statistics.median(ours / theirs for ours, theirs in zip(times, peers, strict=True))
        figures = f"{statistics.median(times):.2f} / {max(times):.2f}"
        return [
            work,
            goal,
            figures,
            f"1/{1 / ratio:.0f} of {peer_name}" if ratio < 0.5 else f"{ratio:.1f} × {peer_name}",
        ]

    def without_study(case):
        return cold_seconds(supplies, 1, case.but(students=()))

    def in_days(case):
        return cold_seconds(plan, 1, case.but(legs=[leg.but(km=None) for leg in case.legs]), 0.9)

    hardy = [
        runners(rng, 6, 3, 30).with_each(lambda runner: runner.but(skill=runner.skill + 4))
        for _ in range(CASES)
    ]
    sixes = [heroes(rng, 6, 3, 30) for _ in range(CASES)]
    paced = [in_kilometres(heroes(rng, 1 + n % 8, rng.randint(1, 6), 60), rng) for n in range(CASES)]
    rows = [
        row(
            "`endings`: six runners, 30 days",
            0.3,
            hardy,
            shadowrun.Case.endings,
            seconds_to_play,
            "playing as many routes",
        ),
        row(
            "One student: six heroes, 30 days, exact",
            0.3,
            [alien(each, [0]) for each in sixes],
            supplies,
            without_study,
            "no student",
        ),
        row(
            "Six students, simulated",
            "–",
            [alien(each, "all") for each in sixes],
            supplies,
            without_study,
            "no student",
        ),
        row(
            "Plan over pace: up to 8 heroes, 60 days",
            1,
            paced,
            lambda case: plan(case, 0.9),
            in_days,
            "legs in days",
        ),
    ]
    print_table(["Work", "Goal, s", "Median / slowest, s", "Ratio to a peer"], rows)


if __name__ == "__main__":
    main(random.Random(int(sys.argv[1]) if sys.argv[1:] else 0))
