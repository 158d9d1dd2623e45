import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from survival_core.shadowrun import Rules, Runner, Scene, best_leader, check, group_test
from tests.strategies import runners, shadowrun_rules, shadowrun_scenes

FOREST = Scene(terrain="forest")


def hits(dice, target, rules):
    again_from, counts_as = rules.dice
    die = icepool.Die([0])
    for _ in range(target):  # No deeper roll can change whether it hits.
        die = icepool.d6.map(dict.fromkeys(range(again_from, 7), counts_as + die))
        die = die.clip(None, target).simplify()
    return dice @ (die >= target)


def assert_same(distribution, die):
    assert dict(distribution) == pytest.approx({int(k): float(die.probability(k)) for k in die if die[k]})


@pytest.mark.parametrize(
    ("target", "published"),
    [(4, 75.0), (5, 55.56), (7, 30.56), (8, 25.85), (10, 15.97), (13, 5.48), (18, 0.92)],
)
def test_published_odds_for_two_dice(target, published):
    test = check(Runner(skill=2), Scene(terrain="arctic", other=target - 8))
    assert round(100 * test.successes.at_least(1), 2) == published


@given(st.lists(runners(), min_size=1, max_size=4), shadowrun_scenes, shadowrun_rules)
def test_dice_agree_with_icepool(party, scene, rules):
    test = group_test(party, scene, rules=rules)
    leader = (
        hits(party[0].skill or party[0].willpower, test.target, rules) if test.target else icepool.Die([0])
    )
    helpers = [
        hits(r.skill, max(2, test.difficulty), rules) // 2 for r in party[1:] if r.skill and not r.collapsed
    ]
    total = icepool.map(
        lambda own, *help_: own + sum(help_) * (own > 0 or not rules.helpers_need_leader_success),
        leader,
        *helpers,
    )
    exposure = test.exposure.dice @ icepool.d(rules.damage["sides"])
    assert_same(test.successes, total)
    assert_same(test.stun, (exposure + rules.damage["per_extra_member"] * len(party[1:]) - total).clip(0))
    assert sum(each.mean for each in test.stun_each) == pytest.approx(test.stun.mean)
    assert all(sum(each.values()) == pytest.approx(1) for each in (test.stun, *test.stun_each))


@pytest.mark.parametrize("rerolls", [1, 2, 3])
@pytest.mark.parametrize("target", [2, 5, 9])
def test_karma_agrees_with_icepool(rerolls, target):
    die = icepool.d6.explode(depth=1)

    def rerolled(times):
        return die.map(
            lambda face: 1 if face >= target else rerolled(times - 1) if times > 1 and face > 1 else 0
        )

    def after_rerolls(*first):
        successes = sum(face >= target for face in first)
        return (
            successes
            if set(first) == {1} or successes == 3
            else successes + (3 - successes) @ rerolled(rerolls)
        )

    test = check(Runner(skill=3), Scene(terrain="forest", other=target - 4), rerolls)
    assert_same(test.successes, icepool.map(after_rerolls, *[icepool.d6.explode(depth=1)] * 3))


@given(st.lists(runners(), min_size=1, max_size=5), shadowrun_scenes)
def test_a_worse_modifier_never_helps_and_the_working_adds_up(party, scene):
    test, harder = group_test(party, scene), group_test(party, scene.but(other=scene.other + 1))
    assert all(harder.stun.at_most(k) <= test.stun.at_most(k) + 1e-12 for k in range(20))
    assert sum(line.value for line in test.working) == (test.target or max(2, test.difficulty))


def test_the_floor_comes_after_defaulting():
    assert check(Runner(skill=0), Scene(terrain="forest", other=-5)).target == 3


def test_thirty_dice_are_not_certain_and_a_huge_target_is_not_impossible():
    assert check(Runner(skill=30), FOREST.but(other=-5)).successes.at_least(1) < 1
    rules = Rules(modifiers={f"m{n}": 10 for n in range(30)})
    assert (
        check(Runner(skill=30), FOREST.but(modifiers=tuple(rules.modifiers)), 3, rules=rules).successes[30]
        > 0
    )


def test_the_best_leader_is_not_always_the_most_skilled():
    assert best_leader([Runner(skill=0), Runner(skill=6, stun=6), Runner(skill=4)], FOREST) == 2


def test_stun_past_ten_spills_over():
    runner = Runner(skill=1, body=2, stun=8, physical=7)
    assert (runner.hurt(3).stun, runner.hurt(3).physical) == (10, 8)
    assert (runner.hurt(7).overflow, runner.hurt(7).dead, runner.hurt(7).hurt(1).dead) == (2, False, True)


@pytest.mark.parametrize("fields", [{"toxic": 1}, {"weather": "mild"}, {"colour": "red"}, {"other": 11}])
def test_invalid_scenes_are_refused(fields):
    with pytest.raises(ValidationError, match=next(iter(fields))):
        Scene(terrain="forest", **fields)


def test_refusals_name_the_cause():
    with pytest.raises(ValueError, match=r"no terrain “artic”\. The nearest is “arctic”"):
        check(Runner(skill=1), Scene(terrain="artic"))
    with pytest.raises(ValueError, match="no modifier “Fog”"):
        check(Runner(skill=1), Scene(terrain="arctic", modifiers=["Fog"]))
    with pytest.raises(ValueError, match="from 1 to 30 members"):
        group_test([], FOREST)
    with pytest.raises(ValueError, match="Karma re-rolls"):
        check(Runner(skill=1), FOREST, 4)


def test_house_rules_reach_the_target():
    rules = Rules(gear={"full": -3}, added_terrains={"Salt flats": 9}, modifiers={"Fog": 2})
    scene = Scene(terrain="Salt flats", modifiers=["Fog", "Fog"])
    assert check(Runner(skill=4, gear="full"), scene, rules=rules).target == 8
