"""What a link gives before, or without, the live page."""

import gzip
import http.client
import io
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from PIL import Image
from playwright.sync_api import expect

from survival_core.scenario import START
from survival_core.server.static import FILES
from survival_core.ui.frame.draw.plot import LIBRARY
from survival_core.ui.page.sitemap import PAGES
from tests.browser.harness import DESK, PHONE, address
from tests.browser.relay import Relay
from tests.scenarios import with_changes

HOUSE = with_changes({("shadowrun", "case", "rules", "terrain"): {"forest": 3, "arctic": 2, "desert": 1}})
ENDLESS = with_changes({("shadowrun", "case", "party", 0, "skill"): 14})
PARTS = ".masthead, .welcome, .answer, .small-print, .leg, :is(.picture, .st-key-picture) .party"
PLACES = "all => all.map((each) => each.getBoundingClientRect()).flatMap(({x, y, height}) => [x, y, height])"


def fetch(address, method="GET", **headers):
    parts = urlsplit(address)
    connection = http.client.HTTPConnection(parts.netloc, timeout=20)
    connection.request(
        method,
        address.removeprefix(f"http://{parts.netloc}"),
        headers={k.replace("_", "-"): v for k, v in headers.items()},
    )
    with connection.getresponse() as response:
        return response, response.read()


def sent(address):
    soup = BeautifulSoup(fetch(address)[1], "html.parser")
    return soup, soup.select_one('meta[property="og:description"]')["content"]


@pytest.mark.parametrize(
    "size", [DESK, PHONE, {"width": 900, "height": 700}], ids=["desk", "phone", "tablet"]
)
@pytest.mark.parametrize(
    ("page", "scenario"),
    [*((page, START) for page in PAGES), ("expedition", HOUSE), ("single", None)],
    ids=lambda each: each if isinstance(each, str) else "",
)
@pytest.mark.slow
def test_the_live_page_takes_the_previews_place(browser, visit, url, page, scenario, size):
    where, parts = address(url, PAGES[page].path, scenario), PARTS
    with browser.new_context(viewport=size) as context:
        early = context.new_page()
        early.route("**/static/js/*", lambda request: request.abort())
        early.goto(where)
        early.evaluate("document.fonts.ready")
        words, indexes = early.locator(parts).all_text_contents(), early.locator(parts).evaluate_all(PLACES)
        title, description = (
            early.title(),
            early.locator('[property="og:description"]').get_attribute("content"),
        )
    live = visit(where, size)
    assert live.page.locator("#preview").count() == 0
    assert (title, description) == (live.page.title(), live.page.locator("#answer-text").text_content())
    assert words == live.page.locator(parts).all_text_contents()
    assert indexes == pytest.approx(live.page.locator(parts).evaluate_all(PLACES), abs=1)
    assert [name for name in live.requests if "woff" in name and "SourceSansVF-Upright" not in name] == []


@pytest.mark.slow
def test_nothing_moves_or_goes_blank_on_a_slow_connection(browser, url):
    watch = """window.places = new Set();
    (function look() {
        const answer = document.querySelector('#preview .answer') ?? document.querySelector('.answer');
        const links = document.querySelector('.masthead nav');
        const depth = Math.round(answer?.getBoundingClientRect().y);
        if (answer || places.size) places.add(`${depth} ${Boolean(links)}`);
        requestAnimationFrame(look);
    })();"""
    with Relay(url, 0.075, 600_000) as slow, browser.new_context(viewport=DESK) as context:
        context.add_init_script(watch)
        page = context.new_page()
        page.goto(slow.url + "adaptability")
        expect(page.locator(".main-svg").first).to_be_visible(timeout=60_000)
        (only,) = page.evaluate("[...places]")
        assert only.endswith("true")


@pytest.mark.slow
def test_a_first_visitor_in_the_queue_can_edit(browser, faulty_url):
    with browser.new_context(viewport=DESK) as context:
        pages = [context.new_page() for _ in range(2)]
        for page in pages:
            page.goto(address(faulty_url, "expedition", ENDLESS))
            expect(page.locator(".stProgress")).to_be_visible()
        expect(page.get_by_text("Waiting for a turn: number 1")).to_be_visible()
        page.get_by_role("button", name="Group test").click()
        expect(page.locator("#sentence")).to_contain_text("leads a party of 4")
        expect(pages[0].locator(".stProgress")).to_be_visible()


def test_it_reads_with_javascript_off(browser, url):
    with browser.new_context(java_script_enabled=False, viewport=PHONE) as context:
        page = context.new_page()
        page.goto(address(url, "", HOUSE))
        expect(page.locator(".party")).to_contain_text("6d6 vs 3")
        page.get_by_role("link", name="Group test").click()
        expect(page.get_by_text("all four end the day unharmed")).to_be_visible()
        expect(page.get_by_text("Loading the charts")).to_be_hidden()


@pytest.mark.slow
def test_a_damaged_link_gets_its_message(visit, url):
    soup, description = sent(address(url, "group", START)[:-9])
    assert description.startswith("This link is cut off")
    assert soup.select_one("#preview [role=alert]").text == description
    reader = visit(address(url, "group", START)[:-9])
    expect(reader.page.locator("#preview")).to_have_count(0)
    expect(reader.alert).to_be_visible()
    reader.click("Carry on without it")
    expect(reader.answer).to_be_visible()


def test_names_stay_text(url):
    name = '"><img src=/bait></title><!--ours-->$FONT'[:40]
    soup, description = sent(
        address(url, "", with_changes({("shadowrun", "case", "party", 0, "name"): name}))
    )
    assert description.startswith(f"{name} rolls")
    assert soup.select_one("#preview .answer").text.count(name) == 1
    assert not soup.select("img")


@pytest.mark.slow
def test_a_costly_scenario_is_described_without_odds(faulty_url):
    soup, description = sent(address(faulty_url, "expedition", ENDLESS))
    assert description.startswith("Over the pass, 8 days for a party of 4: the odds take a moment")
    assert "%" not in soup.select_one("#preview").text


def test_a_chat_gets_the_verdict_the_address_and_a_picture(url):
    where = address(url, "expedition", START)
    soup, _ = sent(f"{where}&c=abc.1")
    title, own, image = (
        soup.select_one(f'meta[property="og:{name}"]')["content"] for name in ("title", "url", "image")
    )
    assert title == "Toss-up: 52.9% chance that all four finish “Over the pass” on their feet"
    assert own == where
    assert Image.open(io.BytesIO(fetch(image)[1])).size == (512, 512)


@pytest.mark.parametrize(
    "name", [LIBRARY, next(name for name in FILES if name.startswith("static/js/index."))]
)
def test_scripts_are_compressed_and_cached(url, name):
    (packed, small), (plain, whole) = fetch(url + name, Accept_Encoding="gzip"), fetch(url + name)
    assert gzip.decompress(small) == whole == FILES[name].read_bytes()
    assert (packed.getheader("Content-Encoding"), plain.getheader("Content-Encoding")) == ("gzip", None)
    assert "immutable" in packed.getheader("Cache-Control")
    assert fetch(url + name, "HEAD")[0].status == 200


def test_the_chart_library_is_asked_for_once_and_before_the_page_connects(visit, url):
    asked = [each.split("/")[-1] for each in visit(url).requests]
    assert asked.count(LIBRARY) == 1
    assert asked.index(LIBRARY) < asked.index("stream")
