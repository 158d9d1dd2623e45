from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from survival_core.alternity import Grade, Hero, Rules, Scene, Study, adapt, check
from survival_core.alternity.study import log_day, status_of, undo_day
from tests.strategies import alternity_rules, alternity_scenes, heroes, on_day

SCOUT = Hero(con=10, survival_rank=4, adaptability_rank=2)
FOREST = Scene(terrain="forest", world="alien")


@settings(max_examples=60)
@given(heroes(), alternity_scenes, alternity_rules)
def test_a_journey_agrees_with_brute_force(hero, scene, rules):
    journey = adapt(hero, scene, 5, rules=rules)
    goal = 1 + rules.adaptability["first_penalty"] * rules.adaptability["successes_per_step"]
    start = hero.study(scene.terrain)
    states = {(start.successes, start.failures + 3 * start.critical_failures, False, 0): 1.0}
    for day in range(5):
        after, provided, today = defaultdict(float), 0, on_day(day, hero, rules)
        study = adapt(today, scene, 1, rules=rules).study
        for (successes, failures, amazing, hungry), p in states.items():
            stopped = rules.failure_limit and failures >= 3
            for grade, q in study.grades.items():
                gain = 0 if stopped else {"ordinary": 1, "good": 2, "amazing": 3}.get(grade, 0)
                total = successes + (min(gain, 1) if rules.flat_successes else gain)
                failed = min(3, failures + {"failure": 1, "critical_failure": 3}.get(grade, 0))
                studied = today.but(studies={scene.terrain: Study(successes=total)})
                for result, r in check(studied, journey.scene, rules=rules).grades.items():
                    fed = amazing or "failure" not in result
                    after[total, failed, amazing or result == "amazing", hungry + (not fed)] += p * q * r
                    provided += p * q * r * fed
        states = after
        assert journey.mastered_by[day] == pytest.approx(sum(p for s, p in states.items() if s[0] >= goal))
        assert journey.provided_by_day[day] == pytest.approx(provided)
        assert sum(stage[day] for stage in journey.penalty_by_day.values()) == pytest.approx(1)
    for days in range(6):
        assert journey.hungry_days[days] == pytest.approx(sum(p for s, p in states.items() if s[3] == days))


@pytest.mark.parametrize("limit", [False, True])
@pytest.mark.parametrize(("done", "fatigue"), [(0, 0), (5, 0), (5, 3), (15, 3)])
def test_figures_without_a_horizon_match_a_long_one(limit, done, fatigue):
    hero = SCOUT.but(fatigue=fatigue, studies={"forest": Study(successes=done)})
    for milestone in adapt(hero, FOREST, 365, rules=Rules(failure_limit=limit)).milestones:
        curve = milestone.reached_by
        assert milestone.chance == pytest.approx(curve[-1])
        waited = 1 + sum(1 - p / curve[-1] for p in curve)
        assert milestone.mean_days == pytest.approx(0 if done >= milestone.successes else waited)


def test_a_vanishing_chance_still_has_a_mean():
    rules = Rules(failure_limit=True, modifiers={"Storm": 10, "Gloom": 10})
    scene = Scene(terrain="arctic", other=10, modifiers=["Storm", "Gloom"])
    journey = adapt(Hero(con=30, adaptability_rank=2), scene, 9, rules=rules)
    assert 0 < journey.mastery_chance < 1e-90
    assert 16 < journey.mean_days < 18


@given(st.lists(st.sampled_from(Grade), max_size=8), alternity_rules)
def test_every_logged_day_can_be_undone(results, rules):
    study = start = Study(successes=2, failures=1)
    for grade in results:
        study = log_day(study, grade, rules)
    for _ in results:
        study = undo_day(study)
    assert study == start


@pytest.mark.parametrize(
    ("successes", "penalty", "to_go"), [(0, None, 1), (1, 5, 3), (3, 5, 1), (4, 4, 3), (15, 1, 1), (18, 0, 0)]
)
def test_progress(successes, penalty, to_go):
    assert status_of(Study(successes=successes)) == (penalty, to_go, None)
