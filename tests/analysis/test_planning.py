"""The planner, against brute force and by example."""

import random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from survival_core import alternity, shadowrun
from survival_core.analysis import budget, plan
from survival_core.analysis.planning import MOST_PLANS, aims
from survival_core.common.model import InputError
from survival_core.common.progress import watched_by
from survival_core.common.steps import NEEDS_THE_GMS_CONSENT, Played
from survival_core.scenario import START
from tests import strategies
from tests.analysis.brute_force import Space
from tests.random_cases import heroes, runners
from tests.seeds import seeds
from tests.watching import Calling

TOPSY_TURVY = {
    runners: shadowrun.Rules(gear={"full": 1}, wounds={"light": 4, "serious": 0}, food={"none": -2}),
    heroes: alternity.Rules(feeds={"ordinary": 5, "good": 1}, trailblazing={"amazing": 4}),
}
FOREST = shadowrun.Scene(terrain="forest")


def small_case(seed):
    rng, make = random.Random(seed), (runners, heroes)[seed % 2]
    case = make(rng, rng.choice([1, 2, 3, 4]), *rng.choice([(), (1, 4), (2, 4)]))
    if make is runners:  # Changing weather over separate tests is sampled, and slow for brute force.
        legs = [leg.but(weather_odds=None) if case.party[1:] else leg for leg in case.legs]
        party = [each.but(food=rng.choice([each.food, each.food, "none"])) for each in case.party]
        case = case.but(party=party, legs=legs, when_out=rng.choice(["foraged", "none"]))
        case = case.but(together=rng.random() < 0.7, rations=rng.choice([None, 0, 3]))
    else:
        legs = [
            leg.but(scene=leg.scene.but(fatigue_checks=min(4, leg.scene.fatigue_checks))) for leg in case.legs
        ]
        case = case.but(legs=legs, dependants=min(2, case.dependants), assist=rng.random() < 0.3)
    return case.but(rules=TOPSY_TURVY[make]) if seed % 10 < 2 else case, rng


@pytest.mark.parametrize("seed", seeds(20, 100))
def test_the_plans_are_those_that_brute_force_finds(seed):
    case, rng = small_case(seed)
    ruled_out = [kind for kind in case.step_kinds if rng.random() < 0.2]
    ruled_out += ["ranks"] if case.legs or seed % 3 else []
    space = Space(case, ruled_out=ruled_out)
    sizes = range(len(space.groups) + 1)
    now, goal = space.chance(()), rng.random()
    goal = now + (1 - now) * goal**2
    plans = plan(case, goal, ruled_out=ruled_out)
    assert not plans.cut_short
    for each in plans:
        assert each.chance == pytest.approx(space.metric.measure(each.case.but()), abs=1e-12)
    if not plans[0].reaches:
        best = max(space.chance(point) for size in sizes for point in space.points(size))
        assert best < goal
        assert plans[0].chance == pytest.approx(best, abs=1e-9)
        return
    longest = len(plans[-1].steps) if len(plans) == MOST_PLANS else sizes[-1]
    minimal = {
        space.words(point): dict(point) for size in range(longest + 1) for point in space.minimal(goal, size)
    }
    found = [minimal[each.steps] for each in plans]
    assert len({frozenset(each) for each in found}) == len(found)
    assert [len(each) for each in found] == sorted(map(len, found))
    for other in minimal.values():
        is_listed = any(each.keys() == other.keys() for each in found)
        holds_a_plan = any(all(other.get(step, -1) >= n for step, n in each.items()) for each in found)
        assert is_listed or holds_a_plan or (len(plans) == MOST_PLANS and len(other) == longest)


@settings(max_examples=40)
@given(
    st.lists(strategies.runners(9), min_size=2, max_size=4), st.lists(strategies.shadowrun_legs, max_size=2)
)
def test_no_leader_is_better_than_all_those_tried(party, legs):
    case = shadowrun.Case(party=party, scene=FOREST, legs=legs)
    others = set(case.step_kinds) - {"leader"}
    measure = next(iter(aims(case).values())).measure
    best = max(measure(case.led_by(index)) for index in range(len(party)))
    assert plan(case, 1, ruled_out=others)[0].chance == pytest.approx(best, abs=1e-9)


def week_for(*party, **more):
    return shadowrun.Case(
        party=party, scene=FOREST, legs=[{"scene": {"terrain": "desert"}, "days": 6}], **more
    )


def only(case, kind, goal=1):
    return plan(case, goal, ruled_out=set(case.step_kinds) - {kind})[0]


def test_gear_is_bought_for_just_half():
    party = [{"name": name, "skill": skill} for name, skill in zip("ABCDE", (8, 4, 1, 3, 2), strict=True)]
    party[0]["gear"] = "full"
    assert only(week_for(*party), "gear").steps == ("2 more full sets of gear (for C and E)",)


def test_rations_last_by_feeding_just_half():
    case = week_for(*({"name": name, "skill": 6, "food": "rations"} for name in "ABCD"), rations=12)
    goal = case.but(rations=None).route().standing[-1]
    best = only(case, "rations", goal)
    assert best.steps == ("Put just A and B on rations",)
    assert (best.case.rations, best.case.route().first_day_short) == (12, None)


def test_rations_come_by_the_count():
    case = week_for(*({"name": name, "skill": 6} for name in "ABCD"))
    goal = case.with_everyone(food="rations").but(rations=16).route().standing[-1]
    assert only(case, "rations", goal).steps == ("8 rations (feeding just A and B)",)


