import math
from collections import defaultdict
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from survival_core.shadowrun import Leg, Rules, Runner, Scene, Wound, days_to_collapse, group_test, route
from tests.strategies import runners, shadowrun_legs, shadowrun_rules

FOREST = Scene(terrain="forest")


def brute_force(party, legs, rules, harmless=None):
    """Every member's Stun in a dictionary, and every order of equal Bodies. Yields each evening's states."""
    size = len(party)
    orders = [
        o for o in permutations(range(size)) if [party[i].body for i in o] == sorted(r.body for r in party)
    ]
    states = {tuple(runner.stun for runner in party): 1.0}
    for index, leg in enumerate(legs):
        fed = [runner.but(food=leg.food or runner.food) for runner in party]
        for _ in range(leg.days):
            evening = defaultdict(float)
            for state, p in states.items():
                today = [runner.but(stun=stun) for runner, stun in zip(fed, state, strict=True)]
                stun = {0: 1} if index == harmless else group_test(today, leg.scene, rules=rules).stun
                for boxes, q in stun.items():
                    for order in orders:
                        dealt = [order[box % size] for box in range(boxes)]
                        after = tuple(stun + dealt.count(i) for i, stun in enumerate(state))
                        if max(after) < 10:
                            evening[after] += p * q / len(orders)
            yield evening
            states = defaultdict(float)
            for state, p in evening.items():
                states[tuple(max(0, stun - rules.damage["healed_nightly"]) for stun in state)] += p


@settings(max_examples=60)
@given(
    st.lists(runners(most_stun=7), min_size=1, max_size=4),
    st.lists(shadowrun_legs, min_size=1, max_size=2),
    shadowrun_rules,
)
def test_routes_agree_with_brute_force(party, legs, rules):
    odds = route(party, legs, rules=rules)
    evenings = list(brute_force(party, legs, rules))
    assert odds.standing == pytest.approx([sum(day.values()) for day in evenings], abs=1e-12)
    assert [p > 0 for p in odds.standing] == [bool(day) for day in evenings]
    physical = max(runner.physical for runner in party)
    for wounds, day in zip(odds.worst_wound, evenings, strict=True):
        moderate = sum(p for state, p in day.items() if 3 <= max(*state, physical) <= 5)
        assert wounds[Wound.MODERATE] == pytest.approx(moderate, abs=1e-12)
    for index, cost in enumerate(odds.leg_costs()):
        *_, spared = brute_force(party, legs, rules, harmless=index)
        assert cost == pytest.approx(sum(spared.values()) - odds.standing[-1], abs=1e-10)


def test_six_with_mixed_ties_agree_with_brute_force():
    pairs = [(4, 5), (2, 0), (4, 7), (4, 5), (4, 6), (2, 3)]
    party = [Runner(skill=2, body=body, stun=stun) for body, stun in pairs]
    legs = [Leg(scene=FOREST, days=3)]
    expected = [sum(day.values()) for day in brute_force(party, legs, Rules())]
    assert route(party, legs).standing == pytest.approx(expected, abs=1e-12)


def test_a_week_in_a_mild_forest():
    odds = route([Runner(skill=6)], [Leg(scene=FOREST, days=7)])
    assert round(odds.standing[-1], 2) == 0.2
    assert odds.last_safe_day() == 2


@pytest.mark.parametrize("healing", [0, 1])
@pytest.mark.parametrize("bodies", [(3, 3), (4, 2, 3, 4, 4), (4,) * 8])
def test_simulation_is_within_its_margin(bodies, healing):
    party = [Runner(skill=2 + i % 3, body=body, stun=i % 3) for i, body in enumerate(bodies)]
    legs, rules = (
        [Leg(scene=FOREST, days=6), Leg(scene=FOREST.but(other=4), days=12)],
        Rules(damage={"healed_nightly": healing}),
    )
    exact, simulated = (route(party, legs, rules=rules, simulate=choice) for choice in (False, True))
    assert exact.margin is None
    assert exact.standing[-1] < 0.95
    assert simulated.standing == pytest.approx(exact.standing, abs=simulated.margin)


def test_nine_are_simulated_the_same_way_each_time():
    first, second = (route([Runner(skill=1)] * 9, [Leg(scene=FOREST, days=9)]) for _ in range(2))
    assert first.margin < 0.01
    assert first.standing == second.standing
    assert first.standing[0] == 1


