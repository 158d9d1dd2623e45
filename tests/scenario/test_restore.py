"""Restoring a pin brings back what was chosen, and leaves what has happened."""

import pytest

from survival_core import link, shadowrun
from survival_core.alternity import Grade
from survival_core.scenario import START, Page, lenses
from survival_core.scenario.edits import BlockedError, enter, pins, roster, rules, tracker, trek
from survival_core.scenario.edits.restore import in_words, restore
from survival_core.ui.page.sitemap import PAGES
from tests.test_play import TREK, play

ALTERNITY = START.but(game="alternity")
EVERYTHING = restore("route", 0)
ON_A_REEF = enter(lenses.Field(lenses.SCENE, "terrain"), "Reef", "")


def edited(scenario, *edits):
    for edit in edits:
        scenario = edit(scenario).scenario
    return link.decode(link.encode(scenario))


def change(index, name, value):
    return enter(lenses.Field(lenses.member(index), name), value, "")


def words(scenario, page=Page.EXPEDITION):
    return in_words(scenario.campaign, PAGES[page].restores, scenario.campaign.pins[0])


@pytest.mark.parametrize("page", [Page.ADAPTABILITY, Page.EXPEDITION, Page.BALANCE, Page.RULES])
def test_pin_and_restore_at_once_changes_nothing(page):
    pinned = edited(ALTERNITY, tracker.log_day(Grade.GOOD), change(1, "fatigue", 2), pins.pin)
    assert (edited(pinned, restore(PAGES[page].restores, 0)), words(pinned, page)) == (pinned, "")


def test_a_trek_goes_on_with_its_wounds_and_its_food():
    bare = roster.set_for_everyone("gear", "none", "No gear")
    later = play(edited(TREK, bare, pins.pin, roster.set_for_everyone("gear", "partial", "")), 5)
    assert any(member.stun for member in later.campaign.case.party)
    assert edited(later, EVERYTHING) == edited(later, bare)


def test_a_renamed_runner_keeps_their_wounds():
    hurt = edited(START, pins.pin, change(0, "name", "Ash"), change(0, "stun", 4), change(0, "skill", 9))
    scout = edited(hurt, EVERYTHING).campaign.case.party[0]
    assert (scout.name, scout.stun, scout.skill) == ("Ash", 4, 6)


def test_a_pin_from_the_middle_of_a_trek_brings_no_wounds_to_its_start():
    pinned = edited(play(TREK, 2, weather="fair", successes={0: 0}, exposure={0: 6}), pins.pin)
    assert edited(pinned, trek.start_over, roster.remove(1), EVERYTHING).campaign.case == TREK.campaign.case


def test_it_names_what_it_will_replace():
    newcomer = roster.add(shadowrun.Runner(skill=0))
    later = edited(
        START,
        *(pins.pin, change(0, "skill", 9), roster.remove(1), newcomer, newcomer, change(4, "stun", 1)),
        *(rules.set_value("terrain", "forest", 5), enter(lenses.Field(lenses.leg(0, 0), "days"), 9, "")),
        enter(lenses.Field(lenses.CASE, "rations"), 9, ""),
    )
    assert words(later) == (
        "Restore replaces the rules, the abilities and kit of Scout, Rations carried and the route; "
        "brings back Samurai; removes Runner 4."
    )
    names = [member.name for member in edited(later, EVERYTHING).campaign.case.party]
    assert names == ["Scout", "Samurai", "Mage", "Decker", "Runner 5"]


@pytest.mark.parametrize("page", [Page.RULES, Page.BALANCE])
def test_rules_and_balance_restore_the_rules_alone(page):
    later = edited(
        START, pins.pin, change(0, "skill", 9), enter(lenses.Field(lenses.leg(0, 0), "days"), 9, "")
    )
    house = edited(later, rules.set_value("terrain", "forest", 5))
    assert (edited(house, restore(PAGES[page].restores, 0)), words(house, page)) == (
        later,
        "Restore replaces the rules.",
    )


def test_adaptability_restores_only_its_hero():
    later = edited(ALTERNITY, pins.pin, change(0, "con", 15), change(1, "con", 15))
    assert [hero.con for hero in edited(later, restore("hero", 0)).campaign.case.party[:2]] == [
        11,
        15,
    ]


def test_the_standard_rules_are_the_standard_rules():
    house = edited(
        START, rules.add("terrain", "Reef", 8), rules.add("modifier", "Fog", 2), pins.pin_with_standard
    )
    assert edited(house, restore("rules", 0)).campaign.case.rules == shadowrun.Rules()


def test_restoring_rules_that_lack_the_scenes_terrain_asks_first():
    reef = edited(START, pins.pin, rules.add("terrain", "Reef", 8), ON_A_REEF)
    with pytest.raises(BlockedError, match="The scene uses the terrain “Reef”") as refusal:
        EVERYTHING(reef)
    assert edited(reef, refusal.value.way_round).campaign.case.rules == shadowrun.Rules()


def test_a_terrain_stays_while_somebody_has_study_in_it():
    studied = edited(
        ALTERNITY, pins.pin, rules.add("terrain", "Reef", 1), ON_A_REEF, tracker.log_day(Grade.GOOD)
    )
    house = edited(studied, rules.set_value("terrain", "forest", 5))
    assert edited(house, restore("rules", 0)) == studied
    assert words(house, Page.RULES).endswith("keeps Reef, which somebody has studied.")
