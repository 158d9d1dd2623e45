"""Every view opens, before a trek and during it, on scenarios that use every field of a leg and a member."""

import random

import pytest

from survival_core import alternity
from survival_core.scenario import GAMES
from survival_core.shadowrun.models import WEATHER_PRESETS
from tests.scenarios import with_changes
from tests.seeds import seeds
from tests.test_play import play
from tests.ui.test_every_view import TABS

SEEDS = range(12)
TERRAINS = ["forest", "arctic", "Reef"]


def mostly(rng, usual, *others):
    return usual if rng.random() < 0.6 else rng.choice(others)


def runner(rng):
    physical = mostly(rng, 0, 1, 3, 6, 10)
    return {
        "skill": rng.choice([0, 2, 5, 9]),
        "willpower": rng.randint(1, 6),
        "body": rng.randint(1, 8),
        "gear": rng.choice(["none", "partial", "full"]),
        "food": mostly(rng, "foraged", "rations", "none"),
        "clothing": mostly(rng, 0, 1, 4),
        "stun": mostly(rng, 0, 1, 3, 6, 10),
        "physical": physical,
        "overflow": rng.choice([0, 1, 9]) if physical == 10 else 0,
    }


def hero(rng):
    con, trained = rng.randint(4, 14), mostly(rng, True, True, False)
    ranks = ("survival_rank", "adaptability_rank", "trailblazing_rank")
    return {name: mostly(rng, 0, 1, 5) * trained for name in ranks} | {
        "con": con,
        "trained": trained,
        "training": mostly(rng, {}, {rng.choice(TERRAINS): 4 * trained}),
        "endurance_rank": mostly(rng, 0, 3),
        "endurance_steps": mostly(rng, 0, -2, 2),
        "fatigue": mostly(rng, 0, 1, (con + 1) // 2),
        "studies": {each: {"successes": rng.choice([0, 1, 7, 16]), "failures": 1} for each in TERRAINS[1:]},
    }


def any_scene(rng):
    return {
        "terrain": rng.choice(TERRAINS),
        "other": mostly(rng, 0, -4, 2),
        "modifiers": mostly(rng, [], ["Gloom"]),
    }


def shadowrun_leg(rng):
    scene = any_scene(rng) | {
        "weather": mostly(rng, "fair", "poor", "terrible", "extreme"),
        "bad_season": mostly(rng, False, True),
        "climate_control": mostly(rng, False, True),
        "exertion": mostly(rng, 0, 1, 4),
        "toxic": mostly(rng, 0, 2, 4),
        "exposure": mostly(rng, "auto", "1d6", "2d6"),
    }
    return {
        "scene": scene,
        "food": mostly(rng, None, "rations", "rations", "foraged", "none"),
        "weather_odds": mostly(rng, None, *WEATHER_PRESETS.values()),
        "haven": mostly(rng, False, False, True),
        "km_a_day": rng.choice([20, 32.5]),
    }


def alternity_leg(rng):
    scene = alternity.Scene(
        **any_scene(rng),
        world=mostly(rng, "familiar", "alien", "alien", "impossible"),
        travel_penalty=rng.randint(0, 5),
        fatigue_checks=rng.randint(0, 4),
    )
    scene = scene.at_pace(mostly(rng, None, "stroll", "march", "forced_march"), rng.randint(3, 9))
    return {"scene": scene, "going": mostly(rng, 100, 75)}


def with_a_length(leg, rng):
    has_speed = "km_a_day" in leg or leg["scene"].pace
    if has_speed and rng.random() < 0.5:
        return leg | {"km": rng.randint(10, 40), "covered": mostly(rng, (), (4,))}
    return leg | {"days": rng.randint(1, 3)}


def scenario_from(game, seed):
    rng = random.Random(seed)
    member, leg = (runner, shadowrun_leg) if game == "shadowrun" else (hero, alternity_leg)
    party = [member(rng) | {"name": f"N{index}"} for index in range(rng.randint(1, 4))]
    rules = {"added_terrains": {"Reef": 3}, "modifiers": {"Gloom": 1}}
    if game == "shadowrun":
        own = {
            "rations": rng.choice([None, 0, 3, 20]),
            "when_out": rng.choice(["foraged", "none"]),
            "together": mostly(rng, True, False),
            "karma_rerolls": mostly(rng, 0, 2),
            "daily_karma": mostly(rng, 0, 1),
        }
    else:
        rules["lasting_fatigue"] = mostly(rng, False, True)
        own = {
            "supplies": rng.choice([0, 3, 20]),
            "dependants": mostly(rng, 0, 5),
            "guide": rng.choice([None, len(party) - 1]),
            "assist": mostly(rng, False, True),
            "last_resort": mostly(rng, 0, 1),
            "students": rng.choice(["all", (), (0,)]),
        }
    routes = [
        {"legs": [with_a_length(leg(rng), rng) for _ in range(rng.randint(2, 3))]}
        for _ in range(rng.randint(1, 2))
    ]
    case = own | {"party": party, "scene": leg(rng)["scene"], "rules": rules}
    changes = {"case": case, "routes": routes, "picked": rng.randrange(len(party))}
    allowed = {(game, "settings", "plan", "ruled_out"): []} if seed % 2 else {}
    return with_changes({("game",): game} | {(game, key): value for key, value in changes.items()} | allowed)


@pytest.mark.parametrize("game", GAMES)
def test_the_scenarios_vary_every_field(game):
    campaigns = [scenario_from(game, seed).campaign for seed in SEEDS]
    members = [member for each in campaigns for member in each.case.party]
    legs = [leg for each in campaigns for route in each.routes for leg in route.legs]
    for models in (members, legs, [leg.scene for leg in legs]):
        fields = type(models[0]).model_fields
        assert [name for name in fields if len({getattr(each, name) for each in models}) == 1] == []


@pytest.mark.parametrize("seed", seeds(4, len(SEEDS)))
@pytest.mark.parametrize("game", GAMES)
def test_every_view_opens(app, game, seed):
    before = scenario_from(game, seed)
    pages = [(page, before) for its_game, page in TABS if its_game == game]
    for page, scenario in [*pages, ("expedition", play(before, seed=seed))]:
        shown = app(page, scenario, game)
        for _ in shown.every_view():
            assert shown.sentence.endswith(".")
            assert 0 < len(shown.words(".line")[0].split()) <= 20
            assert not shown.alert
            assert not {"nan", "nan%", "inf", "None%"} & set(shown.text.split())
