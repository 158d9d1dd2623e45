"""Remake the screenshots in docs/images. Run: python -m docs.make_screenshots"""

from pathlib import Path

from survival_core.scenario import START
from survival_core.scenario.examples import EXAMPLES
from tests.browser.harness import DESK, PHONE, Visitor, address, chromium, server
from tests.browser.players import InChromium, invite
from tests.scenarios import with_changes
from tests.test_play import play

IMAGES = Path(__file__).with_name("images")
SHOTS = {
    "single-check": ("", START, DESK),
    "forecast": ("expedition", START, PHONE),
    "review": ("balance", with_changes({("shadowrun", "settings", "tabs", "balance"): "review"}), PHONE),
    "adaptability": ("adaptability", START, DESK),
    "expedition": ("expedition", EXAMPLES[2].scenario, DESK),
    "balance": ("balance", START, DESK),
}


def live_table(browser, url):
    day_five = with_changes({("shadowrun", "settings", "tabs", "expedition"): "play"}, play(START, 4))
    gm = Visitor(browser, address(url, "expedition", day_five), PHONE)
    player = InChromium(browser, invite(gm))
    player.pick("Samurai")
    player.roll("1 success")
    player.press(".yours [data-pick]")
    player.pick("Mage")
    player.page.screenshot(path=IMAGES / "player.png")
    gm.page.evaluate("document.activeElement.blur()")
    gm.photograph(IMAGES / "play.png", whole=False)


if __name__ == "__main__":
    with server() as app, chromium() as browser:
        for name, (path, scenario, size) in SHOTS.items():
            visitor = Visitor(browser, address(app.url, path, scenario), size)
            visitor.page.locator(".main-svg").first.wait_for()
            visitor.photograph(IMAGES / f"{name}.png", whole=False)
        live_table(browser, app.url)
