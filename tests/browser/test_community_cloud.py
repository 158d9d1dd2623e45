"""A mock of Community Cloud: a page of its own, with the app in a frame under /~/+/."""

import pytest
from playwright.sync_api import expect

from survival_core import link
from tests.browser.harness import DESK, address
from tests.browser.proxies import NGINX, nginx
from tests.scenarios import with_changes

pytestmark = pytest.mark.slow

# It keeps its own address in step with what the app tells its host.
SHELL = """<!doctype html><body style="margin: 0">
<iframe title="streamlitApp" style="width: 100vw; height: 99vh; border: 0" allow="clipboard-write"
  sandbox="allow-forms allow-modals allow-popups allow-popups-to-escape-sandbox allow-same-origin
           allow-scripts allow-downloads"></iframe>
<script>
  document.querySelector("iframe").src = "/~/+" + location.pathname + location.search;
  addEventListener("message", ({ data }) => {
    const show = (address) => history.replaceState(null, "", address);
    if (data.type === "SET_QUERY_PARAM") show(location.pathname + data.queryParams);
    if (data.type === "SET_CURRENT_PAGE_NAME") {
      const path = document.querySelector("iframe").contentWindow.location.pathname;
      show(path.replace("/~/+", "") + location.search);
    }
  });
</script>"""
SITE = """server {{
    listen 80;
    location / {{ default_type text/html; return 200 '{shell}'; }}
    location /~/+/ {{
        proxy_pass http://127.0.0.1:{port}/;
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection "upgrade";
    }}
}}"""


@pytest.fixture(scope="module")
def cloud(url):
    if not NGINX:
        pytest.skip("nginx isn't installed")
    with nginx(SITE.format(shell=SHELL, port=url.split(":")[-1].strip("/"))) as port:
        yield f"http://127.0.0.1:{port}/"


class Framed:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.page.goto(url)
        self.app = self.page.frame_locator("iframe")
        self.sentence = self.app.locator("#sentence")

    def click(self, name, role="button"):
        self.app.get_by_role(role, name=name).first.click()

    def type(self, label, value):
        self.app.get_by_label(label, exact=True).fill(str(value))
        self.page.keyboard.press("Enter")

    def shows(self, words):
        expect(self.sentence).to_contain_text(words)
        expect(self.app.locator("body[data-waiting]")).to_have_count(0)
        expect(self.app.locator(".js-plotly-plot .main-svg").first).to_be_visible()


@pytest.fixture
def context(browser):
    with browser.new_context(viewport=DESK, permissions=["clipboard-read", "clipboard-write"]) as context:
        yield context


def test_navigation_back_and_reload(cloud, context):
    gm = Framed(context, address(cloud, "", with_changes({("shadowrun", "case", "party", 0, "skill"): 7})))
    gm.shows("7d6 against 4")
    gm.type("Survival skill", 8)
    gm.shows("8d6 against 4")
    gm.click("Group test")
    gm.shows("party of 4 and rolls 8d6")
    gm.page.evaluate("history.back()")
    gm.shows("Scout rolls 8d6")
    gm.page.evaluate("history.back()")
    gm.shows("Scout rolls 7d6")
    gm.page.reload()
    gm.shows("Scout rolls 7d6")


def test_a_shared_link_is_clouds_own_address(cloud, context):
    gm = Framed(context, cloud)
    gm.type("Survival skill", 9)
    for page, path, words in (
        ("Expedition", "expedition", "Over the pass"),
        ("Single check", "", "Scout rolls 9d6"),
    ):
        gm.click(page)
        gm.shows(words)
        gm.click("Share")
        gm.click("Copy the link")
        expect(gm.app.get_by_role("button", name="Copied")).to_be_visible()
        shared = gm.page.evaluate("navigator.clipboard.readText()")
        gm.page.keyboard.press("Escape")
        assert shared.startswith(f"{cloud}{path}?s=")
        friend = Framed(context, shared)
        expect(friend.sentence).to_have_text(gm.sentence.text_content())
        friend.page.close()


def test_a_saved_campaign_opens_and_survives_a_reload(cloud, context):
    gm = Framed(context, cloud + "group")
    gm.type("Name", "Kestrel")
    gm.shows("Kestrel leads")
    later = Framed(context, cloud)
    later.click("Carry on with", "link")
    later.shows("Kestrel leads")
    assert link.load(later.page.url) == link.load(gm.page.url)
    later.page.reload()
    later.shows("Kestrel leads")
