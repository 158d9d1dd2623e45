"""The designer's loop in a real browser, from a first visit to what is published."""

import io
import re
from itertools import pairwise

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from survival_core.scenario import START
from tests.browser.harness import DESK, PHONE, address
from tests.scenarios import with_changes

pytestmark = pytest.mark.slow

COUNT_CLICKS = (
    "window.clicks = 0; addEventListener('pointerup', (event) => (clicks += event.isTrusted), true)"
)
NAME = "[a](/bait) *b* | <i>@all www.c.d"


def tune_and_pin(designer):
    designer.click("Apply")
    expect(designer.sentence).to_contain_text("The target is met.")
    designer.click("Pin beside the standard rules")
    designer.click("Balance")
    expect(designer.page.locator(".legendtext").last).to_have_text("Standard rules")
    assert 0 < designer.page.evaluate("clicks") <= 12


def test_a_week_in_forest_takes_twelve_clicks(visit, url):
    designer = visit(url)
    designer.page.evaluate(COUNT_CLICKS)
    designer.click("Balance")
    designer.choose("Weather", "Fair")
    designer.choose("Gear", "No gear")
    cell = designer.page.locator(".chart").nth(1).locator(".heatmap-label").nth(2 * 13 + 4)
    cell.evaluate("cell => cell.scrollIntoView({block: 'center'})")
    cell.click(force=True)
    expect(designer.page.locator(".picked").last).to_have_text("Forest, Survival skill 4: 5.7%")
    designer.click(designer.page.get_by_role("button", name="Tune the rules to this cell").last)
    designer.type("Target 1 from, %", 75)
    expect(designer.page.locator(".st-key-views td").nth(3)).to_contain_text("75–85%")
    tune_and_pin(designer)


@pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])
def test_mastery_in_nine_to_eleven_days_takes_twelve_clicks(visit, url, size):
    designer = visit(url, size, has_touch=size is PHONE)
    designer.page.evaluate(COUNT_CLICKS)
    designer.switch_game("Alternity")
    designer.click("Balance")
    designer.choose("Show", "Average days to mastery")
    designer.click("Tune the rules to this cell")
    expect(designer.answer).to_contain_text("CON 11, Adaptability 3, Mountains")
    expect(designer.answer).to_be_in_viewport()
    designer.start_typing("Target 1 from", 9)
    designer.type("Target 1 to", 11)
    tune_and_pin(designer)


def test_a_chart_saves_with_its_words_as_text(visit, url):
    changes = {
        ("shadowrun", "case", "party", 0, "name"): NAME,
        ("shadowrun", "case", "rules", "terrain", "forest"): 3,
    }
    designer = visit(address(url, "", with_changes(changes)), color_scheme="dark")
    designer.page.evaluate(
        """() => {
            const { fillText } = CanvasRenderingContext2D.prototype;
            window.painted = [];
            CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
                painted.push(text);
                fillText.call(this, text, ...place);
            };
        }"""
    )
    designer.start_typing("Survival skill", 9)
    with designer.page.expect_download() as download:
        designer.export("Stun boxes taken", "PNG")
    words = " ".join(designer.page.evaluate("painted"))
    assert words.startswith("Stun boxes taken")
    for part in (
        f"{NAME} rolls 9d6",
        "Survival skill: 9",
        "Weather: Poor",
        "house rules (Terrain, Forest: 4 → 3)",
    ):
        assert part in words
    picture = Image.open(download.value.path()).convert("RGB")
    assert picture.getpixel((0, 0)) == (255, 255, 255)
    assert (0x56, 0xB4, 0xE9) in {colour for _, colour in picture.getcolors(1 << 20)}


def test_a_table_copies_as_markdown_with_names_as_text(visit, url):
    designer = visit(address(url, "group", with_changes({("shadowrun", "case", "party", 0, "name"): NAME})))
    designer.export("Each member", "Markdown")
    designer.page.keyboard.press("Escape")
    header, rule, first, *others, _, rules = designer.pasted().splitlines()
    assert (header, rule) == (
        "| Member | Unharmed | Average Stun | Stun if alone |",
        "| --- | ---: | ---: | ---: |",
    )
    assert first.startswith("| \\[a\\](/bait) \\*b\\* \\| \\<i\\>@\u2060all www\\.c.d | ")
    assert (len(others), rules) == (3, "Shadowrun 3, standard rules.")