def test_separately_is_the_product_of_lone_routes():
    party, legs = [Runner(skill=6), Runner(skill=3, body=7, stun=2)], [Leg(scene=FOREST, days=5)]
    alone = [route([runner], legs).standing for runner in party]
    assert route(party, legs, together=False).standing == pytest.approx(
        list(map(math.prod, zip(*alone, strict=True)))
    )


def test_certainty_comes_from_what_is_possible():
    experts = route([Runner(skill=30)] * 2, [Leg(scene=FOREST.but(other=-5), days=3)]).standing
    assert experts[:2] == (1, 1)
    assert 0.999 < experts[2] < 1
    assert 0 < route([Runner(skill=2)] * 2, [Leg(scene=FOREST.but(other=10), days=365)]).standing[-1] < 1e-50


def test_a_collapsed_member_ends_the_route_before_it_starts():
    assert route([Runner(skill=6), Runner(skill=1, physical=10)], [Leg(scene=FOREST, days=2)]).standing == (
        0,
        0,
    )


def test_the_stun_track_fills_before_a_collapsed_runner_dies():
    legs = [Leg(scene=FOREST, days=2)]
    assert route([Runner(skill=6, body=3, stun=10, physical=10)], legs).dead[0] == pytest.approx(3 / 6)
    assert route([Runner(skill=6, body=1, physical=10)], legs).dead == pytest.approx((0, 1 / 36))
    assert route([Runner(skill=6, body=1, physical=10, overflow=2)], legs).dead == (1, 1)


@pytest.mark.parametrize(("stun", "healing"), [(0, 0), (4, 0), (4, 1)])
def test_mean_days_to_collapse_is_the_area_under_the_curve(stun, healing):
    runner, rules = Runner(skill=4, stun=stun), Rules(damage={"healed_nightly": healing})
    curve = route([runner], [Leg(scene=FOREST, days=365)], rules=rules).standing
    assert days_to_collapse(runner, FOREST, rules=rules) == pytest.approx(1 + sum(curve))


def test_enough_healing_means_no_collapse():
    assert days_to_collapse(Runner(skill=1), FOREST, rules=Rules(damage={"healed_nightly": 6})) == math.inf


def test_limits_are_named():
    with pytest.raises(ValueError, match="365 days"):
        route([Runner(skill=1)], [Leg(scene=FOREST, days=200)] * 2)
    with pytest.raises(ValueError, match="30 legs"):
        route([Runner(skill=1)], [Leg(scene=FOREST, days=1)] * 31)


def test_the_order_of_a_tables_rows_doesnt_matter():
    shuffled = Rules().unchecked(wounds=dict(reversed(Rules().wounds.items())))
    trek = [Runner(skill=4)], [Leg(scene=FOREST, days=7)]
    assert route(*trek, rules=shuffled).standing == route(*trek).standing


def test_runners_who_test_alone_share_the_weather():
    party, weights = [Runner(skill=5, stun=6), Runner(skill=7, stun=7)], {"fair": 1, "extreme": 2}
    odds = route(party, [Leg(scene=FOREST, days=3, weather_odds=weights)], together=False)
    exact = sum(
        math.prod(weights[weather] / 3 for weather in days)
        * route(
            party, [Leg(scene=FOREST.but(weather=weather), days=1) for weather in days], together=False
        ).standing[-1]
        for days in product(weights, repeat=3)
    )
    assert odds.standing[-1] == pytest.approx(exact, rel=0.03)
    assert 0 < odds.margin < 0.01


def test_a_haven_starts_the_party_afresh_and_costs_nothing():
    party, march = [Runner(skill=3, stun=2), Runner(skill=2, body=2, stun=5)], Leg(scene=FOREST, days=4)
    odds = route(party, [march, Leg(scene=FOREST, days=2, haven=True), march])
    first, second = (route(each, [march]).standing[-1] for each in (party, [r.but(stun=0) for r in party]))
    assert odds.standing[-1] == pytest.approx(first * second)
    assert odds.worst_wound[4][Wound.UNHURT] == pytest.approx(first)
    assert odds.leg_costs() == pytest.approx([second - first * second, 0, first - first * second])
