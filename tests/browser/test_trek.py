"""A trek played on a phone, and picked up next week."""

import pytest
from playwright.sync_api import expect

from survival_core import link
from tests.browser.harness import PHONE, address
from tests.scenarios import with_changes


@pytest.fixture
def gm(visit, url):
    return visit(url, PHONE, has_touch=True)


@pytest.mark.parametrize(
    ("game", "real"), [("Shadowrun 3", "Exposure dice"), ("Alternity", "Hero 1 fatigue gained")]
)
@pytest.mark.slow
def test_a_trek_is_played_left_and_picked_up(gm, url, game, real):
    gm.switch_game(game)
    gm.from_menu("Campaigns", "New campaign")
    gm.click("Expedition")
    gm.click("Play", "radio")
    for day in range(1, 5):
        expect(gm.sentence).to_contain_text(f"Day {day} of 7")
        gm.tap(gm.play_button)
        expect(gm.page.locator("#outcome")).to_contain_text(f"Day {day} · Forest")
        expect(gm.page.locator("#outcome")).to_be_in_viewport(ratio=1)
        gm.page.wait_for_timeout(400)
    gm.click("Real dice")
    gm.start_typing(real, 2)
    gm.tap(gm.play_button)
    expect(gm.page.locator("#outcome")).to_contain_text(
        "costs Hero 1 2 fatigue" if game == "Alternity" else "against exposure 2"
    )
    assert len(gm.copied("Copy the log").splitlines()) == 6
    gm.click("Undo a day")
    today = gm.sentence.text_content()

    gm.page.close()
    gm.new_tab(url)
    gm.follow(gm.page.get_by_role("link", name="Carry on with New campaign"))
    expect(gm.sentence).to_have_text(today)
    gm.tap(gm.play_button)
    expect(gm.sentence).to_contain_text("Day 6 of 7")
    assert len(gm.saves()) == 1


def test_four_runners_in_a_summer_desert_take_few_taps(gm):
    gm.from_menu("Campaigns", "New campaign")
    gm.page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++, true)")
    gm.click("Party")
    for number in (2, 3, 4):
        gm.click("Add member")
        if number > 2:
            gm.choose("Food and water", "No food")
    expect(gm.answer).to_be_in_viewport(ratio=1)
    expect(gm.member(4)).to_be_in_viewport()
    gm.click("Scene")
    gm.choose("Terrain", "Desert")
    gm.click("Bad season", "switch")
    case = link.load(gm.copied()).shadowrun.group()
    assert (len(case.party), case.test().hazard) == (4, "a desert summer without food or water")
    assert gm.page.evaluate("taps") == 14


@pytest.mark.slow
def test_all_of_thirty_are_on_the_roster_above_its_buttons(visit, url):
    party = [{"name": f"R{number}", "skill": 3} for number in range(30)]
    gm = visit(
        address(url, "group", with_changes({("shadowrun", "case", "party"): party})), PHONE, has_touch=True
    )
    gm.click(gm.member(30))
    expect(gm.member(30)).to_be_in_viewport(ratio=1)
    for button in ("Make leader", "Remove", "Add member"):
        gm.click(button)
    assert [each.name for each in gm.scenario().campaign.case.party[-2:]] == ["R28", "Runner 30"]


def test_no_field_is_small_enough_for_a_phone_to_zoom_in_on(gm):
    for page in ("Single check", "Expedition", "Rules"):
        gm.click(page)
        sizes = gm.page.locator("input").evaluate_all(
            "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
        )
        assert min(sizes) >= 16


@pytest.mark.slow
def test_real_dice_outlast_folding_another_view_and_a_reload(visit, url):
    gm = visit(address(url, "expedition"), PHONE, has_touch=True)
    gm.click("Play", "radio")
    gm.click("Real dice")
    gm.start_typing("Scout successes", 0)
    gm.start_typing("Exposure dice", 6)
    gm.click("Real dice")
    for view in ("Forecast", "Play"):
        gm.click(view, "radio")
    gm.open(gm.page.url)
    gm.tap(gm.play_button)
    expect(gm.page.locator("#outcome")).to_contain_text("No successes against exposure 9")


@pytest.mark.parametrize(
    ("game", "member", "track"), [("Shadowrun 3", "Runner 1", "Physical"), ("Alternity", "Hero 1", "Fatigue")]
)
@pytest.mark.slow
def test_a_trek_that_departs_from_the_plan(gm, game, member, track):
    def log():
        gm.settle()
        return gm.page.locator("#log-text").text_content().splitlines()[1:]

    gm.switch_game(game)
    gm.from_menu("Campaigns", "New campaign")
    gm.click("Expedition")
    gm.start_typing("Kilometres", 100)
    gm.click("Play", "radio")
    days = gm.scenario().campaign.routes[0].days
    expect(gm.sentence).to_contain_text(f"Day 1 of {days},")
    gm.tap(gm.play_button)
    gm.click("Camp")
    expect(gm.sentence).to_contain_text(f"Day 3 of {days + 1},")

    gm.click("Event…")
    unhurt = gm.scenario().campaign.case
    gm.start_typing(f"{member} takes {track}", 1)
    gm.tap("Food", "radio")
    gm.start_typing("Found", 12)
    gm.click("Change route", "radio")
    gm.click("Take a new route")
    expect(gm.sentence).to_contain_text(f"Route B. Day 3 of {days + 1},")
    first, camp, hurt, found, changed = log()
    assert (first[:6], camp[:14]) == ("Day 1,", "Day 2, a camp ")
    assert hurt == f"Before day 3: {member} takes 1 {track}."
    assert "12" in found
    assert changed == "Before day 3: The party changes route, to Route B."

    for left in (4, 3):
        gm.page.wait_for_timeout(400)  # Any sooner is a double tap.
        gm.click("Undo this")
        assert len(log()) == left
    gm.open(gm.page.url)
    assert log() == [first, camp, hurt]
    assert gm.scenario().campaign.case.party[0].harm[-1] == unhurt.party[0].harm[-1] + 1

    for day in range(3, days + 2):
        gm.page.wait_for_timeout(400)
        gm.click(gm.play_button)
        expect(gm.page.locator("#outcome")).to_contain_text(f"Day {day} · ")
    expect(gm.sentence).to_contain_text(f"is over after {days + 1} days")
