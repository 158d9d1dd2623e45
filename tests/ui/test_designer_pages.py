import csv
import io
import math

import pytest

from survival_core import link
from survival_core.ui.outputs.sheets import Column, as_csv
from survival_core.ui.outputs.wording import percent, whole_percent
from tests.scenarios import with_changes


def test_house_rules_are_announced_and_reset(app):
    page = app("rules").set("Arctic", 7)
    assert "House rules. Terrain, Arctic: 8 → 7" in page.text
    assert "7 (was 8)" in page.text
    assert "House rules." not in page.click("Reset").text
    assert page.click("Undo").widget("Arctic").value == 7


def test_the_variant_is_ready_made(app):
    rules = app("rules").click("Try this house rule: Rations −2, no food +1").scenario.shadowrun.case.rules
    assert rules.food == {"rations": -2, "foraged": 0, "none": 1}


def test_a_terrain_in_use_cant_be_removed(app):
    page = app("rules").add("Salt flats")
    assert "already a terrain called" in page.add("Salt flats").alert
    assert "already a terrain called" in page.add("high mountains").alert
    in_use = with_changes(
        {("shadowrun", "routes", 0, "legs", 1, "scene", "terrain"): "Salt flats"}, page.scenario
    )
    assert (
        "Leg 2 of Over the pass uses the terrain “Salt flats”" in app("rules", in_use).click("Remove").alert
    )
    assert not page.click("Remove").scenario.shadowrun.case.rules.added_terrains


def test_a_named_modifier_can_be_put_on_a_scene(app):
    page = app(scenario=app("rules").add("Fog", "Modifier").scenario).set("House modifiers", ["Fog (+2)"])
    assert "against 6" in page.sentence
    assert "Fog +2" in page.sentence


def test_a_wrong_file_leaves_the_rules_alone(app):
    page = app("rules").set("Desert", 9)
    page.upload(b"[shadowrun.terrain]\nartic = 7")
    assert "no key “artic” in [shadowrun.terrain]. The nearest is “arctic”" in page.alert
    assert page.widget("Desert").value == 9
    page.upload(b"[shadowrun.terrain]\narctic = 7")
    assert (page.widget("Arctic").value, page.widget("Desert").value) == (7, 6)


@pytest.mark.parametrize(
    ("game", "settings", "page", "words"),
    [
        ("shadowrun", {}, "single", "2d6 against 8"),
        ("shadowrun", {"party_size": 3}, "group", "party of 3 and rolls 2d6 against 8"),
        ("shadowrun", {"metric": "days_to_collapse"}, "expedition", "in Arctic"),
        ("alternity", {"metric": "days_to_mastery"}, "adaptability", "alien Arctic"),
    ],
)
def test_a_cell_opens_in_the_page_that_explains_it(app, game, settings, page, words):
    balance = app("balance", with_changes({(game, "settings", "balance"): settings}), game).pick_cell(0, 2)
    opened = app(page, link.load(balance.links[0]))
    assert words in opened.sentence
    if "metric" not in settings:
        assert balance.charts[0]["figure"]["data"][0]["text"][0][2] in opened.text


def test_plateaus_and_cliffs_are_pointed_out(app):
    text = app("balance", tab="worth").text
    assert "TN 0 to TN 2: always" in text
    assert "TN 6 to TN 7: always 66.5%" in text
    text = app("balance", game="alternity", tab="worth").text
    assert "−8 (−d20) to −5 (−d20)" in text
    assert "+5 (+d20) to +6 (+2d20): from" in text


def test_solving_says_when_no_skill_does(app):
    assert "no Survival skill up to 30" in app("balance", tab="solve").set("Wanted chance, %", 100).sentence


def test_csv_keeps_numbers_as_numbers_and_names_as_text():
    names = ["=1+1", " @SUM(A1)", "a;-2", 'Forêt, "old"']
    data = as_csv([Column("+Name", names), Column("Value", [-2, 0.25, math.inf, math.nan], str)])
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC)) == [
        ["'+Name", "Value"],
        ["'=1+1", -2],
        ["' @SUM(A1)", 0.25],
        ["a;'-2", "never"],
        ['Forêt, "old"', ""],
    ]


def test_0_and_100_are_kept_for_the_impossible_and_the_certain():
    chances = (0, 1e-90, 0.5, 0.9996, 1)
    assert list(map(percent, chances)) == ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]
    assert percent(0.9125) == percent(0.9125 - 1e-16) == "91.3%"
    assert list(map(whole_percent, chances)) == ["0", "<1", "50", ">99", "100"]


def test_inputs_that_set_the_same_thing_arent_offered_together(app):
    page = app("balance", game="alternity").set("Across", "Survival score")
    assert not {"CON", "Survival rank", "Survival score"} & set(page.widget("Down").options)


def test_a_name_typed_another_way_doesnt_replace_an_added_terrain(app):
    assert "already a terrain called" in app("rules").add("Forêt").add(" Fore\u0302t").alert