def test_one_ration_doesnt_let_the_starving_forage():
    case = week_for({"skill": 9, "food": "none"})
    best = only(case, "rations", case.route().standing[-1] + 1e-6)
    assert (best.steps, best.case.when_out) == (("1 ration (no food once they run out)",), "none")


def test_the_gms_gifts_are_off_until_allowed():
    case = START.shadowrun.expedition()
    assert not plan(case, 0.995)[0].reaches
    steps = " ".join(step for each in plan(case, 0.995, ruled_out=()) for step in each.steps)
    assert "haven" in steps
    assert "rank" in steps


def test_a_goal_that_is_met_takes_no_steps():
    (found,) = plan(START.shadowrun.single(), 0.9, "success")
    assert (found.steps, found.reaches, found.chance) == ((), True, pytest.approx(63 / 64))


def test_a_metric_where_less_is_better_is_brought_down():
    case = START.alternity.expedition()
    plans = plan(case, 0.001, "exhausted", ruled_out=["ranks"])
    assert all(each.chance <= 0.001 < case.route().exhausted for each in plans)


def test_nobody_rests_in_the_middle_of_a_trek():
    case = week_for({"skill": 9, "stun": 6})
    assert only(case, "rest").steps == ("Rest off the Stun first",)
    others = set(case.step_kinds) - {"rest"}
    assert plan(case, 1, ruled_out=others, played=Played(0, 1))[0].steps == ()


@pytest.mark.parametrize("seconds", [1e-9, 0])
def test_a_search_that_runs_out_of_time_says_so(seconds):
    (found,) = plans = plan(START.shadowrun.expedition(), 0.75, seconds=seconds)
    assert plans.cut_short
    assert not found.reaches


def test_a_slow_host_cuts_a_search_short_but_a_queue_doesnt(monkeypatch):
    clock = SimpleNamespace(now=0, thread_time=lambda: 0)
    monkeypatch.setattr(budget, "time", clock)

    def tick(*_):
        clock.now += 1
        return clock.now

    clock.monotonic = lambda: clock.now
    with watched_by(Calling(tick)):
        assert not plan(START.shadowrun.expedition(), 0.75).cut_short
    clock.monotonic = tick
    assert plan(START.shadowrun.expedition(), 0.75).cut_short


def test_a_leg_of_rations_with_nobody_on_them_has_plans():
    case = week_for({"skill": 6}, {"skill": 2}, rations=3)
    best = only(case.but(legs=[case.legs[0].but(food="rations")]), "rations")
    assert best.chance > case.route().standing[-1]
    assert "more rations" in best.steps[0]


FORCED_MARCH = alternity.Case(
    party=[{"con": 10, "survival_rank": 6}],
    scene={"terrain": "forest"},
    supplies=3,
    legs=[{"days": 3, "scene": alternity.Scene(terrain="forest").at_pace("forced_march", 8)}],
)
HARD_GOING = shadowrun.Case(
    party=[{"skill": 6}], scene=FOREST, legs=[{"scene": {"terrain": "desert", "exertion": 4}, "days": 4}]
)


@pytest.mark.parametrize("case", [FORCED_MARCH, HARD_GOING])
def test_no_plan_covers_less_ground_until_the_gm_allows_it(case):
    def pace(of):
        return [leg.scene.model_dump(include={"exertion", "fatigue_checks", "hours"}) for leg in of.legs]

    assert all(pace(each.case) == pace(case) for each in plan(case, 0.9))
    slower = only(case, "pace")
    assert pace(slower.case) != pace(case)
    assert slower.steps[0].endswith("which adds no days")


def test_the_best_is_found_where_more_can_be_worse():
    rules = alternity.Rules(feeds={"ordinary": 5, "good": 1})
    case = alternity.Case(party=[{"con": 10}], scene={"terrain": "forest"}, dependants=2, rules=rules)
    (best,) = plan(case, 0.9, "all_fed")
    assert (best.steps, best.chance) == (("1 Last Resort point",), pytest.approx(0.575))


def test_a_step_that_is_ruled_out_is_named_if_it_would_reach_the_goal():
    case = START.shadowrun.expedition()
    plans = plan(case, 0.995)
    assert not plans[0].reaches
    assert ("haven",) in plans.if_allowed
    for kinds, each in plans.if_allowed.items():
        assert each.case.route().standing[-1] == each.chance >= 0.995
        assert plan(case, 0.995, ruled_out=set(NEEDS_THE_GMS_CONSENT) - set(kinds))[0].reaches
    assert not plan(case, 0.6).if_allowed


@pytest.mark.parametrize("goal", [0.8, 0.9, 0.99])
def test_of_plans_with_equally_many_steps_the_smaller_comes_first(goal):
    order = [(len(each.steps), each.size) for each in plan(START.shadowrun.expedition(), goal, ruled_out=())]
    assert order == sorted(order)
    assert len(set(order)) > 1


def test_a_simulated_party_gets_the_chance_that_its_route_has():
    case = week_for(*[{"skill": 4}] * 9)
    best = plan(case, 0.5)[0]
    assert best.margin == best.case.route().margin > 0
    assert best.chance == best.case.route().standing[-1] >= 0.5


@pytest.mark.parametrize(
    ("arguments", "words"),
    [({"goal": 75}, "from 0 to 1"), ({"metric": "mean_stun"}, "a chance"), ({"ruled_out": ["gaer"]}, "gear")],
)
def test_bad_questions_are_refused(arguments, words):
    with pytest.raises(InputError, match=words):
        plan(START.shadowrun.single(), **{"goal": 0.5} | arguments)
