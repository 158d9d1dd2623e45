"""Shadowrun's dead and collapsed, in a forecast and in play."""

import numpy as np
import pytest

from survival_core.shadowrun import Case, Leg, RealDice, Runner, Scene, group_test, play_day, route

FOREST = Scene(terrain="forest")
DEAD = Runner(skill=9, body=1, physical=10, overflow=5, food="rations", gear="full")
FED, HUNGRY = Runner(skill=4, food="rations"), Runner(skill=2, body=5)
DOWN = Runner(skill=9, stun=10)


def one_day(party, real=None, haven=False, **more):
    case = Case(party=party, scene=FOREST, legs=[Leg(scene=FOREST, days=2, haven=haven)], **more)
    return play_day(case, np.random.default_rng(0), real or RealDice())


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("index", range(3))
def test_the_dead_change_no_odds(index, together):
    living, legs = [FED, HUNGRY], [Leg(scene=FOREST, days=4)]
    roster = [*living[:index], DEAD, *living[index:]]
    with_them, without = (route(party, legs, together, rations=3) for party in (roster, living))
    assert (with_them.standing, with_them.first_day_short) == (without.standing, 4)
    assert dict(group_test(roster, FOREST).stun) == dict(group_test(living, FOREST).stun)


def test_the_dead_eat_nothing_and_take_no_stun():
    real = RealDice(successes={1: 0}, exposure={0: 5})
    after, day = one_day([DEAD, FED, HUNGRY], real, rations=1)
    assert (after.party[0], [each.stun for each in after.party[1:]]) == (DEAD, [3, 3])
    assert (day.eaten, after.rations) == (1, 0)


def test_the_most_skilled_who_stands_takes_the_lead():
    test = group_test([DOWN, HUNGRY, FED, FED.but(name="Later")], FOREST)
    assert (test.leader, test.pool.dice) == (FED, 4)
    assert dict(test.stun) == dict(group_test([FED, DOWN, HUNGRY, FED], FOREST).stun)


@pytest.mark.parametrize("together", [True, False])
def test_friends_bring_the_collapsed_into_a_haven(together):
    after, day = one_day([HUNGRY.but(stun=4), DOWN, DEAD], haven=True, together=together)
    assert (after.party, day.rolls) == ((HUNGRY, DOWN.but(stun=0), DEAD), ())


def test_nobody_reaches_a_haven_if_nobody_stands():
    after, day = one_day([DOWN, DOWN], haven=True)
    assert not day.haven
    assert all(each.stun == 10 and each.physical for each in after.party)
