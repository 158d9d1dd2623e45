import pytest

from survival_core import link
from survival_core.scenario import START
from survival_core.scenario.examples import EXAMPLES
from tests.scenarios import with_changes
from tests.ui.drivers import InStreamlit

PARTY = ("shadowrun", "case", "party")


def test_the_answer_follows_each_edit(app):
    page = app()
    assert page.sentence.startswith(
        "Scout rolls 6d6 against 4 (Forest, Poor weather +1, Partial gear −1): 50.0%"
    )
    page.set("Terrain", "Arctic (8)").set("Weather", "Extreme (+4)").set("Bad season", True)
    assert "6d6 against 13" in page.sentence
    assert "the hazardous roll, because of an arctic storm in winter" in page.text
    assert page.rows[-1].endswith("2d6")
    assert page.scenario.shadowrun.case.scene.bad_season


def test_defaulting_is_explained(app):
    page = app().set("Character", "Decker")
    assert "4d6 against 10" in page.sentence
    assert "can't use Willpower in place of the skill at TN 10" in page.set("Terrain", "Arctic (8)").note
    assert "still takes the exposure roll" in page.text


def test_a_game_switch_loses_nothing(app):
    page = app().set("Survival skill", 9).set("Game", "Alternity")
    assert "d20 + d6 against 15/7/3" in page.sentence
    assert "9d6" in page.set("Game", "Shadowrun 3").sentence


def test_other_worlds(app):
    page = app(game="alternity").set("World", "Alien")
    assert "takes one Adaptability success" in page.note
    assert "d20 + 3d20 against 15/7/3" in page.set("Study successes", 1).sentence
    assert "against 20/10/5" in page.set("Rank in that terrain", 9).sentence
    assert "nothing can be done" in page.set("World", "Impossible").sentence


def test_trailblazing_is_on_single_check(app):
    page = app(game="alternity").set("Skill to check", "Trailblazing")
    assert "d20 against 14/7/3 for Trailblazing" in page.sentence
    assert "70.0% to find a good trail" in page.sentence


def test_an_invalid_edit_names_the_field_and_keeps_the_rest(app):
    page = app(game="alternity").set("CON", 13).set("Broad skill", False)
    assert "Survival rank and Adaptability rank and Trailblazing rank must be 0 without" in page.alert
    assert (page.widget("Broad skill").value, page.widget("CON").value) == (True, 13)
    assert "Name: can't be longer than 40 characters" in page.set("Name", "x" * 41).alert
    assert not page.set("Name", "Ash").alert


def test_the_heatmap_marks_the_scene(app):
    (chart,) = app(tab="terrains").charts
    (mark,) = chart["figure"]["layout"]["shapes"]
    assert chart["figure"]["data"][0]["text"][int(mark["y1"])][int(mark["x1"])] == "98.4%"
    assert (mark["y1"], mark["x1"]) == (2.5, 1.5)


def test_a_change_that_does_nothing_alone_says_so(app):
    page = app(tab="plan").set("Other modifier", 3).set("Wanted chance, %", 30)
    assert "1 ration Does nothing alone: TN 6 is no easier than TN 7" in page.text
    assert "33.3% 1 ration Heat or cooling" in page.text


def test_the_group_page_shows_its_working(app):
    text = app("group").text
    for line in (
        "3 of 4 have some gear −1",
        "2 of 4 are on rations −1",
        "Scout is the best leader",
        "Each alone",
    ):
        assert line in text


def test_the_roster_can_be_changed(app):
    page = app("group").click("Add member").set("Name", "Ash").set("Survival skill", 8)
    assert "Ash would be a better leader" in page.text
    assert page.click("Make leader").sentence.startswith("Ash leads a party of 5 and rolls 8d6")
    assert page.click("Remove").sentence.startswith("Scout leads a party of 4")
    assert page.click("Undo").sentence.startswith("Ash leads")


def test_the_roster_cant_be_emptied_or_overfilled(app):
    assert (
        "Party: can't be empty" in app("group", with_changes({PARTY: [{"skill": 1}]})).click("Remove").alert
    )
    assert (
        "more than 30" in app("group", with_changes({PARTY: [{"skill": 1}] * 30})).click("Add member").alert
    )


def test_the_guide_stays_the_same_hero_when_the_leader_changes(app):
    case = app("group", game="alternity").pick("Medic").click("Make leader").scenario.alternity.case
    assert (case.party[0].name, case.party[case.guide].name) == ("Medic", "Ranger")


@pytest.mark.parametrize(
    ("page", "words"), [("single", "against 15/7/3."), ("group", "of 6 are fed and sheltered today")]
)
def test_alternity_rolls_are_put_in_words(app, page, words):
    assert words in app(page, game="alternity", tab="roll").click("Roll the dice").text


def test_a_bad_link_shows_no_odds():
    page = InStreamlit()
    page.test.query_params["s"] = link.encode(START)[:-9]
    page.run()
    assert "cut off" in page.alert
    assert page.sentence is None
    assert page.click("Carry on without it").sentence


@pytest.mark.parametrize(
    ("value", "message"),
    [(99, "can't be more than 30"), (-1, "can't be less than 0"), (3.5, "must be a whole number")],
)
def test_a_number_that_cant_be_taken_is_refused_by_name(app, value, message):
    page = app().set("Survival skill", value)
    assert f"Scout, Survival skill: {message}" in page.alert
    assert page.widget("Survival skill").value == 6


def test_an_example_in_the_other_game_can_be_undone(app):
    page = app(game="alternity").set("CON", 13)
    assert page.click(EXAMPLES[0].title).sentence.startswith("Courier")
    assert "against 17/8/4" in page.click("Undo").sentence
