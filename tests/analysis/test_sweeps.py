import math
from itertools import permutations

import pytest

from survival_core import alternity, shadowrun
from survival_core.alternity import Hero, Study
from survival_core.analysis import compare, improvements, ladder, solve, sweep
from survival_core.analysis.comparison import compare_tables, largest_changes
from survival_core.analysis.difficulty import plateaus
from survival_core.analysis.sweeps import cell, swept
from survival_core.scenario import START
from survival_core.shadowrun import Runner

RUNNER = shadowrun.Case(
    party=[Runner(skill=4, gear="partial")], scene={"terrain": "desert", "weather": "poor"}
)
HERO = alternity.Case(
    party=[Hero(con=10, survival_rank=2, training={"arid": 5})], scene={"terrain": "forest"}
)


def test_shadowrun_cells_match_the_engine():
    for row in sweep(RUNNER, "terrain", "skill", "party_size", metric="mean_stun").itertuples():
        party = [Runner(skill=row.skill, gear="partial")] * row.party_size
        test = shadowrun.group_test(party, shadowrun.Scene(terrain=row.terrain, weather="poor"))
        assert row.mean_stun == pytest.approx(test.stun.mean / row.party_size)
    for row in sweep(RUNNER, "bad_season", "food", metric="days_to_collapse").itertuples():
        scene = shadowrun.Scene(terrain="desert", weather="poor", bad_season=row.bad_season)
        assert row.days_to_collapse == shadowrun.days_to_collapse(
            Runner(skill=4, gear="partial", food=row.food), scene
        )


def test_alternity_cells_match_the_engine():
    successes = {"unstudied": 0, "mastered": 16} | {f"alien+{n}": 16 - 3 * n for n in range(1, 6)}
    for row in sweep(HERO, "stage", "terrain", "con", metric="good").itertuples():
        studies = {row.terrain: Study(successes=successes.get(row.stage, 0))}
        hero = Hero(con=row.con, survival_rank=2, training={"arid": 5}, studies=studies)
        scene = alternity.Scene(terrain=row.terrain, world="familiar" if row.stage == "familiar" else "alien")
        assert row.good == pytest.approx(alternity.check(hero, scene).grades.at_least("good"))
    for row in sweep(HERO, "score", "party_size", "assist", metric="all_fed").itertuples():
        party = [Hero(con=row.score - 1, survival_rank=1)] * row.party_size
        assert row.all_fed == pytest.approx(alternity.forage(party, HERO.scene, assist=row.assist).all_fed)


@pytest.mark.parametrize("case", [RUNNER, HERO, START.shadowrun.group(), START.alternity.group()])
@pytest.mark.slow
def test_any_two_inputs_give_valid_cells_that_match_the_grid(case):
    axes = case.axes()
    for keys in permutations(axes, 2):
        if axes[keys[0]].clashes_with(axes[keys[1]]):
            with pytest.raises(ValueError, match="set the same thing"):
                swept(case, keys, "success")
            continue
        values = swept(case, keys, "success").values
        for corner in ((0, -1), (-1, 0), (-1, -1)):
            its_case = cell(
                case, {key: list(axes[key].options)[i] for key, i in zip(keys, corner, strict=True)}
            )
            rebuilt = type(case).model_validate(its_case.model_dump())
            assert rebuilt.metrics()["success"].measure(rebuilt) == pytest.approx(values[corner])


@pytest.mark.parametrize("case", [RUNNER, HERO, START.shadowrun.group(), START.alternity.group()])
def test_the_current_cell_is_the_case_itself(case):
    for metric in case.metrics("day").values():
        for axis in case.axes().values():
            if axis.is_modifier or axis.key == "skill":
                assert axis.current in axis.options
                assert metric.measure(axis.put(case, axis.current)) == metric.measure(case)


def test_a_wrong_name_gets_the_nearest():
    with pytest.raises(ValueError, match="nearest is “weather”"):
        sweep(RUNNER, "wether")
    with pytest.raises(ValueError, match="no metric “standing”"):
        sweep(RUNNER, "weather", metric="standing")


def test_solving_finds_the_least_skill():
    found = solve(RUNNER, 0.75).set_index("terrain")
    assert (found.skill["forest"], found.chance["forest"], found.skill["arctic"]) == (2, 0.75, 10)
    assert solve(HERO, 0.96).skill.isna().all()
    assert solve(HERO, 0.95).set_index("terrain").skill["forest"] == 9


def test_comparisons():
    case = RUNNER.but(rules=shadowrun.Rules(terrain={"arctic": 7}, added_terrains={"Reef": 2}))
    table = compare(case, "terrain").set_index("terrain")
    assert table.difference["arctic"] == pytest.approx((31 / 36) ** 4 - (5 / 6) ** 4)
    assert table.difference["desert"] == 0
    assert math.isnan(table.standard["Reef"])
    least = compare_tables(case, lambda each: solve(each, 0.75)[["terrain", "skill"]], ["terrain"])
    assert largest_changes(least)[["terrain", "standard", "house"]].to_numpy().tolist() == [["arctic", 10, 8]]


def test_plateaus_and_cliffs():
    assert plateaus(ladder(RUNNER)) == [(0, 2), (6, 7), (12, 13), (18, 19)]
    rungs = ladder(HERO)
    assert plateaus(rungs) == [(-8, -5)]
    assert rungs[rungs["shape"] == "cliff"].difficulty.tolist() == [6]


def test_improvements_are_ranked_and_combined():
    ranked = improvements(RUNNER.with_scene(other=1))
    gains = [each.gain for each in ranked]
    assert gains == sorted(gains, reverse=True)
    assert ranked[0].labels == ("Full gear", "Rations", "Heat or cooling", "A Karma re-roll", "A rank more")
    assert ranked[0].value == pytest.approx(1 - 0.25**5 - 6**-5 * (1 - 0.5**5))
    by_label = {each.labels: each for each in ranked}
    assert by_label["Rations",].note == "Does nothing alone: TN 6 is no easier than TN 7"
    assert by_label["Full gear", "Rations"].value == pytest.approx(1 - (2 / 3) ** 4)


def test_improvements_for_a_route_reach_every_leg():
    legs = [{"days": 2, "scene": {"terrain": "forest"}, "food": "none"}] * 2
    ranked = improvements(shadowrun.Case(party=RUNNER.party, scene=RUNNER.scene, legs=legs), "standing")
    fed = shadowrun.route(RUNNER.party, [shadowrun.Leg(days=4, scene={"terrain": "forest"}, food="rations")])
    assert next(each.value for each in ranked if each.labels == ("Rations",)) == pytest.approx(
        fed.standing[-1]
    )
