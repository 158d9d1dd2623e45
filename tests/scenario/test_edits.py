import pytest

from survival_core import shadowrun
from survival_core.alternity import Grade
from survival_core.common.model import InputError
from survival_core.scenario import START, Scenario, lenses
from survival_core.scenario.edits import enter, itinerary, roster, rules, stun, tracker
from survival_core.scenario.edits.balance import settle_axes
from survival_core.scenario.throws import Occasion
from tests.scenarios import with_changes

ALTERNITY = START.but(game="alternity")


def names(scenario):
    return [member.name for member in scenario.campaign.case.party]


@pytest.mark.parametrize(
    ("edit", "label", "party", "picked"),
    [
        (roster.remove(2), "Remove Mage", ["Scout", "Samurai", "Decker"], 1),
        (roster.make_leader(2), "Make Mage leader", ["Mage", "Scout", "Samurai", "Decker"], 0),
        (
            enter(lenses.Field(lenses.member(1), "name"), "Ash", "Name"),
            "Name (Samurai)",
            ["Scout", "Ash", "Mage", "Decker"],
            0,
        ),
    ],
)
def test_roster_edits_and_their_labels(edit, label, party, picked):
    edited = edit(START)
    assert (edited.label, names(edited.scenario), edited.scenario.campaign.picked) == (label, party, picked)
    assert edited.scenario.alternity == START.alternity


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (enter(lenses.Field(lenses.member(4), "body"), 5, ""), "no member 5"),
        (enter(lenses.Field(lenses.member(-1), "body"), 5, ""), "no member 0"),
        (enter(lenses.Field(lenses.leg(0, 3), "days"), 5, ""), "no leg 4"),
        (enter(lenses.Field(lenses.leg(1, 0), "days"), 5, ""), "no route 2"),
        (enter(lenses.Field(lenses.SCENE, "wether"), "fair", ""), "wether"),
        (roster.remove(4), "no member 5"),
        (roster.make_leader(9), "no member 10"),
        (roster.pick(4), "no member 5"),
        (stun.rest(Occasion("single", 8)), "no longer in the party"),
        (itinerary.move_leg(0, 0, -1), "no leg 0"),
        (itinerary.remove_leg(0, 3), "no leg 4"),
        (itinerary.remove_route(1), "no route 2"),
        (rules.set_value("terrain", "moon", 3), "no row “moon”"),
        (rules.remove("terrain", "Reef"), "no terrain “Reef”"),
    ],
)
def test_an_edit_to_a_place_that_doesnt_exist_is_an_error(edit, message):
    with pytest.raises(InputError, match=message):
        edit(START)


def test_nobody_takes_the_id_of_somebody_who_has_left():
    replaced = roster.add(shadowrun.Runner(skill=0))(roster.remove(3)(START).scenario).scenario
    assert [member.id for member in replaced.campaign.case.party] == [1, 2, 3, 5]


def test_logging_a_day_makes_the_world_alien():
    logged = tracker.log_day(Grade.GOOD)(ALTERNITY).scenario
    assert logged.alternity.case.scene.world == "alien"
    assert logged.alternity.single().check().step == 7
    assert tracker.unlog_day(logged).scenario.alternity.case.party == START.alternity.case.party


def test_an_axis_that_comes_to_clash_is_moved_in_the_scenario_too():
    clashing = with_changes({("shadowrun", "settings", "balance", "columns"): "terrain"})
    assert settle_axes(clashing).scenario.campaign.settings.balance.rows == "skill"


def test_a_file_for_the_other_game_switches_to_it():
    house = shadowrun.Rules(terrain={"arctic": 7})
    loaded = rules.load({"shadowrun": house})(ALTERNITY).scenario
    assert (loaded.game, loaded.shadowrun.case.rules) == ("shadowrun", house)


def test_a_game_that_a_link_doesnt_name_opens_on_its_sample():
    assert Scenario(game="shadowrun", shadowrun=START.shadowrun).alternity == START.alternity
