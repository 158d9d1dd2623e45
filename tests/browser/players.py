"""Players' phones at a live table, in Chromium or WebKit."""

import time

from playwright.sync_api import expect

from tests.browser.harness import PHONE

LOG = "[...document.querySelectorAll('.log li')].map((each) => each.textContent)"
TRACKS = LOG.replace(".log li", "ul.party :is(.who:has(+ * .track) strong, .track small)")


def invite(gm):
    """Gives the players' link."""
    gm.click(gm.page.locator(".invite"))
    expect(gm.page.locator("#table-link")).to_be_visible()
    address = gm.page.locator("#table-link").text_content()
    gm.page.keyboard.press("Escape")
    return address


class Player:
    """What both browsers can do. `read` gives the value of a script."""

    def until(self, script, wanted=True):
        deadline = time.monotonic() + 40
        while (found := self.read(script)) != wanted:
            assert time.monotonic() < deadline, f"{script} is {found!r}, and not {wanted!r}"
            time.sleep(0.05)

    def sees(self, selector, words):
        self.until(f"document.querySelector({selector!r})?.textContent.includes({words!r}) ?? false")

    def press(self, selector, words=""):
        self.sees(selector.removesuffix(" button"), words)
        time.sleep(0.45)  # Any sooner is a double tap.
        self._press(selector, words)

    def pick(self, name):
        self.press("#picker button", name)
        self.sees(".yours", f"You are {name}")

    def roll(self, real=None):
        """Gives the result."""
        before = self.read("document.querySelectorAll('.yours .rolled').length")
        if real:
            self.press(".yours summary")
        self.press(".yours details button" if real else ".yours .main", real or "")
        self.until("document.querySelectorAll('.yours .rolled').length", before + 1)
        return self.read("[...document.querySelectorAll('.yours .rolled h2')].at(-1).textContent")

    def roll_all(self, real=None):
        while self.read("Boolean(document.querySelector('.yours .main'))"):
            self.roll(real)

    def agrees_with(self, gm):
        gm.settle()
        self.sees("#today", f"Day {gm.scenario().campaign.days_played + 1} ")
        self.until(LOG, [line for line in gm.page.evaluate(LOG) if ": Note: " not in line])
        self.until(TRACKS, gm.page.evaluate(TRACKS))
        self.until("document.querySelector('#light').textContent", "Live")


class InChromium(Player):
    def __init__(self, browser, address, viewport=PHONE, **options):
        self.context = browser.new_context(viewport=viewport, has_touch=True, **options)
        self.page, self.requests = self.context.new_page(), []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(address)
        self.read = self.page.evaluate

    def _press(self, selector, words):
        self.page.locator(selector, has_text=words).first.tap()

    def set_locked(self, is_locked):
        self.read(
            """hidden => {
                Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
                document.dispatchEvent(new Event('visibilitychange'));
            }""",
            is_locked,
        )


class InWebKit(Player):
    def __init__(self, browser, address):
        self._browser = browser
        browser.driver.get(address)

    def read(self, script):
        return self._browser.run(f"return {script}")

    def _press(self, selector, words):
        self._browser.click(words, selector)
