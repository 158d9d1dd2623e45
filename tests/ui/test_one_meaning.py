"""Where features meet, a figure means on each page what it means on the others."""

import json
import random
import re

import pytest

from survival_core import link
from survival_core.alternity import Grade
from survival_core.analysis import tune
from survival_core.analysis.planning import aims
from survival_core.common.direction import isolated
from survival_core.common.model import InputError
from survival_core.scenario import GAMES, START
from survival_core.scenario.edits import itinerary, pins
from survival_core.ui.outputs.wording import percent
from tests.scenarios import with_changes
from tests.test_link import mangle, pack
from tests.test_play import STORMY, TREK, play

ALTERNITY = START.but(game="alternity")
HEALING = with_changes({("shadowrun", "case", "rules", "damage", "healed_nightly"): 1})
ALIEN = with_changes(
    {
        ("alternity", "case", "scene"): {"terrain": "forest", "world": "alien"},
        ("alternity", "case", "party", 0): {
            "name": "Ranger",
            "con": 11,
            "training": {"arctic": 5},
            "studies": {"forest": {"successes": 10}},
        },
    },
    ALTERNITY,
)


@pytest.mark.parametrize("days", [0, 2])
@pytest.mark.parametrize("game", GAMES)
def test_play_and_plan_give_one_chance_and_name_their_route(app, game, days):
    page = app("expedition", play(TREK.but(game=game), days, seed=3), tab="play")
    assert ("the last" if days else "“Over the pass”") in page.answer
    assert len({each.answer for each in page.every_view()}) == 1
    case = page.scenario.campaign.expedition()
    assert page.figure == percent(next(iter(aims(case).values())).measure(case))


@pytest.mark.parametrize("game", GAMES)
def test_a_route_copied_mid_trek_runs_from_today(app, game):
    two = itinerary.add_route(play(TREK.but(game=game), 2, seed=3)).scenario
    assert two.campaign.expedition(0) == two.campaign.expedition(1)
    page = app("expedition", two, tab="days" if game == "shadowrun" else "supplies")
    assert "Route B from day 3" in page.sentence
    assert "The dice for day 3" in page.text
    first, second, *_ = page.charts[0]["figure"]["data"]
    assert (first["x"], first["y"]) == (second["x"], second["y"])
    assert "days of “Route B”" in page.set("View", "Plan").answer


def test_the_log_names_whoever_really_leads(app):
    page = app("expedition", play(START, successes={0: 6}), tab="play").set("Stun", 10)
    assert page.play().element('id="log-text"').endswith("Samurai now leads.")
    assert "Scout has already collapsed:" in page.set("View", "Forecast").sentence


def test_the_dead_cant_lead_and_have_no_odds(app):
    dead = {
        ("shadowrun", "case", "party", 1, "physical"): 10,
        ("shadowrun", "case", "party", 1, "overflow"): 7,
    }
    scenario = with_changes(dead | {("shadowrun", "picked"): 1})
    assert app("group", scenario).widget("Make leader").disabled
    assert app("single", scenario).charts == []
    assert app("expedition", scenario, tab="play").rows[1].startswith("Samurai dead")


def test_a_second_route_that_would_be_over_is_left_out(app):
    short = {"name": "Ferry", "legs": [{"days": 2, "scene": {"terrain": "forest"}}]}
    two = with_changes({("shadowrun", "routes"): [START.shadowrun.routes[0], short]})
    assert "“Ferry” would be over by today" in app("expedition", play(two, 2), tab="days").sentence


def test_a_stock_feeds_a_party_that_had_none_and_an_old_link_keeps_its_figures(app):
    page = app("expedition", app().click("New campaign").scenario).set("Rations carried", 0)
    assert "Nobody eats rations on this route" in page.sentence
    foraging = page.figure
    old = with_changes({("shadowrun", "case", "rations"): 30}, page.scenario)
    assert app("expedition", old).figure == foraging
    assert "The rations last the whole way. They feed Runner 1." in page.set("Rations carried", 30).sentence
    assert [each.food for each in page.scenario.campaign.case.party] == ["rations"]
    assert page.click("Undo").figure == foraging


def test_days_without_food_head_the_page(app):
    unstocked = with_changes({("alternity", "case", "supplies"): 0}, ALTERNITY)
    page = app("expedition", play(unstocked, 8, survival=dict.fromkeys(range(4), Grade.FAILURE)), tab="play")
    assert "Without food: Ranger, Marine, Medic, Pilot and 2 dependants for 8 days." in page.sentence
    assert ["Hunger 8" in row for row in page.rows] == [True] * 5


def test_a_simulated_plan_has_its_margin(app):
    nine = with_changes(
        {("shadowrun", "case"): START.shadowrun.case.but(party=[{"skill": 4}] * 9, together=False)}
    )
    page = app("expedition", nine, tab="plan")
    assert re.search(r"\d% ±1\.0 [^%]*Test together", page.text)
    assert "A chance with ± is simulated" in page.text


