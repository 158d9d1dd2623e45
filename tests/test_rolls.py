"""The rollers' frequencies match the calculated odds."""

from collections import Counter

import numpy as np
import pytest

from survival_core import alternity, shadowrun
from survival_core.alternity import roll as alternity_roll
from survival_core.shadowrun import Runner
from survival_core.shadowrun.roll import next_morning, roll

ROLLS = 6000
SWAMP = shadowrun.Scene(terrain="swamp")


def assert_matches(outcomes, odds):
    """Each count is within four standard deviations, and the impossible never happens."""
    counts = Counter(outcomes)
    for outcome in {*counts, *odds}:
        p = odds[outcome]
        assert abs(counts[outcome] - ROLLS * p) <= 4 * (ROLLS * p * (1 - p)) ** 0.5 + (p > 0), outcome


@pytest.mark.parametrize(
    "test",
    [
        shadowrun.check(Runner(skill=6), SWAMP.but(other=3, exposure="2d6")),
        shadowrun.check(Runner(skill=1), SWAMP, karma_rerolls=2),
        shadowrun.check(Runner(skill=6), SWAMP, karma_rerolls=3),
        shadowrun.check(Runner(skill=0, willpower=5), SWAMP),
        shadowrun.check(
            Runner(skill=6), SWAMP.but(other=2), rules=shadowrun.Rules(open_dice={"counts_as": 5})
        ),
        shadowrun.check(
            Runner(skill=3), SWAMP, 3, rules=shadowrun.Rules(open_dice={"again_from": 4, "counts_as": 1})
        ),
        shadowrun.group_test(
            [Runner(skill=2), Runner(skill=6), Runner(skill=5, body=2), Runner(skill=9, stun=10)], SWAMP
        ),
        shadowrun.group_test(
            [Runner(skill=0), Runner(skill=12)],
            SWAMP.but(other=3),
            rules=shadowrun.Rules(helpers_need_leader_success=False),
        ),
    ],
)
def test_shadowrun(test):
    rng = np.random.default_rng(1)
    rolls = [roll(test, rng) for _ in range(ROLLS)]
    assert_matches([each.successes for each in rolls], test.successes)
    assert_matches([sum(each.shares) for each in rolls], test.stun)
    for index, odds in enumerate(test.stun_each):
        assert_matches([each.shares[index] for each in rolls], odds)


def test_the_books_example_and_a_healing_night():
    party = tuple(Runner(skill=3, body=body) for body in (2, 4, 5))
    outcome = roll(
        shadowrun.group_test(party, SWAMP), np.random.default_rng(0), successes={0: 1, 1: 1, 2: 0}, exposure=3
    )
    assert outcome.shares == (2, 1, 1)
    rules = shadowrun.Rules(damage={"healed_nightly": 1})
    assert [runner.stun for runner in next_morning(party, outcome, rules)] == [1, 0, 0]


@pytest.mark.parametrize(("other", "last_resort"), [(-6, 0), (0, 1), (4, 0), (6, 0)])
def test_alternity_checks(other, last_resort):
    rng = np.random.default_rng(2)
    scene = alternity.Scene(terrain="forest", other=other)
    check = alternity.check(alternity.Hero(con=9, survival_rank=3), scene, last_resort)
    assert_matches([alternity_roll.roll(check, rng, last_resort).grade for _ in range(ROLLS)], check.grades)


@pytest.mark.parametrize("assist", [False, True])
def test_alternity_foraging(assist):
    rng, party = (
        np.random.default_rng(3),
        [alternity.Hero(con=con, trained=con != 8) for con in (12, 10, 9, 8)],
    )
    forage = alternity.forage(party, alternity.Scene(terrain="swamp"), 5, assist)
    days = (alternity_roll.roll_forage(forage, rng) for _ in range(ROLLS))
    assert_matches([alternity_roll.provided_for(forage, day) for day in days], forage.fed)
