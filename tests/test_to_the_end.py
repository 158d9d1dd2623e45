"""Thousands of routes, played to their end with Karma, students and camps, match `route` and `endings`."""

import random
from collections import Counter

import numpy as np
import pytest

from survival_core import alternity, shadowrun
from survival_core.analysis import plan
from survival_core.shadowrun import spare_boxes
from tests.seeds import seeds
from tests.test_play import ROUTES, assert_near
from tests.ui.test_every_field import scenario_from


def played_out(engine, case, rng, camps):
    """It camps on the days in `camps`, counted from 0."""
    days = []
    while case.legs:
        case, day = engine.play_day(case, rng, camp=len(days) in camps)
        days.append(day)
    return case, days


def with_a_camp_first(case, camp):
    return case.but(legs=[camp, *case.legs])


@pytest.mark.parametrize("seed", seeds(2, 12))
def test_shadowrun(seed):
    rng, case = random.Random(seed), scenario_from("shadowrun", seed).campaign.expedition()
    legs = [leg.but(days=leg.days + 1) for leg in case.legs]
    case = case.but(
        legs=legs,
        daily_karma=seed % 3,
        rules=case.rules.but(damage={"healed_nightly": rng.choice([0, 0, 1])}),
    )
    # With nobody to carry, a camp on the first day is the same as a day of that scene with no exertion.
    camps = [] if any(each.condition == "collapsed" for each in case.party) else [0]
    camp = legs[0].but(days=1, haven=False, scene=legs[0].scene.but(exertion=0))
    expected, dice, seen = (
        with_a_camp_first(case, camp) if camps else case,
        np.random.default_rng(seed),
        Counter(),
    )
    for _ in range(ROUTES):
        end, days = played_out(shadowrun, case, dice, camps)
        fell = {index for day in days for index in day.collapsed} | {
            i for i, each in enumerate(case.party) if each.collapsed
        }
        seen.update(
            [
                *(("collapses", index) for index in fell),
                *(("dies", i) for i, each in enumerate(end.party) if each.dead),
            ]
        )
        seen["anyone dies"] += any(day.died for day in days)
        seen["through"] += not any(not case.party[index].dead for index in fell)
    endings, odds = expected.endings(), expected.route()
    assert_near(seen["anyone dies"], endings.anyone_dies, endings.margin or 0)
    if not all(each.dead for each in case.party):
        assert_near(seen["through"], odds.through, odds.margin or 0)
    for index in range(len(case.party)):
        assert_near(seen["collapses", index], endings.collapses[index], endings.margin or 0)
        assert_near(seen["dies", index], endings.dies[index], endings.margin or 0)


@pytest.mark.parametrize("seed", seeds(2, 8))
def test_alternity(seed):
    rng = random.Random(seed)
    party = [
        {
            "con": rng.randint(8, 13),
            "adaptability_rank": rng.randrange(4),
            "fatigue": rng.randrange(2),
            "studies": {"swamp": {"successes": rng.choice([0, 6, 14])}},
        }
        for _ in range(3)
    ]
    worlds = [("swamp", "alien", 2), ("forest", rng.choice(["alien", "familiar"]), 1), ("swamp", "alien", 2)]
    legs = [
        {"days": days, "scene": {"terrain": terrain, "world": world, "fatigue_checks": 0}}
        for terrain, world, days in worlds
    ]
    rules = {"failure_limit": seed % 3 == 2}
    case = alternity.Case(
        party=party,
        scene=legs[0]["scene"],
        legs=legs,
        dependants=6,
        rules=rules,
        students=[(0,), "all"][seed % 2],
    )
    odds = case.but(
        legs=[case.legs[0].but(days=3), *case.legs[1:]]
    ).route()  # Only the march tells a camp from another day.
    assert (odds.margin is None) == (seed % 2 == 0)
    dice, short, needed, foraging = np.random.default_rng(seed), Counter(), Counter(), 0
    for _ in range(ROUTES):
        end, days = played_out(alternity, case, dice, camps=[rng.randrange(2)])
        short[sum(day.provided_for < day.mouths for day in days)] += 1
        needed[sum(day.mouths - day.provided_for for day in days)] += 1
        foraging += end.party[0].study("swamp").successes >= 16
    for counts, expected in ((short, odds.short_days), (needed, odds.supplies)):
        for most in expected:
            assert_near(
                sum(n for value, n in counts.items() if value <= most),
                expected.at_most(most),
                odds.margin or 0,
            )
    assert_near(foraging, odds.study[0].mastered[-1])


def test_one_student_is_the_same_exact_and_simulated():
    party, scene = (
        [alternity.Hero(con=11, adaptability_rank=2), alternity.Hero(con=9)],
        {"terrain": "jungle", "world": "alien"},
    )
    legs = [alternity.Leg(scene=scene, days=12)]
    exact, sampled = (alternity.route(party, legs, 9, students=[0], simulate=each) for each in (False, True))
    assert sampled.supplies.cumulative(range(133)) == pytest.approx(
        exact.supplies.cumulative(range(133)), abs=sampled.margin
    )
    alone = alternity.route(party[:1], legs, students=[0])
    journey = alternity.adapt(party[0], legs[0].scene, 12)
    assert dict(alone.short_days) == pytest.approx(dict(journey.hungry_days))
    assert alone.study[0].mastered == pytest.approx(journey.mastered_by)


def test_plan_chooses_the_best_student():
    party = [{"con": 8}, {"con": 13, "adaptability_rank": 4, "survival_rank": 4, "name": "Scout"}]
    leg = {"days": 8, "scene": {"terrain": "jungle", "world": "alien", "fatigue_checks": 0}}
    case = alternity.Case(party=party, scene=leg["scene"], legs=[leg], supplies=10)
    assert plan(case, 0.8, ruled_out=["supplies", "ranks"])[0].steps == ("Study on the way, by Scout",)


def test_karma_each_day():
    week = shadowrun.Case(party=[{"skill": 6}], scene={"terrain": "forest"}).staying()
    assert (
        round(week.but(daily_karma=1).metrics()["standing_after"].measure(week.but(daily_karma=1)), 3)
        == 0.705
    )
    only_karma = [kind for kind in week.step_kinds if kind != "daily_karma"]
    (best,) = plan(week, 0.7, ruled_out=only_karma)
    assert (best.steps, round(best.chance, 3)) == (("1 Karma re-roll each day (1 Karma Pool a test)",), 0.705)


def test_a_simulation_proves_nothing_impossible_or_certain():
    party = [
        shadowrun.Runner(skill=30),
        shadowrun.Runner(skill=0, stun=10),
        shadowrun.Runner(skill=1, physical=10, overflow=9),
    ]
    found = shadowrun.endings(party, [shadowrun.Leg(scene={"terrain": "forest"}, days=2)])
    assert (found.collapses[1:], found.dies[2]) == ((1, 1), 1)
    assert all(0 < each < 0.01 for each in (found.collapses[0], *found.dies[:2], found.anyone_dies))


def test_a_higher_body_that_does_harm_is_found():
    case = shadowrun.Case(
        party=[{"skill": 8, "body": 3}, {"skill": 2, "body": 4}], scene={"terrain": "forest"}
    ).staying()
    better = spare_boxes.better_with_less_body(case, case.route().through)
    assert (better.member, better.body) == (1, 3)
    assert better.through == case.with_everyone(body=3).route().through > case.route().through
