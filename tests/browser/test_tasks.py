"""Whole tasks, as a GM and a designer would do them."""

import csv

import pytest
from playwright.sync_api import expect

from survival_core.scenario import START
from survival_core.ui.page.sitemap import PAGES
from tests.browser.harness import PHONE, address
from tests.scenarios import with_changes


@pytest.mark.slow
def test_a_route_for_five_is_built_compared_and_reopened_on_a_phone(visit, url):
    one_leg = with_changes(
        {("shadowrun", "routes", 0, "legs"): [{"days": 2, "scene": {"terrain": "forest"}}]}
    )
    gm = visit(address(url, "expedition", one_leg), PHONE, has_touch=True)
    gm.click("Add member")
    gm.type("Name", "Rigger")
    for terrain, days in (("Swamp", 3), ("Tundra", 4)):
        gm.click("Add leg")
        gm.choose("Terrain", terrain)
        gm.type("Days", days)
    expect(gm.sentence).to_contain_text("9 days (2 in Forest, 3 in Swamp and 4 in Tundra)")
    expect(gm.sentence).to_contain_text("all 5 are")
    expect(gm.answer).to_be_in_viewport()

    gm.click("Compare a second route")
    gm.type("Route name", "Ice road")
    gm.choose("Terrain", "Arctic")
    expect(gm.sentence).to_contain_text("“Over the pass” (9 days) is safer than “Ice road”")
    player = visit(gm.copied())
    expect(player.sentence).to_have_text(gm.sentence.text_content())
    assert player.scenario().shadowrun.routes == gm.scenario().shadowrun.routes


@pytest.mark.slow
def test_legs_are_edited_in_their_table(visit, url):
    gm = visit(url + "expedition")
    gm.unfold("The legs as a table")
    grid = gm.page.get_by_test_id("stDataFrame")

    def enter(row, *keys):
        grid.evaluate("grid => grid.scrollIntoView({block: 'center'})")
        box = grid.bounding_box()
        gm.page.mouse.click(box["x"] + 20, box["y"] + 52 + 35 * row)
        for key in ("ArrowRight",) * 3 + keys:
            gm.page.wait_for_timeout(250)
            gm.page.keyboard.press(key)
        gm.page.wait_for_timeout(400)  # A table sends its edit a moment late.
        gm.settle()
        return [leg.days for leg in gm.scenario().shadowrun.routes[0].legs]

    assert enter(0, "5", "Enter") == [5, 3, 2]
    assert enter(1, "6", "Enter") == [5, 6, 2]
    expect(gm.field("Days")).to_have_count(0)
    gm.unfold("The legs as a table")
    expect(gm.field("Days")).to_have_value("5")
    gm.type("Days", 1)
    gm.unfold("The legs as a table")
    assert enter(2, "7", "Enter") == [1, 6, 7]
    assert enter(0, "2", ".", "5", "Enter") == [1, 6, 7]
    expect(gm.alert).to_contain_text("Leg 1 of Over the pass, Days: must be a whole number")
    assert enter(1, "Delete") == [1, 6, 7]
    expect(gm.alert).to_contain_text("Leg 2 of Over the pass, Days: can't be blank")


@pytest.mark.slow
def test_house_rules_are_compared_and_shared(visit, url):
    designer = visit(url + "rules")
    designer.type("Arctic", 7)
    designer.field("New name").fill("=Glow zone")
    designer.click("Add")
    designer.click("Balance")
    designer.choose("Rules shown", "Difference")
    expect(designer.sentence).to_contain_text("the largest change that the house rules make is at “Arctic")

    colleague = visit(designer.copied())
    expect(colleague.sentence).to_have_text(designer.sentence.text_content())
    expect(colleague.page.locator(".ytick").last).to_have_text("=Glow zone")
    assert (
        len({each.page.locator(".heatmaplayer").first.text_content() for each in (designer, colleague)}) == 1
    )

    with colleague.page.expect_download() as download:
        colleague.export("Chance of a success", "CSV")
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, quoting=csv.QUOTE_NONNUMERIC))
    changes = "Terrain, Arctic: 8 → 7; New terrain =Glow zone: 2"
    rules = f"Shadowrun 3 with house rules ({changes}), less the standard rules"
    assert rows[2] == ["Arctic", 1, pytest.approx(1 / 6 - 5 / 36), rules]
    assert rows[-1][0] == "'=Glow zone"


@pytest.mark.slow
def test_a_clicked_cell_opens_in_a_new_tab(visit, url):
    designer = visit(url + "balance")
    cell = designer.page.locator(".heatmap-label").nth(13 + 4)
    cell.click(force=True)
    expect(designer.answer).to_contain_text("Desert, Survival skill 4")
    designer.settle()
    with designer.context.expect_page() as opened:
        designer.page.get_by_role("link", name="Open in Single check").click()
    expect(opened.value.locator("#sentence")).to_contain_text("4d6 against 6")
    expect(opened.value.locator("#figure")).to_have_text(designer.page.locator("#figure").inner_text())


def test_a_day_is_rolled_and_applied_from_the_keyboard(visit, url):
    gm = visit(address(url, "", with_changes({("shadowrun", "case", "scene", "other"): 10})))
    for role, name in (("radio", "Roll it"), ("button", "Roll the dice")):
        gm.page.get_by_role(role, name=name).press("Space")
        gm.settle()
    expect(gm.page.locator(".die")).to_have_count(7)
    outcome = gm.page.locator("#outcome").inner_text()
    gm.page.get_by_role("button", name="Apply the Stun").press("Enter")
    gm.settle()
    stun = gm.scenario().shadowrun.case.party[0].stun
    assert (f"Scout takes {stun} Stun" if stun else "Nobody is harmed") in outcome
    expect(gm.field("Stun")).to_have_value(str(stun))


@pytest.mark.parametrize("game", ["shadowrun", "alternity"])
def test_every_page_fits_a_phone_and_labels_its_controls(visit, url, game):
    gm = visit(address(url, "", START.but(game=game)), PHONE, color_scheme="dark")
    for page in [each for each in PAGES.values() if each.only_in in (None, game)]:
        gm.click(page.title)
        expect(gm.page).to_have_title(f"{page.title} · Survival Odds")
        expect(gm.answer).to_be_in_viewport(ratio=1)
        tabs = gm.page.get_by_role("radiogroup", name="View").bounding_box()
        assert tabs["y"] + tabs["height"] < gm.button("Undo").bounding_box()["y"]
        assert gm.page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
        for role in ("button", "textbox", "spinbutton", "combobox", "switch", "radio", "link"):
            assert (
                gm.page.get_by_role(role, name="", exact=True).evaluate_all(
                    "all => all.map(e => e.outerHTML)"
                )
                == []
            )
