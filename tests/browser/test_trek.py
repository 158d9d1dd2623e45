"""A trek played on a phone, and picked up next week."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from survival_core import link
from survival_core.scenario import START
from survival_core.scenario.examples import EXAMPLES
from tests.browser.harness import PHONE, address
from tests.scenarios import with_changes

RELEASED_SAVES = json.loads(
    Path(__file__).parents[1].joinpath("released_saves.json").read_text(encoding="utf-8")
)


@pytest.fixture
def gm(visit, url):
    return visit(url, PHONE, has_touch=True)


def saved(gm):
    """Each save's leader, oldest first."""
    gm.settle()
    stored = gm.page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes('/save/'))")
    saves = sorted((json.loads(text) for _, text in stored), key=lambda save: save["at"])
    return [link.decode(save["code"]).campaign.case.party[0].name for save in saves]


def open_menu(gm):
    gm.click(gm.page.locator(".st-key-campaigns button").first)


def follow(gm, anchor):
    with gm.page.expect_event("load"):
        gm.tap(anchor)
    expect(gm.answer).to_be_visible()
    gm.settle()


@pytest.mark.parametrize(
    ("game", "real"), [("Shadowrun 3", "Exposure dice"), ("Alternity", "Hero 1 fatigue gained")]
)
def test_a_trek_is_played_left_and_picked_up(gm, url, game, real):
    gm.click(game, "radio")
    gm.from_menu("Campaigns", "New campaign")
    gm.click("Expedition")
    gm.click("Play", "radio")
    spot = gm.spot(gm.button("Play the day"))
    for day in range(1, 5):
        expect(gm.answer).to_contain_text(f"Day {day} of 7")
        gm.page.touchscreen.tap(*spot)
        expect(gm.page.locator("#outcome")).to_contain_text(f"Day {day}, Forest")
        expect(gm.page.locator(".die").first).to_be_in_viewport()
        gm.page.wait_for_timeout(400)
    gm.unfold("Enter real dice")
    gm.start_typing(real, 2)
    gm.tap("Play the day")
    expect(gm.page.locator("#outcome")).to_contain_text(
        "Fatigue to Hero 1 2" if game == "Alternity" else "Exposure 2 less"
    )
    assert len(gm.copied("Copy the log").splitlines()) == 6
    gm.click("Undo a day")
    today = gm.answer.inner_text()

    gm.page.close()
    gm.new_tab(url)
    follow(gm, gm.page.get_by_role("link", name="Carry on with New campaign"))
    expect(gm.answer).to_have_text(today)
    gm.tap("Play the day")
    expect(gm.answer).to_contain_text("Day 6 of 7")
    assert len(saved(gm)) == 1


def test_four_runners_in_a_summer_desert_take_few_taps(gm):
    gm.from_menu("Campaigns", "New campaign")
    gm.page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
    gm.click("Party")
    for number in (2, 3, 4):
        gm.click("Add member")
        if number > 2:
            gm.choose("Food and water", "No food")
    expect(gm.page.locator(".figures")).to_be_in_viewport(ratio=1)
    expect(gm.page.locator(".st-key-party tbody tr").last).to_be_in_viewport()
    gm.click("Scene")
    gm.choose("Terrain", "Desert")
    gm.click("Bad season", "switch")
    case = link.load(gm.copied()).shadowrun.group()
    assert (len(case.party), case.test().hazard) == (4, "a desert summer without food or water")
    assert gm.page.evaluate("taps") == 14


def test_campaigns_are_named_opened_and_deleted(gm):
    for name in ("Ice road", "Salt run"):
        gm.from_menu("Campaigns", "New campaign")
        gm.type("Name", f"Of {name}")
        open_menu(gm)
        gm.type("Name of this campaign", name)
        gm.page.keyboard.press("Escape")
        gm.settle()
    assert saved(gm) == ["Of Ice road", "Of Salt run"]
    open_menu(gm)
    for action, left in (("Delete", ["Of Salt run"]), ("Restore", ["Of Ice road", "Of Salt run"])):
        gm.tap(f"{action} Ice road")
        assert saved(gm) == left
    follow(gm, gm.button("Open Ice road", "link"))
    expect(gm.answer).to_contain_text("Of Ice road is alone")


def test_nothing_that_is_opened_overwrites_a_save(gm, url):
    gm.type("Name", "Mine")
    gm.from_menu("Campaigns", EXAMPLES[1].title)
    for step in ("Undo", "Redo"):
        gm.click(step)
        assert saved(gm) == ["Mine"]
    gm.type("Name", "Example")
    assert saved(gm) == ["Mine", "Example"]

    gm.open(address(url, "", with_changes({("shadowrun", "case", "party", 0, "name"): "Theirs"})))
    gm.click("Terrains", "radio")
    assert saved(gm) == ["Mine", "Example"]
    gm.type("Body", 7)
    gm.page.go_back()
    assert saved(gm) == ["Mine", "Example", "Theirs"]
    gm.page.go_forward()
    gm.settle()

    gm.new_tab(gm.page.url)
    gm.type("Name", "Second tab")
    assert saved(gm) == ["Mine", "Example", "Theirs", "Second tab"]


@pytest.mark.parametrize(
    "breakage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', "
        "{get() { throw new DOMException('', 'SecurityError'); }})",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_it_works_and_says_so(gm, url, breakage):
    expect(gm.page.locator("#not-saving")).to_be_hidden()
    gm.context.add_init_script(breakage)
    gm.open(url)
    gm.type("Survival skill", 9)
    expect(gm.answer).to_contain_text("9d6")
    expect(gm.page.locator("#not-saving")).to_be_in_viewport()


@pytest.mark.parametrize("released", RELEASED_SAVES, ids=lambda released: released["what"])
def test_released_saves_open(gm, url, released):
    gm.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [released["key"], released["text"]])
    gm.open(url)
    follow(gm, gm.page.get_by_role("link", name="Carry on with"))
    expect(gm.answer).to_contain_text(released["opens on"])
    assert gm.scenario() != START
