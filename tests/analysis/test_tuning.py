"""Tuning, against brute force and by example."""

import random
from itertools import combinations

import pytest

from survival_core import alternity, shadowrun
from survival_core.analysis import Target, sweep, tune
from survival_core.analysis.rule_changes import Change, Survey
from survival_core.analysis.tuning import MOST_TUNINGS
from survival_core.common import records
from survival_core.common.metrics import IN_ONE_SCENE
from survival_core.common.rulebook import RuleTable
from tests.random_cases import heroes, runners
from tests.seeds import seeds

FOREST = shadowrun.Case(party=[{"skill": 4}], scene={"terrain": "forest"})
WEEK = Target(case=FOREST, metric="standing_after", low=0.75, high=0.85)
MOUNTAINS = alternity.Case(party=[{"con": 11, "adaptability_rank": 3}], scene={"terrain": "mountains"})


@pytest.fixture
def reduced_tables(monkeypatch):
    """Each value can move one step either way, and the terrains two."""
    whole = RuleTable.limits

    def limits(table, key):
        (low, high), value, reach = whole(table, key), table.rows[key].value, 1 + (table.title == "Terrain")
        return max(low, value - reach), min(high, value + reach)

    monkeypatch.setattr(RuleTable, "limits", limits)


def random_case(make, rng):
    case = make(rng, rng.choice([1, 1, 2])).but(stay_days=4)
    scene = case.scene.but(
        terrain=rng.choice([case.scene.terrain, "Reef"]), modifiers=rng.choice([[], ["Fog"]])
    )
    case = case.but(scene=scene, rules=case.rules.but(added_terrains={"Reef": 3}, modifiers={"Fog": 1}))
    if make is runners:
        hard = {"bad_season": rng.random() < 0.3, "climate_control": rng.random() < 0.3}
        return case.with_scene(**hard, exposure=rng.choice(["auto", "2d6"]))
    studied = {scene.terrain: alternity.Study(successes=rng.choice([1, 5]))}
    case = case.with_each(lambda hero: hero.but(studies=studied)).but(assist=rng.random() < 0.5)
    return case.with_scene(world=rng.choice(["familiar", "alien"]))


def single_changes(rules, reach=30):
    return [
        (rule.path, type(rule.value)(to), abs(to - rule.value))
        for rule in rules.values
        for to in range(rule.limits[0], rule.limits[1] + 1)
        if 0 < abs(to - rule.value) <= reach
    ]


