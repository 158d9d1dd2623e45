from collections import Counter
from itertools import product
from statistics import fmean

import pytest

from survival_core import alternity, shadowrun
from survival_core.analysis import ModifierSpace
from survival_core.analysis import space as space_module
from survival_core.shadowrun import survival

RULES = shadowrun.Rules(modifiers={"Fog": 3}, gear={"none": 1})
KEPT = {
    "terrain": ["arctic", "desert", "forest"],
    "gear": ["none", "full"],
    "food": ["foraged", "none"],
    "stun": [0, 6],
    "weather": ["fair", "terrible"],
    "bad_season": [False, True],
    "toxic": [0, 2, 4],
    "modifier:Fog": [False, True],
}


def assert_agrees(space, cells):
    """`cells` maps each combination, in the order of the space's factors, to its difficulty and chance."""
    assert space.combinations == len(cells)
    spread = {(row.terrain, row.difficulty): row.combinations for row in space.spread().itertuples()}
    assert spread == Counter((values[0], difficulty) for values, (difficulty, _) in cells.items())
    for row in space.summary(0.4, 0.1).itertuples():
        difficulties, chances = zip(
            *(cell for values, cell in cells.items() if values[0] == row.terrain), strict=True
        )
        ordered = sorted(difficulties)
        assert (row.easiest, row.median, row.hardest) == (
            ordered[0],
            ordered[(len(ordered) - 1) // 2],
            ordered[-1],
        )
        assert row.mean_chance == pytest.approx(fmean(chances))
        assert row.trivial == pytest.approx(fmean(round(p, 12) >= 0.4 for p in chances))
        assert row.hopeless == pytest.approx(fmean(round(p, 12) <= 0.1 for p in chances))

    options = [list(dict.fromkeys(column)) for column in zip(*cells, strict=True)]
    changes = [(index, value) for index in range(1, len(options)) for value in options[index][1:]]
    for row, (index, value) in zip(space.worth().itertuples(), changes, strict=True):
        pairs = [
            (chance, cells[(*values[:index], value, *values[index + 1 :])][1])
            for values, (_, chance) in cells.items()
            if values[index] == options[index][0]
        ]
        assert row.mean_effect == pytest.approx(fmean(after - before for before, after in pairs))
        assert row.largest_effect == pytest.approx(max((after - before for before, after in pairs), key=abs))
        assert row.no_effect == pytest.approx(
            fmean(after == pytest.approx(before, 1e-12, 0) for before, after in pairs)
        )


def test_a_rule_that_makes_modifiers_interact_is_noticed(monkeypatch):
    case, usual = shadowrun.Case(party=[{"skill": 6}], scene={"terrain": "forest"}), survival.modifiers

    def twice_in_a_bad_season(party, scene, *more):
        return usual(party, scene.unchecked(exertion=scene.exertion * (1 + scene.bad_season)), *more)

    before = ModifierSpace(case).summary()["hardest"]
    monkeypatch.setattr(survival, "modifiers", twice_in_a_bad_season)
    assert (ModifierSpace(case).summary()["hardest"] == before + 4).all()


@pytest.mark.parametrize("skill", [0, 5])
def test_shadowrun_agrees_with_brute_force_on_a_reduced_table(monkeypatch, skill):
    every = space_module.factors

    def reduced(case, with_other):
        axes = {axis.key: axis for axis in every(case, with_other)}
        return [axes[key].over({value: str(value) for value in values}) for key, values in KEPT.items()]

    monkeypatch.setattr(space_module, "factors", reduced)
    cells = {}
    for values in product(*KEPT.values()):
        terrain, gear, food, stun, weather, bad_season, toxic, fog = values
        scene = shadowrun.Scene(
            terrain=terrain, weather=weather, bad_season=bad_season, toxic=toxic, modifiers=["Fog"] * fog
        )
        test = shadowrun.check(
            shadowrun.Runner(skill=skill, gear=gear, food=food, stun=stun), scene, rules=RULES
        )
        cells[values] = test.difficulty, test.stun[0]
    case = shadowrun.Case(
        party=[{"skill": skill, "stun": 10}], scene={"terrain": "swamp", "toxic": 3}, rules=RULES
    )
    assert_agrees(ModifierSpace(case, "no_harm"), cells)


def test_alternity_agrees_with_brute_force():
    hero, cells = alternity.Hero(con=8, training={"arid": 4}), {}
    others = [0, *range(-10, 0), *range(1, 11)]
    for values in product(alternity.Rules().terrains, range(5), [None, 1, 4, 7, 10, 13, 16], others):
        terrain, fatigue, successes, other = values
        scene = alternity.Scene(terrain=terrain, other=other, world="alien" if successes else "familiar")
        check = alternity.check(
            hero.but(fatigue=fatigue, studies={terrain: alternity.Study(successes=successes or 0)}), scene
        )
        cells[values] = check.step, check.grades.at_least("ordinary")
    case = alternity.Case(party=[hero], scene={"terrain": "swamp", "world": "impossible", "other": 3})
    assert_agrees(ModifierSpace(case, with_other=True), cells)


def test_the_largest_space_is_counted_without_overflow():
    rules = shadowrun.Rules(modifiers={f"m{n}": 10 for n in range(30)})
    space = ModifierSpace(
        shadowrun.Case(party=[{"skill": 6}], scene={"terrain": "swamp"}, rules=rules), with_other=True
    )
    assert sum(space.spread().combinations.tolist()) == space.combinations == 6_220_800 * 21 * 2**30
