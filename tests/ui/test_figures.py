"""Every figure means what it says."""

import html
import random
import re

import pytest

from survival_core import alternity, link, shadowrun
from survival_core.analysis import improvements, solve, sweep
from survival_core.analysis.sweeps import cell
from survival_core.common.metrics import IN_ONE_SCENE
from survival_core.common.model import InputError
from survival_core.scenario import GAMES, START, Page
from survival_core.scenario.edits import itinerary, roster
from survival_core.shadowrun import Runner, Scene
from survival_core.shadowrun.routes import together as chain
from tests.scenarios import shared_from, with_changes

ALTERNITY = START.but(game="alternity")
FOREST = Scene(terrain="forest")


def test_a_one_on_a_karma_reroll_is_out():
    assert shadowrun.check(Runner(skill=6), FOREST, 3).stun[0] == pytest.approx(0.861, abs=5e-4)


def test_balance_and_single_check_agree_on_last_resort():
    campaign = with_changes({("alternity", "case", "last_resort"): 1}).alternity
    by_points = sweep(campaign.balance(), "last_resort")["success"].tolist()
    assert by_points[0] < by_points[1] == campaign.single().check().grades.at_least(alternity.Grade.ORDINARY)
    assert solve(campaign.balance(), 0.9).equals(solve(campaign.single(), 0.9))


def test_overflow_is_counted_in_full():
    dead = Runner(skill=1, body=2, stun=10, physical=10).hurt(9)
    assert (dead.overflow, dead.but(body=3).dead) == (9, True)


@pytest.mark.parametrize(
    ("model", "changes", "message"),
    [
        (START.shadowrun.single(), {"rule": shadowrun.Rules()}, "“rule”: isn't a field"),
        (Runner(skill=1), {"stun": 11}, "Stun: can't be more than 10"),
    ],
)
def test_but_checks_its_changes(model, changes, message):
    with pytest.raises(InputError, match=message):
        model.but(**changes)


@pytest.mark.parametrize("game", GAMES)
def test_every_cell_of_a_sweep_is_a_case_that_a_link_can_hold(game):
    awkward = {
        ("game",): game,
        ("shadowrun", "case", "party", 0): {"skill": 3, "physical": 10, "overflow": 2},
        ("alternity", "case", "party", 0, "fatigue"): 6,
        ("alternity", "case", "guide"): 2,
    }
    scenario = with_changes(awkward)
    for key, axis in scenario.campaign.case.axes().items():
        for value in axis.options:
            case = cell(scenario.campaign.case, {key: value})
            opened = link.decode(link.encode(scenario.with_campaign(scenario.campaign.but(case=case))))
            assert opened.campaign.case.party[0].name == scenario.campaign.case.party[0].name


def test_party_size_can_be_swept_on_a_guided_route():
    case = START.alternity.expedition().but(guide=2)
    assert len(sweep(case, "party_size", metric="exhausted")) == 10


def test_names_last(app):
    grown = roster.add(alternity.Hero(con=10))(ALTERNITY).scenario
    assert app("group", roster.make_leader(4)(grown).scenario).widget("Name").value == "Hero 5"
    unnamed = with_changes(
        {("alternity", "case", "party", 3, "name"): "", ("alternity", "picked"): 3}, ALTERNITY
    )
    assert shared_from(unnamed, Page.SINGLE).alternity.case.party[0].name == "Hero 4"
    assert roster.remove(0)(unnamed).scenario.alternity.case.party[2].name == "Hero 4"
    two = itinerary.add_route(START).scenario
    assert itinerary.remove_route(0)(two).scenario.campaign.route_names == ["Route B"]


def test_copied_text_names_its_rules(app):
    assert app().element('id="answer-text"').endswith("Shadowrun 3, standard rules.")
    healing = with_changes({("shadowrun", "case", "rules", "damage", "healed_nightly"): 2})
    assert "house rules (Damage, Stun healed nightly: 0 → 2)" in app("expedition", healing).element(
        'id="answer-text"'
    )


