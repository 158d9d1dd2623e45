"""Which of the players' rolls count when the GM plays the day."""

import pytest

from survival_core import live
from survival_core.alternity import Grade
from survival_core.scenario import START, lenses
from survival_core.scenario.edits import choose_game, enter, itinerary, roster
from survival_core.ui.table import publishing
from tests.scenarios import with_changes
from tests.table.people import Gm
from tests.test_play import TREK, play

ALIEN = with_changes(
    {
        ("game",): "alternity",
        ("alternity", "routes", 0, "legs", 0, "scene", "world"): "alien",
        ("alternity", "case", "students"): "all",
    }
)
IN_THE_MOUNTAINS = play(START, 3)


def hands(gm):
    names = gm.scenario.campaign.log.names_on(gm.last_day)
    return {names[first + hand.member]: hand for first, roll in gm.last_day.rolls for hand in roll.hands}


def has_rolled(gm, name):
    return [bool(each.rolled) for each in gm.turns(name)]


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_the_day_uses_the_very_dice_that_a_runner_saw(seed, together):
    changes = {("shadowrun", "case", "daily_karma"): 2, ("shadowrun", "case", "together"): together}
    gm = Gm(with_changes(changes, IN_THE_MOUNTAINS))
    seen = {name: gm.turns(name)[0].call.hand(seed + len(name)) for name in ("Scout", "Mage")}
    for name in seen:
        gm.player_rolls(name, seed=seed + len(name))
    assert gm.player_rolls("Samurai", real=3) == 3
    played = hands(gm.play())
    assert {name: played[name].throws for name in seen} == {name: each.throws for name, each in seen.items()}
    assert (played["Samurai"].successes, bool(played["Scout"].rerolls or played["Scout"].all_ones)) == (
        3,
        True,
    )
    assert gm.words(".log li")[0].endswith("Samurai rolled real dice.")


@pytest.mark.parametrize("seed", range(8))
def test_the_day_uses_a_heros_trail_study_and_survival(seed):
    gm, results = Gm(ALIEN), []
    while not all(has_rolled(gm, "Ranger")):
        results.append(gm.player_rolls("Ranger", seed=10 * seed + len(results)))
    dice = gm.play().last_day.dice
    assert [each.grade for each in (dice.guide, dice.study[0], dice.survival[0]) if each] == results
    assert gm.last_day.on_real_dice == ()


def test_a_students_survival_dice_follow_from_their_study():
    gm = Gm(ALIEN)
    gm.player_rolls("Marine", real="failure")
    gm.player_rolls("Medic", real="ordinary")
    assert [[each.call.die for each in gm.turns(name)] for name in ("Marine", "Medic", "Pilot")] == [
        ["study"],
        ["study", "check"],
        ["study"],
    ]
    gm.player_rolls("Medic", real="ordinary")
    day = gm.play().last_day
    assert (day.dice.survival[1], day.dice.survival[2].grade, day.on_real_dice) == (
        None,
        Grade.ORDINARY,
        (1, 2),
    )


def test_a_new_target_asks_again_and_the_old_one_brings_the_roll_back():
    gm = Gm(IN_THE_MOUNTAINS)
    gm.player_rolls("Scout", real=6)
    assert has_rolled(gm.set("Weather", "Extreme (+4)"), "Scout") == [False]
    assert hands(gm.play())["Scout"].throws
    assert has_rolled(gm.click("Undo").click("Undo"), "Scout") == [True]


def test_a_roll_stays_with_its_runner_through_a_rename_and_a_new_leader():
    gm = Gm()
    gm.player_rolls("Mage", real=2)
    gm.edit(enter(lenses.Field(lenses.member(2), "name"), "Wisp", "")).edit(roster.make_leader(1))
    assert hands(gm.play())["Wisp"].real_successes == 2


def test_a_roll_is_for_one_day_and_comes_back_with_it():
    gm = Gm()
    gm.player_rolls("Scout", real=6)
    assert has_rolled(gm.play(), "Scout") == [False]
    assert has_rolled(gm.click("Undo a day"), "Scout") == [True]
    assert has_rolled(gm.play().from_menu("Start over, as the party set out"), "Scout") == [False]


def test_what_the_gm_enters_counts_in_place_of_a_players_roll():
    gm = Gm()
    gm.player_rolls("Scout", real=6)
    (turn,) = gm.real_dice().set("Scout successes", 1).turns("Scout")
    assert (turn.rolled.real, turn.is_the_players, hands(gm.play())["Scout"].successes) == (1, False, 1)


def test_players_roll_again_for_a_camp_that_has_another_target():
    gm = Gm(IN_THE_MOUNTAINS)
    on_the_move = gm.turns("Scout")[0].call.pool.target
    gm.player_rolls("Scout", real=0)
    (turn,) = gm.click("Camp").turns("Scout")
    assert (turn.call.pool.target, turn.rolled, gm.scenario.campaign.days_played) == (
        on_the_move - 1,
        None,
        3,
    )
    assert gm.rows[0].endswith(f"vs {on_the_move - 1}")
    assert has_rolled(gm.click("Travel"), "Scout") == [True]
    gm.click("Camp").player_rolls("Scout", real=5)
    assert (hands(gm.click("Camp on day 4"))["Scout"].successes, gm.last_day.is_camp) == (5, True)
    assert gm.widget("Play day 5")


@pytest.mark.parametrize(
    ("game", "name", "real"), [("shadowrun", "Mage", 2), ("alternity", "Medic", "amazing")]
)
def test_a_camp_with_the_same_dice_is_played_at_once(game, name, real):
    gm = Gm(game=game)
    gm.player_rolls(name, real=real)
    assert (gm.click("Camp").last_day.is_camp, gm.last_day.on_real_dice) == (True, (2,))


def test_nobody_is_asked_until_the_weather_is_known():
    gm = Gm(TREK)
    assert gm.turns("Scout") == []
    assert has_rolled(gm.play(), "Scout") == [False]


def test_the_players_stay_on_their_game_and_route():
    gm = Gm()
    before = gm.turns("Scout")
    gm.edit(itinerary.add_route).set("Terrain", "Arctic (8)").edit(choose_game("alternity"))
    assert gm.edit(choose_game("shadowrun")).turns("Scout") == before
    assert gm.decide(route=1).turns("Scout") != before


def test_old_rolls_dont_pile_up(monkeypatch):
    def kept():
        return len(live.tables().get(gm.table_id).rolls)

    gm = Gm(game="alternity")
    for _ in range(3):
        gm.player_rolls("Ranger", real="failure")
        gm.play()
    assert kept() == 1
    monkeypatch.setattr(publishing, "MAX_OLD_ROLLS", 3)
    for con in range(3, 9):
        gm.set("CON", con).player_rolls("Ranger", real="failure")
        assert kept() <= 4