@pytest.mark.parametrize("seed", seeds(6, 16))
def test_tunings_are_those_that_brute_force_finds(reduced_tables, seed):
    rng, make = random.Random(seed), (runners, heroes)[seed % 2]
    cases = [
        random_case(make, rng).with_scene(terrain="forest", modifiers=()) for _ in range(1 + seed % 3 // 2)
    ]
    rules = type(cases[0].rules)()
    cases = [records.within(case, rules).but(rules=rules) for case in cases]
    metrics = [rng.choice(list(case.metrics(*IN_ONE_SCENE).values())) for case in cases]
    singles = [(each,) for each in single_changes(rules)]
    measured = {}
    for changes in [(), *singles, *((a, b) for (a,), (b,) in combinations(singles, 2) if a[0] != b[0])]:
        changed = rules.with_values({path: to for path, to, _ in changes})
        measured[changes] = [
            m.measure(c.unchecked(rules=changed)) for c, m in zip(cases, metrics, strict=True)
        ]
    aim = rng.choice(sorted({tuple(values) for values in measured.values() if max(values) < 1000}))
    width = 0.02 if seed % 4 < 3 else -0.0001  # The second is a range that nothing is likely to hit.
    targets = [
        Target(
            case=c,
            metric=m.key,
            low=v * (1 - abs(width)),
            high=min(1 if m.is_chance else 2000, v * (1 + width)),
        )
        for c, m, v in zip(cases, metrics, aim, strict=True)
    ]
    misses = {key: sum(map(Target.miss, targets, values)) for key, values in measured.items()}
    tunings = tune(targets)

    assert not tunings.cut_short
    found = [tuple(sorted((c.path, c.to, abs(c.to - c.was)) for c in each.changes)) for each in tunings]
    by_changes = {tuple(sorted(key)): key for key in measured}
    for each, key in zip(tunings, found, strict=True):
        assert each.values == pytest.approx(measured[by_changes[key]])
        assert misses[by_changes[key]] == pytest.approx(min(misses.values()), abs=1e-9)
        assert each.meets == (min(misses.values()) == 0)
    if not (tunings[0].meets and tunings[0].changes):
        assert len(tunings) == 1
        assert not (tunings[0].meets and misses[()])
        return

    def rank(changes):
        return len(changes), bool(
            rules.with_values({path: to for path, to, _ in changes}).tables_out_of_order()
        )

    def size(changes):
        return sum(size for *_, size in changes)

    ranks = [(*rank(key), round(each.side_effect.mean, 7)) for key, each in zip(found, tunings, strict=True)]
    assert ranks == sorted(ranks)
    survey = Survey(zip(cases, metrics, strict=True))
    meeting = [key for key, miss in misses.items() if not miss]
    for key in meeting:
        no_worse = [
            other
            for other in meeting
            if other != key and (rank(other), size(other)) <= (rank(key), size(key))
        ]
        is_covered = any(
            set(other) < set(key) or {c[0] for c in other} == {c[0] for c in key} for other in no_worse
        )
        is_like_one = any(
            rank(other) <= rank(key) and measured[by_changes[other]] == pytest.approx(measured[key])
            for other in found
        )
        if not (is_covered or is_like_one):
            now = {rule.path: rule.value for rule in rules.values}
            ((_, effect),) = survey.least_first(
                [tuple(Change(path, "", now[path], to) for path, to, _ in key)]
            )
            assert len(found) == MOST_TUNINGS
            assert (*rank(key), round(effect.mean, 7)) >= ranks[-1]


@pytest.mark.parametrize("seed", range(40))
def test_a_figure_depends_only_on_what_its_game_says_it_reads(seed):
    rng = random.Random(seed)
    case = random_case((runners, heroes)[seed % 2], rng)
    every = single_changes(case.rules, reach=4)
    for metric in case.metrics(*IN_ONE_SCENE).values():
        adding, others = case.for_sweeps().rules_read(metric)
        for _ in range(8):
            values = {path: to for path, to, _ in rng.sample(every, 25)}
            now = {rule.path: rule.value for rule in case.rules.values}
            plain = {path: to for path, to in values.items() if path in others}
            for first in sorted(adding)[:1]:
                plain[first] = now[first] + sum(values[path] - now[path] for path in adding & values.keys())
            ours, theirs = (case.unchecked(rules=case.rules.with_values(each)) for each in (values, plain))
            assert metric.measure(ours) == pytest.approx(metric.measure(theirs), rel=1e-12)


def test_a_week_in_forest_and_its_side_effects():
    tunings = tune([WEEK])
    assert [[(c.label, c.to) for c in each.changes] for each in tunings[:2]] == [
        [("Terrain, Forest", 0)],
        [("Damage, Sides of each die", 3)],
    ]
    for each in tunings:
        before, after = (
            sweep(FOREST.but(rules=rules), "terrain", "skill", metric="standing_after")["standing_after"]
            for rules in (FOREST.rules, each.rules)
        )
        assert each.side_effect == pytest.approx(
            ((after - before).abs().mean(), (after - before).abs().max())
        )
        assert (
            0.75
            <= shadowrun.route(FOREST.party, FOREST.staying().legs, rules=each.rules).standing[-1]
            <= 0.85
        )


def test_mastery_in_nine_to_eleven_days():
    best = tune([Target(case=MOUNTAINS, metric="days_to_mastery", low=9, high=11)])[0]
    assert best.rules == alternity.Rules(terrain={"mountains": -1})
    assert best.values == pytest.approx([10.57], abs=0.01)


def test_a_switch_can_be_flipped_unless_it_is_locked():
    flat = MOUNTAINS.but(rules=alternity.Rules(flat_successes=True))
    days = flat.adapt(1).mean_days
    target = Target(case=MOUNTAINS, metric="days_to_mastery", low=days - 0.001, high=days + 0.001)
    assert flat.rules in [each.rules for each in tune([target])]
    assert not any(each.rules.flat_successes for each in tune([target], locked=["flat_successes"]))


def test_targets_that_are_met_need_no_change():
    (only,) = tune([WEEK], shadowrun.Rules(damage={"sides": 3}))
    assert (only.changes, only.meets) == ((), True)


def test_a_search_that_runs_out_of_time_says_so():
    tunings = tune([WEEK], seconds=1e-9)
    assert (tunings.cut_short, tunings[0].meets, tunings[0].side_effect) == (True, False, None)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: tune([]), "from 1 to 6 targets"),
        (lambda: tune([WEEK] * 7), "from 1 to 6 targets"),
        (lambda: tune([WEEK], alternity.Rules()), "one game"),
        (lambda: tune([WEEK], locked=["terain"]), "nearest is “terrain”"),
        (lambda: WEEK.but(metric="standing_afer"), "nearest is “standing_after”"),
        (lambda: WEEK.but(low=75, high=85), "can't go past 100%"),
        (lambda: WEEK.but(low=0.9), "From can't be more than To"),
    ],
)
def test_bad_input_is_refused_by_name(attempt, message):
    with pytest.raises(ValueError, match=message):
        attempt()


@pytest.mark.parametrize("seed", range(30))
def test_a_stay_is_a_route_of_one_leg(seed):
    case = random_case(runners, rng := random.Random(seed)).with_some([0], physical=rng.choice([0, 3, 10]))
    values = {path: to for path, to, _ in rng.sample(single_changes(case.rules, reach=2), 30)}
    case = case.but(rules=case.rules.with_values(values).but(helpers_need_leader_success=seed % 2 == 0))
    assert case.metrics()["standing_after"].measure(case) == pytest.approx(
        case.staying().route().standing[-1], rel=1e-12, abs=1e-11
    )


@pytest.mark.parametrize("seed", range(60))
def test_never_going_short_is_a_count_of_no_short_days(seed):
    case = random_case(heroes, rng := random.Random(seed)).with_copies(rng.randint(1, 5))
    legs = [{"scene": case.scene, "days": rng.choice([1, 9, 150])} for _ in range(1 + seed % 2)]
    odds = case.but(legs=legs, dependants=rng.choice([0, 3, 40])).route()
    assert odds.never_short == pytest.approx(odds.short_days[0], abs=1e-12)
    assert (odds.never_short in (0, 1)) == (odds.short_days[0] in (0, 1))