def test_the_costliest_leg_is_where_the_stun_is_taken(app):
    assert app("expedition").note == "Leg 2, High mountains, does the most harm."


@pytest.mark.parametrize("simulate", [False, True])
@pytest.mark.parametrize("together", [False, True])
def test_a_legs_cost_is_the_gain_from_leaving_it_out(together, simulate):
    case = START.shadowrun.expedition()
    party, legs = case.party[:3], case.legs
    odds = shadowrun.route(party, legs, together, simulate=simulate)
    without = [shadowrun.route(party, legs[:n] + legs[n + 1 :], together).standing[-1] for n in range(3)]
    gains = [each - odds.standing[-1] for each in without]
    assert odds.leg_costs() == pytest.approx(gains, abs=0.02 if simulate else 1e-12)


def test_legs_cost_the_same_when_their_states_are_too_many_to_keep(monkeypatch):
    case = START.shadowrun.expedition()
    odds = shadowrun.route(case.party, case.legs * 3, rules=shadowrun.Rules(damage={"healed_nightly": 1}))
    costs = odds.leg_costs()
    monkeypatch.setattr(chain, "MOST_KEPT", 0)
    assert odds.leg_costs() == costs


METRICS = [(game, key) for game in GAMES for key in START.campaign_of(game).case.metrics(*IN_ONE_SCENE)]


@pytest.mark.parametrize("party_size", [1, 3])
@pytest.mark.parametrize(("game", "metric"), METRICS)
def test_an_opened_cell_leads_with_its_figure(app, game, metric, party_size):
    rng = random.Random(f"{game} {metric} {party_size}")
    changes = {
        (game, "settings", "balance"): {"metric": metric, "party_size": party_size},
        ("shadowrun", "case", "karma_rerolls"): 1,
        ("alternity", "case", "last_resort"): 1,
        ("alternity", "case", "rules", "failure_limit"): True,
    }
    balance = app("balance", with_changes(changes), game)
    row, column = rng.randrange(9), rng.randrange(13)
    balance.pick_cell(row, column)
    figure, _, chance = balance.charts[0]["figure"]["data"][0]["text"][row][column].partition("<br>")
    opened = app.at(balance.links[0])
    assert opened.figure.removesuffix("%") == html.unescape(figure).removesuffix("%")
    assert html.unescape(re.sub("<.*?>", "", chance)).strip("()") in opened.text


def test_a_mean_over_the_studies_that_succeed_comes_with_their_chance(app):
    limited = with_changes({("alternity", "case", "rules", "failure_limit"): True})
    (chart,) = app("adaptability", limited, tab="terrains").charts
    assert chart["figure"]["data"][0]["text"][0].endswith("(&lt;0.1%)")
    changes = {("alternity", "settings", "balance", "metric"): "days_to_mastery"}
    assert "12.8 (0.4%) at Arid" in app("balance", with_changes(changes, limited), "alternity").sentence


def test_nobody_who_cant_roll_is_the_best_leader(app):
    fallen = [Runner(skill=9, stun=10), Runner(skill=0)]
    assert shadowrun.best_leader(fallen, Scene(terrain="arctic")) == 1
    assert shadowrun.best_leader(fallen[:1], FOREST) is None
    assert (
        alternity.best_leader([alternity.Hero(con=9)], alternity.Scene(terrain="arid", world="alien")) is None
    )
    page = app(scenario=with_changes({("shadowrun", "case", "party", 0, "stun"): 10}))
    assert "<strong>Target number" not in " ".join(page.html)


def test_a_bundle_holds_nothing_idle():
    ranked = improvements(START.alternity.expedition(), "no_short_day")
    assert ranked
    assert not [each for each in ranked if each.gain <= 0 or "endurance" in " ".join(each.labels)]


def test_turning_assist_off_is_offered_when_it_helps():
    assisted = START.alternity.group().but(assist=True, dependants=0).with_scene(terrain="jungle")
    assert ("Everyone forages",) in [each.labels for each in improvements(assisted, "all_fed")]


