"""Remake the screenshots in docs/images. Run: python -m docs.make_screenshots"""

from pathlib import Path

from survival_core.scenario.examples import EXAMPLES, START
from tests.browser.harness import DESK, PHONE, Visitor, address, chromium, server

IMAGES = Path(__file__).with_name("images")
SHOTS = {
    "single-check": ("", START.edit({("shadowrun", "views", "tabs", "single"): "terrains"}), DESK),
    "phone": ("", START.but(game="alternity"), PHONE),
    "adaptability": ("adaptability", START, DESK),
    "expedition": ("expedition", START.edit(EXAMPLES[2].changes()), DESK),
    "balance": ("balance", START.edit(EXAMPLES[5].changes()), DESK),
}

if __name__ == "__main__":
    with server() as app, chromium() as browser:
        for name, (path, scenario, size) in SHOTS.items():
            visitor = Visitor(browser, address(app.url, path, scenario), size)
            visitor.page.locator(".main-svg").first.wait_for()
            visitor.photograph(IMAGES / f"{name}.png", whole=False)