def test_a_step_that_would_reach_the_goal_can_be_allowed_from_the_plan(app):
    page = app("expedition", tab="plan").set("Wanted chance, %", 99)
    assert "No plan reaches 99%" in page.text
    assert re.search(r"If the GM allows more, you can reach 99%: >?99", page.text)
    allow = next(each.label for each in page.widgets("button") if each.label.startswith("Allow "))
    assert "raises the chance to 99%" in page.click(allow).element('id="verdict"')


def test_a_target_keeps_its_adaptability_stage_while_the_rules_are_tuned(app):
    page = app("balance", with_changes({("alternity", "settings", "balance", "columns"): "stage"}, ALTERNITY))
    scenario = page.pick_cell(2, 4).click("Tune the rules to this cell").scenario
    (target,), rules = scenario.campaign.targets, scenario.campaign.case.rules
    stage = target.held["stage"]
    tunings = tune([target.but(low=target.high + 0.1, high=target.high + 0.3)], rules)
    assert tunings
    for each in tunings:
        case = target.under(each.rules)
        cell = case.axes()["stage"].put(case, stage)
        assert target.high + 0.1 <= target.measured.measure(cell) <= target.high + 0.3 + 1e-9


def test_a_difference_in_any_chart_is_in_the_sentence(app):
    page = app("balance", with_changes({("shadowrun", "settings", "balance", "side"): "difference"}, HEALING))
    assert "change nothing" not in page.sentence
    assert "lasting 7 days" in page.note


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("tab", ["worth", "space"])
def test_the_standard_rules_figures_dont_move_with_what_is_added(app, game, tab):
    plain = with_changes(
        {(game, "settings", "balance", "side"): "standard", (game, "case", "rules", "terrain", "arctic"): 7}
    )
    more = with_changes(
        {
            (game, "case", "rules", "added_terrains"): {"Reef": 9},
            (game, "case", "rules", "modifiers"): {"Gloom": 2},
        },
        plain,
    )
    before, after = (app("balance", each, game, tab) for each in (plain, more))
    assert [each["figure"] for each in before.charts] == [each["figure"] for each in after.charts] != []


def test_whatever_holds_pins_names_the_rules_of_each(app):
    pinned = pins.pin(HEALING).scenario
    now = with_changes({("shadowrun", "case", "rules"): {}}, pinned)
    page = app("expedition", now)
    assert page.charts[0]["figure"]["hasPins"]
    assert re.fullmatch(
        r"“[^”]+”: Shadowrun 3, standard rules\. “[^”]+”: Shadowrun 3 with house rules \(.*0 → 1\)\.",
        page.element('id="rules-of-pins"'),
    )


def test_the_printed_screen_follows_a_house_rule_that_heals(app):
    assert "Stun heals only in safety" in app("rules").text
    text = app("rules", HEALING).text
    assert "Each night heals 1 Stun" in text
    assert "only in safety" not in text


def test_on_an_alien_world_each_place_shows_what_the_odds_use(app):
    page = app("single", ALIEN, tab="terrains")
    figure = page.charts[0]["figure"]
    outline = figure["layout"]["shapes"][0]
    cell = figure["data"][0]["text"][round(outline["y0"] + 0.5)][round(outline["x0"] + 0.5)]
    assert cell == page.figure
    assert page.widget("Rank in that terrain").placeholder == "5"
    assert "CON 11, Survival 5" in app("group", ALIEN).text


def test_the_legs_table_keeps_its_weather_beside_changing_weather(app):
    stormy = with_changes({("shadowrun", "routes", 0, "legs", 0, "weather_odds"): STORMY})
    page = app("expedition", stormy).unfold("The legs as a table")
    assert page.column("Weather") == ["Varies: stormy", "Poor (+1)", "Fair"]


def test_a_right_to_left_name_is_set_apart_from_the_numbers_around_it(app):
    names = {("shadowrun", "case", "party", index, "name"): name for index, name in enumerate(["דנה", "علي"])}
    page = app("expedition", play(with_changes(names), successes={0: 0}, exposure={0: 4}), tab="play")
    assert "and \u2068علي\u2069 1." in page.element('id="log-text"')
    assert isolated("a \u202e1 2") == "a 1 2"


@pytest.mark.parametrize("game", GAMES)
def test_a_mangled_log_is_refused_or_can_be_played_on(app, game):
    rng, opened, played = random.Random(game), 0, play(TREK.but(game=game), 2)
    for _ in range(250):
        stored = played.model_dump(mode="json")
        mangle(stored[game]["trek"], rng)
        try:
            scenario = link.decode(pack(json.dumps(stored).encode()))
        except InputError:
            continue
        opened += 1
        assert not app("expedition", scenario, tab="play").click("Undo a day").alert
    assert 10 < opened < 150