def test_a_guide_is_not_praised_for_a_difference_that_doesnt_show(app):
    legs = [{"days": 30, "scene": {"terrain": "forest", "travel_penalty": 5, "fatigue_checks": 4}}]
    page = app("expedition", with_changes({("alternity", "routes", 0, "legs"): legs}), "alternity", "trail")
    assert "Ranger makes no difference that shows" in page.text


def test_mastery_shows_in_the_record_and_asks_nothing_of_the_untrained(app):
    changes = {
        ("alternity", "picked"): 3,
        ("alternity", "case", "party", 3, "studies", "mountains", "successes"): 16,
    }
    text = app("adaptability", with_changes(changes)).unfold("Training and study by terrain").text
    assert "alien Mountains mastered, which gives rank 1" in text
    assert "can now raise" not in text


def secrets(game):
    """Each secret, with a scenario that holds them all."""
    study = {"successes": 2, "log": [["good", 2]]}
    return with_changes(
        {
            ("game",): game,
            **{(each, "case", "party", 0, "name"): f"Own {each}" for each in GAMES},
            **{(each, "case", "party", 1, "name"): "Mole" for each in GAMES},
            **{(each, "routes", 0, "name"): "Ambush" for each in GAMES},
            **{(each, "case", "scene", "other"): 7 for each in GAMES},
            ("alternity", "case", "party", 0, "studies"): {"mountains": study, "arid": study},
        }
    )


@pytest.mark.parametrize(
    ("page", "game"),
    [(page, game) for page in Page for game in GAMES if (page, game) != (Page.ADAPTABILITY, "shadowrun")],
)
def test_a_pages_link_holds_what_it_shows_and_no_more(app, page, game):
    whole = secrets(game)
    shared = link.decode(link.encode(shared_from(whole, page)))
    stored = shared.model_dump_json()
    assert app(page, shared).sentence == app(page, whole).sentence
    assert stored.count("Own ") == 1
    assert ("Mole" in stored) == (page in (Page.GROUP, Page.EXPEDITION, Page.RULES))
    assert ("Ambush" in stored) == (page == Page.EXPEDITION)
    assert ('"other":7' in stored) == (page != Page.EXPEDITION)
    assert stored.count('["good",2]') == (page == Page.ADAPTABILITY)


def test_what_a_link_didnt_hold_is_marked_as_a_sample(app):
    shared = shared_from(secrets("shadowrun"), Page.GROUP)
    assert app("group", shared).element('id="samples"') == ""
    assert app("expedition", shared).element('id="samples"') == "The route is a sample."
    assert app("group", shared, "alternity").element('id="samples"') == "The party and scene are samples."


def test_a_new_leg_is_a_whole_copy_of_the_last():
    alien = with_changes({("alternity", "routes", 0, "legs", 2, "scene", "world"): "alien"}, ALTERNITY)
    *_, last, new = itinerary.add_leg(0)(alien).scenario.campaign.routes[0].legs
    assert new == last


def test_a_reset_offers_to_move_what_is_in_the_way(app):
    reef = {"terrain": "Reef", "modifiers": ["Fog"]}
    changes = {
        ("alternity", "case", "rules"): {"added_terrains": {"Reef": 3}, "modifiers": {"Fog": 1}},
        ("alternity", "case", "scene"): reef,
        ("alternity", "routes", 0, "legs", 0, "scene"): reef,
        ("alternity", "case", "party", 0, "training"): {"Reef": 2},
    }
    page = app(scenario=with_changes(changes, ALTERNITY)).click("Reset")
    assert "The scene uses the terrain “Reef”, like 1 more. They would move to Arid." in page.alert
    assert "Ranger's training or study uses the terrain “Reef”. It would be erased." in page.alert
    campaign = page.click("Go ahead").scenario.campaign
    assert (campaign.case.rules, campaign.case.scene.terrain) == (alternity.Rules(), "arid")
    assert page.click("Undo").scenario.campaign.case.scene.terrain == "Reef"
