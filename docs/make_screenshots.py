"""Remake the screenshots in docs/images. Run: python -m docs.make_screenshots"""

from pathlib import Path

from survival_core.scenario import START
from survival_core.scenario.examples import EXAMPLES
from tests.browser.harness import DESK, PHONE, Visitor, address, chromium, server
from tests.scenarios import with_changes
from tests.test_play import TREK, play

IMAGES = Path(__file__).with_name("images")
SHOTS = {
    "single-check": ("", with_changes({("shadowrun", "settings", "tabs", "single"): "terrains"}), DESK),
    "phone": (
        "expedition",
        with_changes({("shadowrun", "settings", "tabs", "expedition"): "play"}, play(TREK, 2)),
        PHONE,
    ),
    "adaptability": ("adaptability", START, DESK),
    "expedition": ("expedition", EXAMPLES[2].load(START).scenario, DESK),
    "balance": ("balance", EXAMPLES[5].load(START).scenario, DESK),
}

if __name__ == "__main__":
    with server() as app, chromium() as browser:
        for name, (path, scenario, size) in SHOTS.items():
            visitor = Visitor(browser, address(app.url, path, scenario), size)
            visitor.page.locator(".main-svg").first.wait_for()
            visitor.photograph(IMAGES / f"{name}.png", whole=False)