def printed(visitor, paper="A4"):
    pages = PdfReader(io.BytesIO(visitor.page.pdf(format=paper))).pages
    return [re.sub(r"\s", "", page.extract_text()) for page in pages]


@pytest.mark.parametrize("added", [2, 30])
@pytest.mark.parametrize("game", ["shadowrun", "alternity"])
def test_the_rules_print_as_a_one_page_screen(visit, url, game, added):
    rules = {
        "terrain": {"arctic": 7},
        "added_terrains": {f"The long, wide and windy Wastelands {n}": 3 for n in range(added)},
    }
    scenario = with_changes(
        {("game",): game, (game, "case", "rules"): rules, (game, "settings", "tabs", "rules"): "rulings"}
    )
    gm = visit(address(url, "rules", scenario), PHONE if added > 2 else DESK)
    for paper in ("A4", "Letter"):
        (page,) = printed(gm, paper)
        assert re.search(r"7\(was\+?[48]\)[\d.]+%", page)
        assert "partyof4" in page
        assert "Undo" not in page


@pytest.mark.parametrize("path", ["", "group", "adaptability", "expedition", "balance"])
def test_a_page_prints_whole_and_with_no_controls(visit, url, path):
    reader = visit(address(url, path, START))
    expect(reader.page.locator(".main-svg").first).to_be_visible()
    text = "".join(printed(reader))
    shown = reader.page.locator("#answer, .xtitle, .st-key-views td:visible").all_text_contents()
    assert [words for words in shown if re.sub(r"\s", "", words) not in text] == []
    assert not re.search("Undo|Campaigns|Export|Howthisworks|Wantedsafety,%\\d|Othermodifier0", text)
    reader.page.set_viewport_size({"width": 700, "height": 900})
    reader.page.emulate_media(media="print")
    edges = reader.page.locator(".main-svg, table").evaluate_all(
        "all => all.map((each) => each.getBoundingClientRect().right)"
    )
    assert 0 < max(edges) <= 700


@pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])
def test_a_finding_is_fixed_and_written_up_in_six_clicks(visit, url, size):
    designer = visit(url, size, has_touch=size is PHONE)
    designer.page.evaluate(COUNT_CLICKS)
    designer.click("Test the rules")
    findings = designer.page.locator(".findings button")
    expect(findings).to_have_count(3)
    expect(findings.last).to_be_in_viewport(ratio=1)
    expect(designer.page.locator(".chart").first).to_be_in_viewport(ratio=0.4)
    designer.click(findings.last)
    designer.click("Apply")
    designer.click("Write it up")
    designer.click("Copy the post")
    post = designer.pasted()
    assert 0 < designer.page.evaluate("clicks") <= 6
    assert "### TN 7 is no harder than TN 6 (cured)" in post
    assert "| A success at TN 7 | 66.5% | 59.2% |" in post
    reader = visit(re.search(r"\]\((.*)\)$", post)[1])
    expect(reader.sentence).to_contain_text("Cured: TN 7 is no harder than TN 6.")

    with designer.page.expect_download() as saved:
        designer.click("Save the pictures")
    assert Image.open(saved.value.path()).width > 2000
    (sheet,) = PdfReader(io.BytesIO(designer.page.pdf())).pages
    printed = "".join(sheet.extract_text().split())
    assert ("66.5%59.2%" in printed, "Copythepost" in printed) == (True, False)


def test_a_name_stays_text_in_the_post(visit, url):
    changes = {
        ("shadowrun", "case", "rules", "modifiers"): {NAME: 0},
        ("shadowrun", "settings", "tabs", "rules"): "post",
    }
    designer = visit(address(url, "rules", with_changes(changes)))
    designer.click("Copy the post")
    assert (
        "### \\[a\\](/bait) \\*b\\* \\| \\<i\\>@\u2060all www\\.c.d never matters (new)" in designer.pasted()
    )


def test_bracketed_figures_stay_within_their_cells(visit, url):
    settings = {"metric": "days_to_mastery", "columns": "adaptability_rank", "side": "difference"}
    changes = {
        ("alternity", "case", "rules", "failure_limit"): True,
        ("alternity", "settings", "balance"): settings,
    }
    designer = visit(address(url, "balance", with_changes({("game",): "alternity", **changes})))
    cells = designer.page.locator(".heatmap-label")
    expect(cells).to_have_count(130)
    boxes = [cells.nth(column).bounding_box() for column in range(13)]
    assert all(a["x"] + a["width"] < b["x"] for a, b in pairwise(boxes))
