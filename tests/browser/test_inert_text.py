"""Users' text arrives in other people's links, so it must stay text."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from survival_core.ui.page.sitemap import PAGES
from tests.browser.harness import address
from tests.scenarios import with_changes
from tests.test_play import play

# Every address here is on the app's own server, so a fault can't send a request anywhere else.
NAME, ROUTE = "![x](/bait) [y](/bait) **z**", '<a href="/bait">a</a><img src=/bait>'
TERRAIN, MODIFIER = "<a href=/bait>t</a> ![x](/bait)", "http://127.0.0.1/bait ![x](/bait)"
LIVE = "a[href*=bait], a[*|href*=bait], img[src*=bait]"


def test_a_copied_log_has_no_live_markdown(visit, url):
    scenario = play(
        with_changes({("shadowrun", "case", "party", 0, "name"): NAME}), exposure={0: 4}, successes={0: 0}
    )
    gm = visit(address(url, "expedition", scenario))
    gm.click("Play", "radio")
    gm.click("Copy the log")
    assert r"!\[x\](/bait) \[y\](/bait) \*\*z\*\*" in gm.pasted()


@pytest.mark.parametrize("game", ["shadowrun", "alternity"])
@pytest.mark.slow
def test_names_stay_text_on_every_tab(visit, url, game):
    scene = {"terrain": TERRAIN, "modifiers": [MODIFIER]}
    legs = [{"days": 4, "scene": scene}]
    scenario = with_changes(
        {
            ("game",): game,
            (game, "case", "rules"): {"added_terrains": {TERRAIN: 1}, "modifiers": {MODIFIER: 1}},
            (game, "case", "party", 0, "name"): NAME,
            (game, "case", "party", 1, "name"): ROUTE,
            (game, "case", "scene"): scene,
            (game, "routes"): [{"name": ROUTE, "legs": legs}, {"name": NAME, "legs": legs}],
            (game, "settings", "modifier"): f"modifier:{MODIFIER}",
            (game, "settings", "balance"): {"columns": f"modifier:{MODIFIER}", "style": "lines"},
        }
    )
    reader = visit(address(url, "", scenario))
    reader.type("Name", f"{NAME}!")
    expect(reader.sentence).to_contain_text(NAME)
    expect(reader.page.locator("#undo")).to_contain_text(NAME)
    for page in PAGES.values():
        if page.only_in not in (None, game):
            continue
        reader.click(page.title)
        tabs = reader.page.get_by_role("radiogroup", name="View").get_by_role("radio")
        assert tabs.count() > 1
        for tab in tabs.all():
            tab.click()
            reader.settle()
            for control in reader.page.locator(
                ".chart-foot summary, [class*=st-key-detail--] button, button:has-text('Roll the dice'), "
                "button:has-text('Play day')"
            ).all():
                if control.is_visible():
                    control.click()
                    reader.settle()
            expect(reader.page.locator(LIVE)).to_have_count(0)
            expect(reader.alert).to_have_count(0)

    reader.open_menu()
    reader.type("Name of this campaign", ROUTE)
    expect(reader.page.locator("#saves")).to_contain_text(ROUTE)
    expect(reader.page.locator(LIVE)).to_have_count(0)
    reader.page.keyboard.press("Escape")
    reader.click("Rules")
    reader.click("Remove")
    expect(reader.alert).to_contain_text(TERRAIN)
    file = {
        "name": "![x](bait) [y](bait).toml",
        "mimeType": "text/plain",
        "buffer": f"'{ROUTE}' = 1".encode(),
    }
    reader.page.locator("input[type=file]").set_input_files(file)
    expect(reader.alert).to_contain_text(ROUTE)
    expect(reader.page.locator(LIVE)).to_have_count(0)
    assert reader.hosts() == {urlsplit(url).netloc}
    assert not [request for request in reader.requests if urlsplit(request).path.endswith("bait")]
