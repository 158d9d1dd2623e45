"""Every tab of every page draws, in ordinary scenarios and at the edges."""

import random

import plotly.graph_objects as go
import pytest

from survival_core.common.metrics import IN_ONE_SCENE
from survival_core.scenario import START
from survival_core.scenario.edits import pins, targets
from survival_core.scenario.examples import EXAMPLES
from tests.scenarios import with_changes

DAY = ["Odds", "Terrains", "Plan", "Roll it"]
BALANCE = ["Compare", "Review", "Extremes", "Modifiers", "Skill needed"]
TABS = {
    ("shadowrun", "single"): DAY,
    ("alternity", "single"): DAY,
    ("shadowrun", "group"): DAY,
    ("alternity", "group"): DAY,
    ("alternity", "adaptability"): ["Forecast", "Supplies", "Terrains"],
    ("shadowrun", "expedition"): ["Forecast", "Plan", "Play"],
    ("alternity", "expedition"): ["Forecast", "Plan", "Play"],
    ("shadowrun", "balance"): BALANCE,
    ("alternity", "balance"): BALANCE,
    ("shadowrun", "rules"): ["Tables", "Tune", "In words", "Write it up"],
    ("alternity", "rules"): ["Tables", "Tune", "In words", "Write it up"],
}


def both(**changes):
    """The same edits in both games. A double underscore separates the steps of a path."""
    return {
        (game, *path.split("__")): v for game in ("shadowrun", "alternity") for path, v in changes.items()
    }


def two_routes(scene):
    return [{"legs": [{"scene": scene, "days": 3}]}, {"legs": [{"scene": {"terrain": "swamp"}, "days": 20}]}]


REEF = {"terrain": "Reef", "modifiers": ["Weather"]}
HOUSE_RULES = both(
    case__rules__added_terrains={"Reef": 3},
    case__rules__modifiers={"Weather": 2},
    case__scene=REEF,
    routes=two_routes(REEF),
) | {
    ("shadowrun", "case", "rules", "damage"): {"healed_nightly": 6, "sides": 4},
    ("shadowrun", "case", "rules", "gear"): {"partial": 0},
    ("shadowrun", "settings", "balance", "metric"): "days_to_collapse",
    ("alternity", "case", "rules", "adaptability"): {"first_penalty": 7},
    ("alternity", "case", "rules", "failure_limit"): True,
    ("alternity", "settings", "balance"): {"columns": "stage", "metric": "days_to_mastery", "style": "lines"},
}
SCENARIOS = {
    "start": {},
    "house rules": HOUSE_RULES,
    "standard rules": HOUSE_RULES
    | both(settings__balance__side="standard", settings__balance__panels="other"),
    "difference": HOUSE_RULES | both(settings__balance__side="difference"),
    "difference in chance": HOUSE_RULES | both(settings__balance={"side": "difference", "style": "lines"}),
    "hopeless": {
        ("shadowrun", "case", "party"): [{"skill": 0, "stun": 10, "physical": 10, "overflow": 4}],
        ("alternity", "case"): {
            "party": [{"con": 1, "trained": False, "fatigue": 1}],
            "scene": {"terrain": "arctic", "world": "impossible"},
        },
        ("alternity", "routes"): two_routes({"terrain": "arid", "world": "impossible"}),
    },
    "crowd": {
        ("shadowrun", "case", "party"): [{"skill": n % 3 * 15, "body": 1 + n} for n in range(9)],
        ("shadowrun", "case", "scene", "terrain"): "arctic",
        ("alternity", "case", "party"): [
            {"con": 30 - n, "studies": {"forest": {"successes": 16 - 2 * n}}} for n in range(9)
        ],
        ("alternity", "case", "assist"): True,
        ("alternity", "case", "scene"): {"terrain": "forest", "world": "alien"},
        ("alternity", "settings", "deadline"): 1,
    },
}


@pytest.mark.parametrize("name", SCENARIOS)
@pytest.mark.parametrize(("game", "page"), TABS)
def test_every_tab_draws(app, game, page, name):
    shown = app(page, with_changes(SCENARIOS[name]), game)
    assert sorted(shown.widget("View").options) == sorted(TABS[game, page])
    for _ in shown.every_view():
        assert shown.sentence.endswith(".")
        assert not shown.alert
        assert not {"nan", "nan%", "inf", "None%"} & set(shown.text.split())
        for chart in shown.charts:
            figure = go.Figure({part: chart["figure"][part] for part in ("data", "layout")})
            assert figure.layout.xaxis.title.text
            assert figure.layout.yaxis.title.text
            assert chart["table"] or page == "balance"
    if name != "hopeless":
        assert ("Assumptions" in shown.text) == (page != "rules")
    assert ("House rules." in shown.text) == bool(shown.scenario.campaign.case.rules.differences())


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.title)
def test_every_example_opens(app, example):
    shown = app(example.page, example.scenario)
    assert "%" in shown.sentence
    assert shown.figure not in ("0%", "<0.1%", ">99.9%", "100%")
    assert not shown.alert


