"""Dice on the table: whose they are, and that what the form shows is what is applied."""

import pytest

from survival_core import alternity
from survival_core.alternity.roll import provided_for, roll_forage
from survival_core.scenario import START
from survival_core.ui.parts import dice_tray
from tests.scenarios import with_changes

ASSISTING = with_changes({("game",): "alternity", ("alternity", "case", "assist"): True})


@pytest.fixture(autouse=True)
def _known_dice(monkeypatch):
    monkeypatch.setattr(dice_tray, "new_seed", lambda: 1)


def stun(page):
    return [runner.stun for runner in page.scenario.campaign.case.party]


def entered(page, **results):
    for label, value in results.items():
        page.set(label.replace("_", " "), value)
    return page


def group_dice(app):
    page = app("group", tab="roll").real_dice()
    return entered(page, Scout_successes=1, Samurai_successes=3, Mage_successes=1, Exposure_dice=6)


def test_each_rollers_successes_are_asked_for_and_helpers_are_halved(app):
    text = group_dice(app).text
    assert "Samurai's successes 3d6 against 3. The app halves them" in text
    assert "Exposure dice 1d6 alone. The app adds 3 for the party" in text
    assert "2 successes against exposure 9. That leaves 7 Stun to share." in text
    assert "Scout, Mage and Decker take 2 Stun, and Samurai 1." in text


def test_a_corrected_die_is_the_one_applied_and_only_once(app):
    page = group_dice(app).set("Exposure dice", 3).click("Apply the Stun")
    assert (stun(page), page.widget("Apply the Stun").disabled) == ([1, 1, 1, 1], True)
    assert (stun(page.click("Undo")), page.widget("Exposure dice").value) == ([0, 0, 0, 0], 3)


@pytest.mark.parametrize(
    "today", [lambda page: page.set("Exposure dice", 2), lambda page: page.click("Roll the dice")]
)
def test_undo_takes_back_todays_dice_and_not_yesterdays_stun(app, today):
    page = group_dice(app).click("Apply the Stun")
    yesterday = page.scenario
    assert today(page).click("Undo").scenario == yesterday


def test_missing_dice_are_named_and_rolled_only_on_request(app):
    page = app("group", tab="roll").real_dice().set("Scout successes", 0).set("Exposure dice", 6)
    assert "Not in yet: Samurai's successes and Mage's successes" in page.click("Apply the Stun").alert
    assert stun(page.click("Roll the dice").click("Apply the Stun")) == [2, 2, 2, 3]


def test_a_collapsed_runner_stays_on_the_roster_until_rested(app):
    tired = with_changes({("shadowrun", "case", "party", 2, "stun"): 8, ("shadowrun", "picked"): 2})
    page = entered(app(scenario=tired, tab="roll").real_dice(), Mage_successes=0, Exposure_dice=5)
    mage = page.click("Apply the Stun").scenario.campaign.case.party[2]
    assert (mage.stun, mage.physical, page.widget("Character").value) == (10, 3, "Mage (collapsed)")
    assert page.click("Rest").scenario.campaign.case.party[2] == mage.but(stun=0)


@pytest.mark.parametrize(
    ("page", "tab", "die"), [("group", "roll", "result"), ("expedition", "play", "Survival")]
)
def test_real_dice_stay_with_their_hero(app, page, tab, die):
    shown = app(page, game="alternity", tab=tab).real_dice().set(f"Medic {die}", "Good")
    shown.pick("Pilot").click("Make leader").pick("Ranger").click("Remove").pick("Medic").set("Name", "Doc")
    reopened = app(page, shown.scenario).real_dice()
    assert [reopened.widget(f"{name} {die}").value for name in ("Pilot", "Marine", "Doc")] == [
        dice_tray.BLANK,
        dice_tray.BLANK,
        "Good",
    ]


def test_real_dice_stay_with_their_hero_when_assisting_begins(app):
    page = app("group", game="alternity", tab="roll").real_dice().set("Marine result", "Good")
    assert page.set("Assist the leader", True).widget("Marine result helping").value == "Good"


def test_play_says_which_dice_are_in_with_their_box_folded(app):
    page = entered(app("expedition", tab="play").real_dice(), Scout_successes=0, Exposure_dice=6)
    folded = app("expedition", page.click("Real dice").set("View", "Forecast").set("View", "Play").scenario)
    assert "Scout's successes: 0; Exposure dice: 6." in folded.text
    assert stun(folded.play()) == [2, 2, 2, 3]
    assert "Real dice entered" not in folded.text


def test_undoing_a_day_gives_its_real_dice_back(app):
    page = entered(app("expedition", tab="play").real_dice(), Scout_successes=0, Exposure_dice=6)
    morning = page.scenario
    assert page.play().click("Undo a day").scenario == morning


