"""Real servers and real Chromium, for the browser tests, the benchmarks and the screenshots."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from survival_core import link

ROOT = Path(__file__).parents[2]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
DESK, PHONE = {"width": 1280, "height": 900}, {"width": 390, "height": 844}
expect.set_options(timeout=20_000)

# On a phone, go to the pane that a control is in.
REVEAL = """control => {
    const pane = control.closest('[class*=st-key-pane-], .st-key-views, .st-key-foot, .st-key-picture');
    if (!pane || pane.checkVisibility({visibilityProperty: true})) return;
    document.querySelector(`.panes [data-pane="${pane.className.match(/pane-(\\d)/)?.[1] ?? 0}"]`)?.click();
}"""

# The middle of a control, brought clear of the bars that float at either end. None while it is covered.
_SPOT = f"""found => {{
    const control = found.closest('.stButton, .stDownloadButton') ?? found;
    ({REVEAL})(control);
    for (const scroll of [false, true]) {{
        if (scroll) control.scrollIntoView({{block: 'center'}});
        const {{x, y, width, height}} = control.getBoundingClientRect();
        const spot = [x + width / 2, y + height / 2], there = document.elementFromPoint(...spot);
        if (width && (control.closest('label') ?? control).contains(there)) return spot;
    }}
}}"""

# A new row can push a control aside between finding it and tapping. That tap is withheld, to be made again.
_GUARD = """found => {
    const control = found.closest('.stButton, .stNumberInput, .stTextInput');
    if (!control) return false;
    const guarding = new AbortController(), options = {capture: true, signal: guarding.signal};
    let hasMoved;
    for (const type of ['mousedown', 'mouseup', 'click']) {
        addEventListener(type, (event) => {
            if (!event.isTrusted) return;
            hasMoved ??= control.isConnected && !control.contains(event.target);
            if (hasMoved) event.preventDefault(), event.stopImmediatePropagation();
        }, options);
    }
    window.endGuard = () => (guarding.abort(), hasMoved);
    return true;
}"""


def find_chromium():
    """The CHROMIUM setting, or else the first that is on PATH."""
    names = (
        [os.environ["CHROMIUM"]]
        if "CHROMIUM" in os.environ
        else ["chromium", "chromium-browser", "google-chrome"]
    )
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET, *flags])
        yield browser
        browser.close()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running(command, port, cwd=ROOT, env=None):
    """A process, from when it answers on a loopback port until the block ends."""
    process = subprocess.Popen(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + 60
        while not _answers(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command} didn't start")
            time.sleep(0.1)
        yield process
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()


def _answers(port):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=5)
    try:
        connection.request("GET", "/_stcore/health")
        return bool(connection.getresponse().status)
    except OSError:
        return False
    finally:
        connection.close()


@contextmanager
def server(*flags, port=None, script="streamlit_app.py", env=None):
    """A freshly started app. Its process is given a `url`."""
    port = port or free_port()
    command = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        script,
        f"--server.port={port}",
        "--server.headless=true",
    ]
    with running([*command, *flags], port, env=env) as process:
        process.url = f"http://127.0.0.1:{port}/"
        yield process


def address(base, path="", scenario=None):
    return base + path + (f"?s={link.encode(scenario)}" if scenario else "")


class Visitor:
    """One person's browser, with nothing shared with any other."""

    def __init__(self, browser, url, viewport=DESK, **options):
        self.context = browser.new_context(viewport=viewport, **options)
        self.has_touch, self.requests = options.get("has_touch"), []
        self.context.set_default_timeout(20_000)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.new_tab(url)

    def new_tab(self, url):
        self.switch_to(self.context.new_page())
        self.page.on("websocket", lambda socket: self.requests.append(socket.url))
        self.open(url)

    def switch_to(self, page):
        self.page, self.play_button = page, page.locator(".st-key-once-Play-the-day button")
        self.answer, self.alert = page.locator("#answer"), page.locator(".so [role=alert]")
        self.sentence = page.locator("#sentence")  # The answer in full, as Share copies it.
        page.bring_to_front()

    def open(self, url):
        self.page.goto(url)
        expect(self.answer.or_(self.alert).first).to_be_visible()
        self.settle()

    def settle(self):
        """Wait until every input has had its turn, and the last has been answered."""
        self.page.evaluate(
            """async () => {
                for (let frames = 0, end = performance.now() + 60_000; frames < 3; ) {
                    if (performance.now() > end) throw new Error('The page never settled');
                    await new Promise((done) => setTimeout(done, 16));
                    const app = document.querySelector('[data-testid=stApp]');
                    const loading = document.querySelector('[data-testid=stSkeleton]');
                    const busy = loading || 'waiting' in document.body.dataset;
                    frames = app?.dataset.testScriptState === 'notRunning' && !busy ? frames + 1 : 0;
                }
            }"""
        )

    def wait_for_connection(self):
        expect(self.page.locator("#offline")).to_be_hidden(timeout=60_000)

    def field(self, label):
        return self.page.locator("input:not([data-retained=true] *)").and_(
            self.page.get_by_label(label, exact=True)
        )

    def button(self, name, role="button"):
        found = self.page.get_by_role(role, name=name, exact=True, include_hidden=True)
        return found.and_(self.page.locator(":not(.st-key-hidden-frame *)")).first

    def stepper(self, label, way="Increment"):
        return self.page.get_by_test_id("stNumberInput").filter(has=self.field(label)).get_by_label(way)

    def spot(self, target):
        deadline = time.monotonic() + 20
        while not (spot := target.evaluate(_SPOT)):
            assert time.monotonic() < deadline, f"{target} is covered"
        return spot

    def tap(self, target, role="button"):
        """At once, whatever state the control is in, and with no wait after."""
        control = self.button(target, role) if isinstance(target, str) else target
        is_guarded, spot = control.evaluate(_GUARD), self.spot(control)
        (self.page.touchscreen.tap if self.has_touch else self.page.mouse.click)(*spot)
        if is_guarded and self.page.evaluate("endGuard()"):
            self.tap(target, role)

    def double_tap(self, name):
        spot = self.spot(self.button(name))
        self.page.touchscreen.tap(*spot)
        self.page.wait_for_timeout(150)
        self.page.touchscreen.tap(*spot)

    def start_typing(self, label, value):
        """Key by key, over what was there. No Enter, and no wait."""
        self.tap(self.field(label))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(str(value))

    def pick(self, label, option):
        self.tap(label, "combobox")
        self.tap(self.page.get_by_role("option", name=option).first)

    def type(self, label, value):
        self.start_typing(label, value)
        self.page.keyboard.press("Enter")
        self.settle()

    def choose(self, label, option):
        self.pick(label, option)
        self.settle()

    def click(self, name, role="button"):
        self.tap(name, role)
        self.settle()

    def unfold(self, label):
        self.click(
            self.page.locator(".stExpander summary")
            .filter(has=self.page.get_by_text(label, exact=True))
            .first
        )
        self.page.wait_for_timeout(500)  # It slides open.

    def from_menu(self, menu, item):
        self.open_menu(menu)
        self.click(item)

    def open_menu(self, menu="Campaigns"):
        self.tap(self.page.locator(f".stApp [data-opens={menu.lower()}]:not(.menu *)"))

    def game(self, title):
        """With no wait after."""
        self.open_menu("Games")
        self.tap(self.page.locator(".menu-games button", has_text=title))

    def switch_game(self, title):
        self.game(title)
        self.settle()

    def member(self, number):
        return self.page.locator("[data-for=pick-member]").nth(number - 1)

    def leg(self, number):
        return self.page.locator(".stApp .leg").nth(number - 1)

    def export(self, title, kind):
        self.from_menu("Share", "Export a chart or table…")
        self.page.locator("dialog li", has_text=title).get_by_role("button", name=kind).first.click()

    def name_campaign(self, name):
        self.open_menu()
        self.type("Name of this campaign", name)
        self.page.keyboard.press("Escape")

    def follow(self, anchor):
        with self.page.expect_event("load"):
            self.tap(anchor)
        expect(self.answer).to_be_visible()
        self.settle()

    def saves(self):
        """Each saved campaign's versions, newest first, with the scenario that each holds."""
        self.settle()
        stored = self.page.evaluate(
            "Object.entries(localStorage).filter(([key]) => key.includes('/campaign/'))"
        )
        campaigns = {}
        for version in sorted((json.loads(text) for _, text in stored), key=lambda each: -each["at"]):
            campaigns.setdefault(version["id"], []).append(
                version | {"scenario": link.decode(version["code"])}
            )
        return list(campaigns.values())

    def copied(self, button="Copy the link"):
        """What a copy button puts on the clipboard, found by pasting it."""
        if button == "Copy the log":
            self.click(button)
        else:
            self.from_menu("Share", button)
            self.page.keyboard.press("Escape")
        return self.pasted()

    def pasted(self):
        self.page.evaluate(
            "document.body.append(Object.assign(document.createElement('textarea'), {id: 'paste'}))"
        )
        self.page.locator("#paste").press("ControlOrMeta+v")
        return self.page.locator("#paste").evaluate("box => (box.remove(), box.value)")

    def scenario(self):
        return link.load(self.page.url)

    def hosts(self):
        return {urlsplit(url).netloc for url in self.requests if not url.startswith(("data:", "blob:"))}

    def photograph(self, path, whole=True):
        """Streamlit scrolls inside the page, so a picture of all of it takes a taller window."""
        size = self.page.viewport_size
        if whole:
            height = self.page.get_by_test_id("stMainBlockContainer").evaluate("main => main.scrollHeight")
            self.page.set_viewport_size({**size, "height": max(height, size["height"])})
        self.page.wait_for_timeout(700)
        self.page.screenshot(path=path)
        self.page.set_viewport_size(size)