BUILT_IN = [
    "Bad season",
    "Terrain",
    "Fatigue",
    "Other modifier",
    "Together",
    "Day",
    "Chance",
    "None",
    "Route A",
    "Runner 1",
    "Yes",
    "Rules",
    "measure",
    "skill",
]


def random_scenario(rng):
    """Every name is one of the app's own labels, and many members are dead or collapsed."""
    terrain, *modifiers = rng.sample(BUILT_IN, 4)
    fates = [{}, {}, {"stun": 10}, {"physical": 10, "overflow": 19}, {"stun": 4}]
    size = rng.randint(1, 4)
    runners = [
        {"name": rng.choice(BUILT_IN), "skill": rng.randrange(7), **rng.choice(fates)} for _ in range(size)
    ]
    heroes = [
        {
            "name": rng.choice(BUILT_IN),
            "con": 9,
            "trained": rng.random() < 0.7,
            "fatigue": rng.choice([0, 0, 5]),
            "studies": {terrain: {"successes": rng.choice([0, 1, 16])}},
        }
        for _ in range(size)
    ]
    changes = {}
    for game, party in (("shadowrun", runners), ("alternity", heroes)):

        def scene(game=game):
            world = {"world": rng.choice(["familiar", "alien", "impossible"])} if game == "alternity" else {}
            return {
                "terrain": rng.choice([terrain, "forest"]),
                "modifiers": rng.sample(modifiers, 1),
                **world,
            }

        rules = {"added_terrains": {terrain: 3}, "modifiers": dict.fromkeys(modifiers, 2)}
        changes[game, "case"] = {"party": party, "scene": scene(), "rules": rules}
        changes[game, "routes"] = [
            {"name": rng.choice(BUILT_IN), "legs": [{"days": 2, "scene": scene()} for _ in range(2)]}
            for _ in range(rng.randint(1, 2))
        ]
        changes[game, "settings", "balance"] = {
            "columns": f"modifier:{modifiers[0]}",
            "metric": rng.choice(list(START.campaign_of(game).case.metrics(*IN_ONE_SCENE))),
            "side": rng.choice(["house", "standard", "difference", "difference"]),
            "style": rng.choice(["heatmap", "lines"]),
        }
    changes["alternity", "case", "assist"] = rng.random() < 0.5
    changes["alternity", "case", "rules", "failure_limit"] = rng.random() < 0.5
    return with_changes(changes)


def with_target_and_pins(scenario, game, rng):
    """The pins are of other parties and routes, under rules that add other names."""
    scenario = scenario.but(game=game)
    others = [random_scenario(rng), START, with_changes(SCENARIOS["hopeless"])]
    kept = [pins.pin(each.but(game=game)).scenario.campaign.pins[0] for each in others]
    case = scenario.campaign.balance().with_copies(rng.choice([1, 2]))
    metric = rng.choice(list(case.metrics(*IN_ONE_SCENE).values()))
    scenario = targets.add(case, metric, metric.measure(case))(scenario).scenario
    return scenario.with_campaign(scenario.campaign.but(pins=kept))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("game", "page"), TABS)
def test_every_tab_draws_a_random_scenario(app, game, page, seed):
    scenario = random_scenario(rng := random.Random(seed))
    shown = app(page, with_target_and_pins(scenario, game, rng) if seed % 2 else scenario, game)
    for _ in shown.every_view():
        assert shown.sentence.endswith(".")
        assert not shown.alert
    if page == "expedition":
        for days_left in (3, 2, 1, 0):
            shown.set("View", "Play").play()
            assert not any(each.alert for each in (shown.every_view() if days_left else []))
        assert "is over after 4 days" in shown.sentence


def test_a_modifier_can_share_a_built_in_ones_name(app):
    changes = both(case__rules__modifiers={"Bad season": 3}, settings__balance__side="difference")
    assert "Bad season (house rule): Yes" in app("balance", with_changes(changes), tab="worth").text
