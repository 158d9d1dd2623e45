"""The planner in a real browser."""

import pytest
from playwright.sync_api import expect

from benchmarks.limits import EIGHT, year
from tests.browser.harness import PHONE, address
from tests.scenarios import with_changes


def test_a_plan_is_applied_and_undone_on_a_phone(visit, url):
    gm = visit(url + "expedition", PHONE, has_touch=True)
    before = gm.sentence.text_content()
    gm.click("Plan", "radio")
    gm.start_typing("Wanted chance, %", 75)
    gm.tap(gm.page.locator("#verdict"))
    expect(gm.page.locator("#verdict")).to_contain_text("raises the chance to 75%")
    chance = gm.page.locator(".plan strong").first.inner_text()
    gm.double_tap("Apply")
    expect(gm.sentence).to_contain_text(chance)
    expect(gm.page.locator("#verdict")).to_contain_text("You already have")
    gm.click("Undo")
    expect(gm.sentence).to_have_text(before)
    expect(gm.field("Wanted chance, %")).to_have_value("75")
    assert gm.page.evaluate("document.querySelector('[data-testid=stMain]').scrollWidth") <= PHONE["width"]


@pytest.mark.slow
def test_a_long_search_follows_the_answer_and_gives_way_to_an_edit(visit, url):
    legs = [leg | {"days": 6} for leg in year("arctic")[0]["legs"][:10]]
    slow = {
        ("shadowrun", "case", "party"): [runner | {"skill": 12} for runner in EIGHT],
        ("shadowrun", "routes"): [{"legs": legs}],
        ("shadowrun", "settings", "plan", "ruled_out"): [],
    }
    gm = visit(address(url, "expedition", with_changes(slow)))
    searching = gm.page.get_by_text("Looking for plans")
    gm.tap("Plan", "radio")
    expect(searching).to_be_visible()
    assert gm.answer.count() == 1
    gm.tap("Forecast", "radio")
    expect(gm.page.get_by_role("heading", name="nobody has collapsed yet")).to_be_visible()
    gm.tap("Plan", "radio")
    expect(searching).to_be_visible()  # It starts again, so it hadn't finished.
