"""Each kind of finding, with rules that cause it and rules that cure it."""

import random
from dataclasses import replace

import pytest

from survival_core import shadowrun
from survival_core.analysis import fix, review
from survival_core.analysis.checks import every_check
from survival_core.analysis.rule_changes import changed
from survival_core.scenario import GAMES, START

# The game, the kind, what its title says, rules that cause it, and rules that cure it.
KINDS = [
    ("shadowrun", "compounding", "risky week", {}, {"damage": {"healed_nightly": 2}}),
    ("shadowrun", "party_size", "swamps skill", {}, {"damage": {"per_extra_member": 2}}),
    ("alternity", "party_size", "swamps skill", {}, {"feeds": {"good": 2}}),
    (
        "shadowrun",
        "foregone",
        "is trivial",
        {"damage": {"healed_nightly": 4}},
        {"damage": {"healed_nightly": 1}},
    ),
    ("shadowrun", "foregone", "is hopeless", {"damage": {"dice": 2}}, {}),
    (
        "shadowrun",
        "idle",
        "modifiers seldom",
        {"modifiers": {"Fog": 0, "Dust": 0}},
        {"modifiers": {"Fog": 1}},
    ),
    ("shadowrun", "free_step", "TN 7 is no harder than TN 6", {}, {"open_dice": {"counts_as": 5}}),
    ("shadowrun", "cliff", "TN 5 to TN 6", {}, {"open_dice": {"again_from": 5}}),
    ("shadowrun", "rank", "A rank can make things worse", {}, {"defaulting": {"barred_from": 2}}),
    ("shadowrun", "body", "higher Body", {}, {"damage": {"healed_nightly": 4}}),
    ("alternity", "guide", "guide does harm", {}, {"trailblazing": {"critical_failure": 0}}),
    (
        "shadowrun",
        "order.wounds",
        "Wounds is out of order",
        {"wounds": {"light": 3}},
        {"wounds": {"light": 2}},
    ),
    ("alternity", "order.assist", "Assisting is out of order", {"assist": {"good": 0}}, {}),
    ("shadowrun", "alike", "4 terrains", {}, {"terrain": {"jungle": 6}}),
    ("alternity", "alike", "4 terrains", {"terrain": {"swamp": -1}, "added_terrains": {"Reef": -1}}, {}),
    ("shadowrun", "idle", "Weather (Poor) never", {"weather": {"poor": 0}}, {}),
    ("alternity", "idle", "Fog never", {"modifiers": {"Fog": 0}}, {"modifiers": {"Fog": 1}}),
    ("alternity", "mastery", "is trivial", {}, {"adaptability": {"successes_per_step": 7}}),
    (
        "alternity",
        "mastery",
        "is hopeless",
        {"failure_limit": True},
        {"failure_limit": True, "challenge": {"ordinary": 2, "good": 3}},
    ),
]
IDS = [f"{game} {title}" for game, _, title, *_ in KINDS]


def under(game, **rules):
    case = START.campaign_of(game).case
    return case.but(rules=type(case.rules)(**rules))


def by_key(case):
    return {each.key: each for each in review(case)}


def random_rules(game, rng, changes):
    rules = START.campaign_of(game).case.rules
    picked = rng.sample(rules.values, changes)
    near = {each: [to for to in each.range if abs(to - each.value) <= 3] for each in picked}
    return rules.with_values({each.path: type(each.value)(rng.choice(near[each])) for each in picked}).but()


@pytest.mark.parametrize(("game", "key", "title", "cause", "cure"), KINDS, ids=IDS)
def test_a_finding_comes_and_goes_with_the_rules_and_its_fix_cures_it(game, key, title, cause, cure):
    case = under(game, **cause)
    finding = by_key(case)[key]
    assert title in finding.title
    assert finding.evidence[0].words(finding.evidence[0].value(case.rules)) in finding.claim
    assert key not in by_key(under(game, **cure))
    if key == "body":  # It has a test of its own.
        return
    (offered,) = fix(case, finding)
    assert key not in by_key(case.but(rules=offered.rules.but()))
    assert len(offered.changes) <= 2
    assert not offered.rules.tables_out_of_order()


def test_every_kind_is_tested():
    kinds = {key.partition(".")[0] for game in GAMES for key in every_check(under(game))}
    assert kinds == {key.partition(".")[0] for _, key, *_ in KINDS}


def test_the_worst_of_the_standard_rules():
    assert [each.gist for each in review(under("shadowrun"))[:3]] == [
        "98.4% a day, 20.0% a week",
        "52.9% together, <0.1% apart",
        "both give 66.5%",
    ]


def test_a_cliff_that_is_in_the_dice_has_no_fix():
    cliff = by_key(case := under("alternity"))["cliff"]
    assert cliff.title == "+5 (+d20) to +6 (+2d20) is a cliff"
    assert (len(found := fix(case, cliff)), found.cut_short) == (0, False)


def test_a_fix_can_put_back_a_house_rule_in_any_table():
    case = under("shadowrun", terrain={"jungle": 6}, weather={"fair": -5})
    (offered,) = fix(case, replace(by_key(case)["alike"], levers=()))
    assert offered.rules == shadowrun.Rules(terrain={"jungle": 6})


def test_making_the_game_trivial_or_hopeless_is_no_fix():
    body = by_key(case := under("shadowrun"))["body"]
    for damage in ({"dice": 3}, {"healed_nightly": 4}):
        assert {"body", "foregone"} & by_key(under("shadowrun", damage=damage)).keys() == {"foregone"}
    assert (len(found := fix(case, body)), found.cut_short) == (0, False)


def test_a_side_effect_is_measured_where_the_changed_value_counts():
    case = under("shadowrun", weather={"poor": 5})
    (offered,) = fix(case, by_key(case)["order.weather"])
    assert (offered.rules, offered.side_effect.largest > 0.5) == (shadowrun.Rules(), True)


def test_a_fix_that_runs_out_of_time_says_so():
    case = under("shadowrun")
    assert fix(case, review(case)[0], seconds=1e-9).cut_short


@pytest.mark.parametrize("seed", range(12))
def test_any_rules_can_be_reviewed_and_every_fix_cures(seed):
    game, rng = GAMES[seed % 2], random.Random(seed)
    case = under(game).but(rules=random_rules(game, rng, 1 + seed))
    for finding in review(case):
        chart = finding.chart()
        assert {len(each) for each in chart.series.values()} == {len(chart.points)}
        for offered in fix(case, finding):
            assert offered.rules == changed(case.rules, offered.changes)
            assert finding.key not in by_key(case.but(rules=offered.rules.but()))
