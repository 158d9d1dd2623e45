"""Opening a link on a slow phone connection, beside a bare page. Run: python -m benchmarks.arrival"""

from benchmarks.timing import print_table
from survival_core.scenario import START, Page
from survival_core.ui.page.sitemap import PAGES
from tests.browser.harness import PHONE, address, chromium, server
from tests.browser.relay import Relay

BYTES_A_SECOND, ROUND_TRIP = 200_000, 0.15

# The first frame on which each thing can be seen, in seconds.
WATCH = """window.seen = {};
const wanted = {
    answer: '.answer, #answer',
    controls: '.stNumberInput input',
    chart: '.main-svg :is(.point, .hm, .js-line, .js-fill)',
};
(function look() {
    for (const [name, selector] of Object.entries(wanted)) {
        if (document.querySelector(selector)) seen[name] ??= performance.now() / 1000;
    }
    requestAnimationFrame(look);
})();"""


def visits(browser, app, path="", scenario=None, last="chart"):
    """A first visit and a repeat, each in a new tab."""
    with (
        Relay(app.url, ROUND_TRIP / 2, BYTES_A_SECOND) as slow,
        browser.new_context(viewport=PHONE) as context,
    ):
        context.add_init_script(WATCH)
        for _ in range(2):
            before, page = slow.carried, context.new_page()
            page.goto(address(slow.url, path, scenario), wait_until="commit")
            page.wait_for_function(f"seen.{last} && seen.controls", timeout=120_000)
            yield page.evaluate("seen") | {"megabytes": (slow.carried - before) / 1e6}
            page.close()


def row(name, found, bare):
    def figure(key):
        return f"{found[key]:.1f} ({bare[key] / found[key]:.1f}×)" if key in found else "–"

    return [name, *map(figure, ("answer", "controls", "chart")), f"{found['megabytes']:.2f}"]


def main():
    with server() as app, server(script="benchmarks/bare_page.py") as peer, chromium() as browser:
        results = {"Bare page": list(visits(browser, peer))}
        for page, entry in PAGES.items():
            last = "controls" if page == Page.RULES else "chart"
            results[entry.title] = list(visits(browser, app, entry.path, START, last))
    for index, visit in enumerate(("First visit", "Repeat visit")):
        rows = [row(name, each[index], results["Bare page"][index]) for name, each in results.items()]
        print_table([visit, "Answer, s", "Controls, s", "Chart, s", "MB"], rows)


if __name__ == "__main__":
    main()