@pytest.mark.parametrize(
    ("page", "tab", "button"), [("group", "roll", "Apply the Stun"), ("expedition", "play", "Play day 1")]
)
def test_a_tap_straight_after_a_refused_die_does_nothing(app, page, tab, button):
    shown = app(page, tab=tab).real_dice()
    entered(shown, Scout_successes=0, Samurai_successes=0, Mage_successes=0, Exposure_dice=6)
    assert "not 9. Nothing was rolled or applied." in shown.set("Scout successes", 9).click(button).alert
    assert stun(shown) == [0, 0, 0, 0]
    assert stun(shown.set("Scout successes", 2).click(button)) == [2, 1, 2, 2]


def test_each_character_has_their_own_single_check(app):
    page = app(tab="roll").real_dice().set("Exposure dice", 4).set("Character", "Mage")
    assert page.widget("Exposure dice").value is None
    assert page.set("Character", "Scout").widget("Exposure dice").value == 4
    assert page.click("Clear the dice").scenario.campaign.throws == ()


@pytest.mark.parametrize(
    ("game", "changes", "label", "value", "message"),
    [
        ("shadowrun", {}, "Scout successes", 7, "Scout's successes must be a whole number from 0 to 6"),
        ("shadowrun", {}, "Exposure dice", 9, "The exposure roll, 1d6, must be a whole number from 1 to 6"),
        ("shadowrun", {"exposure": "2d6"}, "Exposure dice", 1, "from 2 to 12"),
        (
            "alternity",
            {"other": 6},
            "Ranger result",
            "Amazing",
            "can't roll Amazing with d20 + 4d20 against 15/7/3",
        ),
    ],
)
def test_what_the_dice_cant_give_is_refused(app, game, changes, label, value, message):
    scenario = with_changes({(game, "case", "scene", name): each for name, each in changes.items()})
    page = app(scenario=scenario, game=game, tab="roll").real_dice().set(label, value)
    assert message in page.alert
    assert page.scenario.campaign.throws == ()


def test_the_tracker_refuses_a_grade_that_the_dice_cant_give(app):
    assert "Ranger can't roll Amazing" in app("adaptability").set("Other modifier", 6).click("Amazing").alert


def test_a_die_that_a_later_change_rules_out_is_kept_and_not_applied(app):
    page = entered(app(tab="roll").real_dice(), Scout_successes=5, Exposure_dice=6).set("Survival skill", 4)
    assert "from 0 to 4, not 5. Correct the real dice" in page.alert
    assert (stun(page.click("Apply the Stun"))[0], page.widget("Scout successes").value) == (0, 5)


def test_real_dice_are_offered_only_to_those_who_can_check(app):
    changes = {
        ("alternity", "case", "scene", "world"): "alien",
        ("alternity", "case", "party", 1, "studies", "mountains", "successes"): 1,
    }
    scenario = with_changes(changes)
    page = app("group", scenario, "alternity", "roll").real_dice()
    assert page.labels_keyed("real") == ["Marine result"]
    forage = scenario.alternity.group().forage()
    assert (
        provided_for(forage, roll_forage(forage, None, {0: alternity.Grade.GOOD, 1: alternity.Grade.FAILURE}))
        == 0
    )


def test_the_leaders_die_shows_once_the_helpers_are_in(app):
    page = app("group", ASSISTING, tab="roll").real_dice().set("Marine result helping", "Good")
    assert "before help" in page.rows[0]
    assert "With that help" not in page.text
    assert (
        "With that help, Ranger rolls d20 − d4 against 15/7/3"
        in page.set("Medic result helping", "Ordinary").text
    )
    assert "1 of 6 are fed" in page.set("Ranger result", "Ordinary").text


def dice_of(page, name):
    return page.text.split(f"{name} against ")[1].split(": ", 1)[1].split(" Exposure :")[0]


@pytest.mark.parametrize(
    "spend", [lambda page: page.set("Karma re-rolls", 1), lambda page: page.click("Re-roll with Karma")]
)
def test_karma_is_spent_on_the_roll_that_is_there(app, spend):
    page = app(tab="roll").click("Roll the dice")
    first = dice_of(page, "Scout")
    assert dice_of(spend(page), "Scout").startswith(f"{first} Karma re-roll:")
    assert "That costs 1 Karma Pool" in page.text


def test_karma_that_is_spent_on_one_roll_isnt_on_the_next(app):
    page = app(tab="roll").click("Roll the dice").click("Re-roll with Karma").click("Roll the dice")
    assert "Karma re-roll:" not in page.text


@pytest.mark.parametrize(
    "spend", [lambda page: page.set("Last Resort", 1), lambda page: page.click("Spend Last Resort")]
)
def test_last_resort_lifts_the_roll_that_is_there(app, spend):
    page = app(game="alternity", tab="roll").real_dice().set("Ranger result", "Failure")
    assert (
        "Ranger : Ordinary , on real dice. Feeds and shelters the hero. That is after 1 Last Resort point."
        in spend(page).text
    )


def test_a_roll_keeps_its_faces_through_a_rename_and_a_new_leader(app):
    def faces(name):
        return dice_of(page, name).replace(" ✓", "").split()[:3]

    page = app("group", START, tab="roll").click("Roll the dice")
    before = faces("Samurai")
    page.pick("Samurai").set("Name", "Ash").click("Make leader")
    assert faces("Ash") == before
