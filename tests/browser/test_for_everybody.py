"""Screen readers, keyboards, small phones and long names."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from survival_core.scenario import GAMES, START
from survival_core.ui.page.sitemap import PAGES
from tests.browser.harness import DESK, PHONE, address
from tests.scenarios import with_changes
from tests.test_play import TREK, play

SMALL_PHONE = {"width": 320, "height": 640}

# Whatever sticks out of the window or is clipped, unless it scrolls or is meant to be shortened.
CUT_OFF = """() => [...document.querySelectorAll('.stApp :is(.so *, button, button p, label p)')]
    .filter((each) => each.checkVisibility({visibilityProperty: true, opacityProperty: true}))
    .filter((each) => !each.closest('.scroll > *, .brand button, [class*=st-key-step-], .today, .leg i'))
    .filter((each) => {
        const {left, right} = each.getBoundingClientRect();
        const card = each.parentElement.closest('.card');
        const box = card?.getBoundingClientRect() ?? {left: 0, right: innerWidth};
        const isClipped = !each.matches('.scroll') && each.scrollWidth > (each.clientWidth || Infinity) + 2;
        return left < box.left - 1 || right > box.right + 1 || isClipped;
    })
    .map((each) => each.outerHTML.slice(0, 160))"""


def every_screen(gm, game):
    """Each view of each page, and on a phone each pane."""
    for page in [each for each in PAGES.values() if each.only_in in (None, game)]:
        gm.click(page.title)
        for tab in gm.page.get_by_role("radiogroup", name="View").get_by_role("radio").all():
            gm.click(tab)
            yield f"{page.title}, {tab.text_content()}"
        for pane in gm.page.locator(".panes button:visible").all()[1:]:
            gm.click(pane)
            yield f"{page.title}, {pane.text_content()}"


def serious(gm):
    found = Axe().run(gm.page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        (each["id"], node["html"][:200], node["failureSummary"][:250])
        for each in found
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"]
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "size"), [("light", DESK), ("dark", PHONE)], ids=["light", "dark"])
@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_serious(visit, url, game, theme, size):
    gm = visit(url, size, color_scheme=theme)
    assert serious(gm) == []
    house = with_changes({("game",): game, (game, "case", "rules", "terrain", "arctic"): 7}, TREK)
    gm.open(address(url, "", play(house, 2)))
    for menu in ("Campaigns", "Games", "Share", "How"):
        gm.open_menu(menu)
        assert serious(gm) == [], menu
        gm.page.keyboard.press("Escape")
    for screen in every_screen(gm, game):
        gm.page.wait_for_timeout(300)  # Colours fade in.
        assert serious(gm) == [], screen


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_cut_off_on_a_small_phone_by_long_names(visit, url, game):
    name = "W" * 40
    changes = {
        ("game",): game,
        (game, "case", "party", 0, "name"): name,
        (game, "routes", 0, "name"): name,
        (game, "case", "rules", "added_terrains"): {name: 3},
        (game, "routes", 0, "legs", 1, "scene", "terrain"): name,
    }
    gm = visit(address(url, "", play(with_changes(changes, TREK), 2)), SMALL_PHONE, has_touch=True)
    for screen in every_screen(gm, game):
        assert gm.page.evaluate(CUT_OFF) == [], screen


def test_the_answer_and_each_day_are_announced_from_one_region(visit, url):
    gm = visit(url + "expedition")
    region = gm.page.locator("#announcer").element_handle()
    assert "52.9% Toss-up" in region.text_content()
    gm.click("Play", "radio")
    gm.click(gm.play_button)
    assert "Day 1 · Forest" in region.text_content()
    gm.click("Group test")
    assert region.evaluate("region => region.isConnected && region.role") == "status"
    assert gm.answer.text_content() in region.text_content()


def test_the_focus_survives_a_change_of_page_member_or_leader(visit, url):
    def press(control):
        control.press("Enter")
        gm.settle()

    gm = visit(url)
    press(gm.button("Group test"))
    expect(gm.page.locator("[aria-current=page]")).to_have_text("Group test")
    expect(gm.button("Group test")).to_be_focused()
    mage = gm.page.get_by_role("group", name="Member to edit").get_by_role("button", name="Mage")
    press(mage)
    expect(mage).to_have_attribute("aria-pressed", "true")
    expect(mage).to_be_focused()
    press(gm.button("Make leader"))
    gm.page.keyboard.press("Tab")
    expect(gm.button("Remove")).to_be_focused()


@pytest.mark.parametrize("game", GAMES)
def test_the_board_fits_a_phone_for_four(visit, url, game):
    gm = visit(address(url, "expedition", START.but(game=game)), PHONE, has_touch=True)
    gm.click("Play", "radio")
    gm.open(address(url, "expedition", play(gm.scenario(), 4, seed=2)))
    last_day, bar = (gm.page.locator(each).bounding_box() for each in ("#outcome", ".panes"))
    assert last_day["y"] + last_day["height"] <= bar["y"]


def test_a_tapped_leg_opens_for_editing(visit, url):
    gm = visit(url + "expedition", PHONE, has_touch=True)
    gm.click(gm.leg(2))
    expect(gm.field("Terrain")).to_have_value("High mountains (6)")
    expect(gm.field("Terrain")).to_be_in_viewport()


def test_at_a_desk_the_result_stays_in_view_while_the_party_is_edited(visit, url):
    gm = visit(url + "expedition")
    gm.type("Physical", 3)
    for part in (gm.answer, gm.leg(1), gm.page.locator(".chart")):
        expect(part).to_be_in_viewport(ratio=1)


def test_only_a_newcomer_is_welcomed_and_each_way_leads_in(visit, url):
    gm = visit(url, PHONE, has_touch=True)
    expect(gm.answer).to_be_in_viewport(ratio=1)
    for way, there in (
        ("Roll a check", "Roll the dice"),
        ("Plan a journey", "Forecast"),
        ("Test the rules", "Compare"),
    ):
        gm.click(way)
        expect(gm.page.get_by_text(there, exact=True)).to_be_in_viewport()
        gm.open(url)
    gm.tap(gm.page.get_by_text("Or open an example"))
    gm.click(gm.page.locator(".welcome").get_by_role("button", name="refugees"))
    gm.type("Days", 4)
    gm.open(url)
    expect(gm.page.locator(".welcome")).to_be_hidden()


@pytest.mark.slow
def test_the_theme_is_chosen_from_our_menu(visit, url):
    gm = visit(url, PHONE, has_touch=True)
    gm.from_menu("Campaigns", "Light or dark theme…")
    gm.page.get_by_role("menuitemradio", name="Dark").tap()
    expect(gm.page.locator(".stApp")).to_have_css("color-scheme", "dark")
