"""A visit's history and answers, with no Streamlit session."""

import pytest

from survival_core import link
from survival_core.scenario import START, Page, lenses
from survival_core.scenario.edits import choose_game, enter, itinerary, open_view, roster
from survival_core.scenario.examples import EXAMPLES
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.visit.history import History, UndoEntry
from survival_core.ui.visit.version import Version
from survival_core.ui.visit.visit import Visit


@pytest.fixture
def visit():
    visit = Visit(PAGES)
    visit.follow(Page.GROUP, None)
    return visit


def labels(steps):
    return [step.label for step in steps]


def test_changes_of_every_kind_share_one_history(visit):
    for edit in (roster.remove(2), choose_game("alternity"), itinerary.add_leg(0), roster.pick(1)):
        visit.edit(edit)
    newest = visit.scenario
    assert labels(visit.history.undos) == ["Add a leg", "Remove Mage"]
    visit.undo()
    assert (visit.scenario.shadowrun, visit.scenario.alternity) == (newest.shadowrun, START.alternity)
    visit.undo()
    assert visit.scenario == link.decode(visit.address) == START
    visit.redo()
    visit.redo()
    assert visit.scenario == newest


def test_a_new_change_ends_redo_and_a_look_doesnt(visit):
    visit.edit(roster.remove(2))
    visit.undo()
    visit.edit(open_view(Page.GROUP, "roll"))
    visit.redo()
    assert (len(visit.scenario.campaign.case.party), visit.scenario.campaign.settings.tabs) == (
        3,
        {"group": "roll"},
    )
    visit.undo()
    visit.edit(roster.remove(0))
    assert not visit.history.redos


def test_a_jump_can_be_undone(visit):
    visit.edit(roster.remove(2))
    edited = visit.scenario
    visit.follow(Page.SINGLE, None)
    assert (visit.scenario, visit.address) == (START, None)
    visit.undo()
    assert visit.scenario == edited


def test_only_an_edit_makes_a_version(visit):
    opened = visit.version
    visit.go(Page.RULES)
    visit.edit(roster.pick(1))
    assert (visit.version, visit.change, list(visit.query)) == (opened, "", ["s"])
    visit.edit(roster.remove(2))
    edited = visit.version
    assert (edited.campaign, visit.change, visit.query["c"]) == (opened.campaign, "Remove Mage", str(edited))
    visit.undo()
    assert (visit.version.at > edited.at > 0, visit.change) == (True, "Undo: Remove Mage")


def test_an_example_is_another_campaign_and_undo_only_returns(visit):
    visit.edit(roster.remove(2))
    own = visit.scenario, visit.version
    visit.start(EXAMPLES[1].scenario, Page.GROUP, "Open an example")
    assert (visit.version.campaign != own[1].campaign, visit.change) == (True, "")
    visit.undo()
    assert (visit.scenario, visit.version, visit.change) == (*own, "")


def test_back_to_the_first_address_is_the_same_campaign_until_it_is_named(visit):
    campaign = visit.version.campaign
    visit.edit(roster.remove(2))
    visit.follow(Page.GROUP, None)
    visit.edit(enter(lenses.Field(lenses.SCENARIO, "name"), "Ice road", ""))
    assert visit.version.campaign == campaign
    visit.follow(Page.GROUP, None)
    assert visit.version.campaign != campaign


def test_adaptability_is_only_ever_about_alternity(visit):
    visit.edit(roster.remove(2))
    visit.follow(Page.ADAPTABILITY, visit.address)
    assert visit.scenario.game == "alternity"
    visit.undo()
    assert (visit.page, visit.scenario) == (Page.SINGLE, START)


def test_the_nearest_steps_are_kept_for_a_new_server():
    history = History(undos=[UndoEntry(str(n), "x" * 10, Version.new()) for n in range(5)])
    assert (labels(history.nearest(25).undos), labels(history.nearest(1).undos)) == (["0", "1"], ["0"])
