from collections import defaultdict
from itertools import product
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from survival_core.alternity import Case, Hero, Leg, Rules, Scene, check, dice, route, trailblaze
from survival_core.alternity.easing import eased
from tests.strategies import alternity_legs, alternity_rules, alternity_scenes, heroes, on_day

FOREST = Scene(terrain="forest")


@settings(max_examples=40)
@given(
    st.lists(heroes(), min_size=1, max_size=3),
    st.lists(alternity_legs, min_size=1, max_size=2),
    st.sampled_from([0, 0, 3, 12]),
    alternity_rules,
)
def test_foraging_agrees_with_brute_force(party, legs, dependants, rules):
    feeds = {"ordinary": rules.feeds["ordinary"], "good": rules.feeds["good"], "amazing": rules.feeds["good"]}
    states = {((), 0, 0): 1.0}
    for index, leg in enumerate(legs):
        for day in range(leg.days):
            grades = [
                check(on_day(index + day, hero, rules), leg.scene, rules=rules).grades for hero in party
            ]
            after = defaultdict(float)
            for (settled, short, used), p in states.items():
                rolls = [{"amazing": 1} if day and i in settled else odds for i, odds in enumerate(grades)]
                for results in product(*(odds.items() for odds in rolls)):
                    lack = max(0, len(party) + dependants - sum(feeds.get(grade, 0) for grade, _ in results))
                    amazing = tuple(i for i, (grade, _) in enumerate(results) if grade == "amazing")
                    after[amazing, short + (lack > 0), used + lack] += p * prod(q for _, q in results)
            states = after
    odds = route(party, legs, dependants, rules=rules)
    for index, got in ((1, odds.short_days), (2, odds.supplies)):
        expected = defaultdict(float)
        for state, p in states.items():
            expected[state[index]] += p
        assert dict(got) == pytest.approx(expected)


def exhaustion(hero, scene, result, points, made=0):
    if points >= (hero.con + 1) // 2:
        return 1
    if made == scene.fatigue_checks:
        return 0
    relief = {"ordinary": 1, "good": 2, "amazing": 3}.get(result, 0) * (scene.travel_penalty > 0)
    step = max(0, scene.travel_penalty + made + points - relief) + (result == "critical_failure")
    odds = dice.grades(hero.con + hero.endurance_rank, step + (hero.endurance_rank == 0))
    cost = {"failure": 1, "critical_failure": 2}
    return sum(
        p * exhaustion(hero, scene, result, points + cost.get(g, 0), made + 1) for g, p in odds.items()
    )


@settings(max_examples=40)
@given(
    st.lists(heroes(), min_size=1, max_size=3), alternity_scenes, st.sampled_from([None, 0]), alternity_rules
)
def test_exhaustion_agrees_with_brute_force(party, scene, guide, rules):
    all_safe = 1
    for day in range(3):
        today = [on_day(day, hero, rules) for hero in party]
        trail = trailblaze(None if guide is None else today[guide], today[-1], scene, rules=rules)
        risks = {
            grade: [exhaustion(hero, scene, grade, hero.fatigue) for hero in today] for grade in trail.grades
        }
        assert trail.exhausted == pytest.approx(
            sum(p * risks[grade][-1] for grade, p in trail.grades.items())
        )
        all_safe *= sum(p * prod(1 - risk for risk in risks[grade]) for grade, p in trail.grades.items())
    odds = route(party, [Leg(scene=scene, days=3)], guide=guide, rules=rules)
    assert odds.exhausted == pytest.approx(1 - all_safe, abs=1e-12)


@settings(max_examples=25)
@given(st.lists(heroes(), min_size=1, max_size=2), st.lists(alternity_legs, min_size=1, max_size=3))
def test_an_easier_pace_drops_the_checks_that_do_most_harm(party, legs):
    case, best = Case(party=party, scene=FOREST, legs=legs), {}
    all_checks = sum(leg.scene.fatigue_checks for leg in legs)
    for kept in product(*(range(leg.scene.fatigue_checks + 1) for leg in legs)):
        slower = [leg.but(scene=leg.scene.but(fatigue_checks=n)) for leg, n in zip(legs, kept, strict=True)]
        fewer = all_checks - sum(kept)
        best[fewer] = min(best.get(fewer, 1), route(party, slower, guide=case.guide).exhausted)
    for fewer, exhausted in best.items():
        found = eased(case, fewer)
        assert sum(leg.scene.fatigue_checks for leg in found.legs) == all_checks - fewer
        assert found.route().exhausted == pytest.approx(exhausted, abs=1e-9)


@pytest.mark.parametrize(("size", "dependants"), [(1, 0), (3, 9), (8, 20)])
def test_simulation_is_within_its_margin(size, dependants):
    party = [Hero(con=8 + i, survival_rank=i % 3) for i in range(size)]
    legs = [Leg(scene=FOREST, days=5), Leg(scene=Scene(terrain="arid"), days=9)]
    exact, simulated = (route(party, legs, dependants, simulate=choice) for choice in (False, True))
    assert (exact.margin, exact.supplies_margin) == (None, None)
    for got, expected in ((simulated.short_days, exact.short_days), (simulated.supplies, exact.supplies)):
        assert max(abs(got.at_most(k) - expected.at_most(k)) for k in expected) < simulated.margin
        assert (min(got), max(got)) == (min(expected), max(expected))


def test_what_is_simulated_is_labelled():
    assert route([Hero(con=9)] * 9, [Leg(scene=FOREST, days=3)]).margin < 0.01
    crowd = route([Hero(con=9)] * 8, [Leg(scene=FOREST, days=365)], dependants=60)
    assert crowd.margin is None
    assert crowd.supplies_margin < 0.01


def test_house_rules_change_the_trail():
    rules, hero = Rules(trailblazing={"failure": 2}), Hero(con=10, trailblazing_rank=2)
    assert trailblaze(hero, hero, FOREST, rules=rules).penalty[2] == pytest.approx(0.35)


def test_a_guide_outside_the_party_is_refused():
    with pytest.raises(ValueError, match="guide"):
        route([Hero(con=9)], [Leg(scene=FOREST, days=1)], guide=1)
