"""What a newcomer sees first: one figure with its verdict, and pictures in place of prose."""

import pytest

from survival_core.alternity import Grade
from survival_core.common.verdict import verdict_on
from survival_core.scenario import GAMES, START
from survival_core.scenario.examples import EXAMPLES
from survival_core.ui.games.registry import GAMES as UI
from survival_core.ui.games.shadowrun.dice import who_takes
from tests.scenarios import with_changes
from tests.test_play import TREK, play
from tests.ui.test_every_view import TABS


@pytest.mark.parametrize(
    ("least", "verdict", "below"),
    [
        (0.9, "Safe bet", "Likely"),
        (0.65, "Likely", "Toss-up"),
        (0.35, "Toss-up", "Long shot"),
        (0.1, "Long shot", "Hopeless"),
    ],
)
def test_a_verdict_goes_by_the_figure_as_it_is_printed(least, verdict, below):
    assert [verdict_on(least - gap).label for gap in (0, 0.0004, 0.0006)] == [verdict, verdict, below]


@pytest.mark.parametrize(
    ("game", "page", "answer"),
    [
        ("shadowrun", "single", "50.0% Toss-up chance that Scout ends the day unharmed"),
        ("shadowrun", "group", "36.9% Toss-up chance that all four end the day unharmed"),
        (
            "shadowrun",
            "expedition",
            "52.9% Toss-up chance that all four finish “Over the pass” on their feet",
        ),
        ("alternity", "single", "57.5% Toss-up chance that Ranger finds food and shelter today"),
        ("alternity", "group", "31.0% Long shot chance that all six find food and shelter today"),
        ("alternity", "adaptability", "92.6% Safe bet chance that Ranger masters alien Mountains within 30"),
        ("alternity", "expedition", "74.6% Likely chance that all six finish “Over the pass” fed"),
    ],
)
def test_a_sample_leads_with_one_figure_and_says_it_once(app, game, page, answer):
    shown = app(page, game=game)
    assert shown.answer.startswith(answer)
    # The runner who is first to take any Stun is unharmed exactly as often as the party.
    assert shown.text.replace(f"Decker {shown.figure}", "").count(shown.figure) == 1


@pytest.mark.parametrize(("game", "page"), TABS)
def test_every_line_is_short(app, game, page):
    assert max(len(each.words(".line")[0].split()) for each in app(page, game=game).every_view()) <= 20


@pytest.mark.parametrize(
    "example", [each for each in EXAMPLES if "plan" in str(each.campaign)], ids=lambda each: each.name
)
def test_an_example_of_planning_has_a_plan(app, example):
    assert "raises the chance" in app(example.page, example.scenario).element('id="verdict"')


def test_each_character_has_a_row_with_their_dice(app):
    assert app("group").rows == [
        "Scout leads Stun Physical 6d6 vs 3",
        "Samurai helps Stun Physical 3d6 vs 3",
        "Mage helps Stun Physical 2d6 vs 3",
        "Decker Stun Physical has no skill",
        "Exposure Stun damage. Each success cancels 1 1d6 + 3",
    ]
    assert app("expedition", game="alternity", tab="play").rows[0] == (
        "Ranger guides Fatigue Hunger Trail d20 vs 14/7/3 Fatigue ×2 d20+d4 vs 13 Survival d20 vs 15/7/3"
    )


def test_runners_who_test_alone_each_have_their_exposure(app):
    rows = app("expedition", with_changes({("shadowrun", "case", "together"): False}), tab="play").rows
    assert rows[3] == "Decker Stun Physical Willpower 4d6 vs 9 Exposure 1d6"


def test_tracks_are_marked_box_by_box(app):
    page = app().set("Stun", 3).set("Physical", 1)
    assert [len(page.words(f"[data-track={name}] .marked")) for name in ("Stun", "Physical")] == [3, 1]


def test_the_strip_marks_today_the_haven_and_the_end_of_the_rations(app):
    page = app("expedition", play(TREK, 1), tab="play")
    assert [each.split(",")[0] for each in page.words(".leg:has(.today)")] == ["Forest today"]
    assert "haven" in page.words(".leg.haven")[0]
    assert page.words(".leg:has(.food-ends) .warning") == ["no rations from day 5"]


@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_leg_has_shows_on_the_strip(app, game):
    house = with_changes({("game",): game, (game, "case", "rules", "modifiers"): {"Fog": 1}})
    for item in UI[game].leg_inputs(house, 0, 0):
        if isinstance(item.value, tuple):
            value = ("Fog",)
        elif item.options:
            value = list(item.options)[-1]
        else:
            value = True if item.value is False else (item.value or 0) + 1
        before, after = (
            app("expedition", each).words(".leg")[0] for each in (house, item.edit(value)(house).scenario)
        )
        assert after != before, item.label


def test_what_is_set_shows_while_it_is_folded(app):
    page = app("expedition").pick_leg(2)
    assert page.words(".chips li") == ["Exertion\xa01"]
    assert page.unfold("More about this leg").words(".chips li") == []


def test_the_other_way_of_testing_is_drawn_if_asked_for_or_safer(app):
    def lines(page):
        return [trace["name"] for trace in page.charts[0]["figure"]["data"]]

    page = app("expedition").unfold("More about the route")
    assert lines(page) == ["Over the pass"]
    assert lines(page.set("Test together", False))[1:] == ["Over the pass, testing together"]
    page.set("Test together", True).set("Chart both ways", True)
    assert lines(page)[1:] == ["Over the pass, testing separately"]


@pytest.mark.parametrize(
    ("taken", "words"),
    [
        ([0, 0], "Nobody is harmed."),
        ([2], "A takes 2 Stun."),
        ([1, 1, 1, 2], "D takes 2 Stun, and the others 1 each."),
        ([1, 1, 1, 1], "Everyone takes 1 Stun."),
        ([2, 1, 1, 0], "A takes 2 Stun, and B and C 1 each."),
    ],
)
def test_a_days_stun_in_words(taken, words):
    assert who_takes(dict(enumerate(taken)), "ABCD") == words


def test_a_ready_made_house_rule_goes_by_its_name(app):
    assert (
        "House rules. A six counts as 5." in app("rules").click("Try this house rule: A six counts as 5").text
    )


def test_adaptability_opens_on_the_study_and_leaves_the_scene_alone(app):
    studying = with_changes({("alternity", "case", "party", 2, "studies", "swamp", "successes"): 3})
    page = app("group", studying).click("Adaptability")
    assert "Medic masters alien Swamp" in page.answer
    assert "an Alternity rule" in page.note
    assert (page.scenario.entries, page.widget("Undo").disabled) == (studying.entries, True)
    assert page.click("Ordinary").scenario.alternity.case.party[2].studies["swamp"].successes == 4
    assert "alien Arctic" in page.set("Terrain", "Arctic (+4)").click("Adaptability").answer


def test_adaptability_opens_on_todays_alien_leg(app):
    changes = {
        ("alternity", "routes", 0, "legs", 0, "scene", "world"): "alien",
        ("alternity", "case", "students"): [1],
        ("alternity", "case", "party", 0, "studies", "mountains", "successes"): 3,
    }
    trek = play(with_changes(changes, START.but(game="alternity")), study={1: Grade.FAILURE})
    assert "Marine masters alien Forest" in app("expedition", trek).click("Adaptability").answer
