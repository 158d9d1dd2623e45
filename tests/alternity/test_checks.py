from collections import defaultdict
from itertools import product
from math import prod

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from survival_core.alternity import Grade, Hero, Rules, Scene, best_leader, check, dice, forage
from tests.strategies import alternity_rules, alternity_scenes, heroes


@pytest.mark.parametrize("step", range(-7, 10))
def test_grades_agree_with_icepool(step):
    sides = {1: 4, 2: 6, 3: 8, 4: 12}.get(abs(step), 20)
    situation = (
        icepool.Die([0])
        if step == 0
        else -icepool.d(sides)
        if step < 0
        else max(1, step - 4) @ icepool.d(sides)
    )
    for score in (0, 1, 3, 12, 25, 60):

        def grade(control, extra, score=score):
            total = control + extra
            if control == 20:
                result = "critical_failure"
            elif total <= score:
                result = "amazing" if total <= score // 4 else "good" if total <= score // 2 else "ordinary"
            else:
                result = "ordinary" if control == 1 and step < 5 else "failure"
            assert dice.grade_of(control, extra, score, step) == result
            return result

        expected = icepool.map(grade, icepool.d20, situation)
        assert dict(dice.grades(score, step)) == {
            name: float(expected.probability(name)) for name in expected
        }


def test_grades_are_ordered_by_merit():
    odds = check(Hero(con=10, survival_rank=2), Scene(terrain="forest")).grades
    assert odds.at_least("good") == pytest.approx(0.3)
    assert odds.quantile(0.5) == Grade.ORDINARY
    assert max(Grade) == "amazing"


@given(heroes(), alternity_scenes, st.integers(0, 2))
def test_a_worse_modifier_never_helps_and_the_working_adds_up(hero, scene, points):
    easier, harder = check(hero, scene, points), check(hero, scene.but(other=scene.other + 1), points)
    assert sum(easier.grades.values()) == pytest.approx(1)
    assert all(harder.grades.at_least(grade) <= easier.grades.at_least(grade) + 1e-12 for grade in Grade)
    assert sum(line.value for line in easier.working) == (easier.step or 0)


@given(
    st.lists(heroes(), min_size=1, max_size=4),
    alternity_scenes,
    st.integers(0, 9),
    st.booleans(),
    alternity_rules,
)
def test_foraging_agrees_with_brute_force(party, scene, dependants, assist, rules):
    checks, size = [check(hero, scene, rules=rules) for hero in party], len(party) + dependants
    feeds = {"ordinary": rules.feeds["ordinary"], "good": rules.feeds["good"], "amazing": rules.feeds["good"]}
    moves = {"critical_failure": 2, "failure": 1, "ordinary": -1, "good": -2, "amazing": -3}
    helpers = [
        c for c, hero in zip(checks[1:], party[1:], strict=True) if hero.trained and c.score is not None
    ]
    expected = defaultdict(float)
    for results in product(*(each.grades.items() for each in (helpers if assist else checks))):
        p = prod(p for _, p in results)
        if not assist:
            expected[min(size, sum(feeds.get(grade, 0) for grade, _ in results))] += p
        elif checks[0].score is None:
            expected[0] += p
        else:
            step = checks[0].step + sum(moves[grade] for grade, _ in results)
            for grade, q in dice.grades(checks[0].score, step).items():
                expected[min(size, feeds.get(grade, 0))] += p * q
    assert dict(forage(party, scene, dependants, assist, rules=rules).fed) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"trained": False, "survival_rank": 1}, "Survival rank must be 0 without the broad skill"),
        ({"trained": False, "training": {"arid": 1}}, "Training by terrain must be 0"),
        ({"trained": False, "trailblazing_rank": 1}, "Trailblazing rank must be 0"),
        ({"fatigue": 6}, "Fatigue can't be more than 5 with CON 9"),
    ],
)
def test_impossible_heroes_are_refused(fields, message):
    with pytest.raises(ValidationError, match=message):
        Hero(con=9, **fields)


def test_a_heros_terrains_are_checked_against_the_rules():
    hero, scene = Hero(con=9, training={"Reef": 3}), Scene(terrain="forest")
    assert check(hero, scene.but(terrain="Reef"), rules=Rules(added_terrains={"Reef": 2})).score == 12
    with pytest.raises(ValueError, match="no terrain “Reef”"):
        check(hero, scene)


def test_models_are_frozen_all_the_way_down():
    with pytest.raises(TypeError, match="read-only"):
        Hero(con=9, training={"arid": 3}).training["arid"] = 9
    with pytest.raises(TypeError, match="read-only"):
        Rules().terrain["arid"] = 9


def test_the_best_leader_provides_for_most():
    party = [Hero(con=8), Hero(con=12, survival_rank=6), Hero(con=12, survival_rank=6)]
    assert best_leader(party, Scene(terrain="arid"), dependants=4) == 1
