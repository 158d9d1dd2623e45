"""Time from an edit to the new answer and chart, in Chromium. Run: python -m benchmarks.edits"""

import statistics
import sys

from benchmarks.timing import print_table
from survival_core.ui.visit.sitemap import PAGES
from tests.browser.harness import Visitor, address, chromium, server
from tests.scenarios import with_changes

STEPS = 10  # Up, then down: further than the app remembers results, so most edits are worked out afresh.

# Page, game, tab, the number to step, and the goal.
EDITS = [
    ("single", "shadowrun", "odds", "Survival skill", 1.5),
    ("single", "alternity", "odds", "Survival rank", 1.5),
    ("group", "shadowrun", "odds", "Survival skill", 1.5),
    ("group", "alternity", "odds", "Survival rank", 1.5),
    ("journey", "alternity", "stages", "Other modifier", 1.5),
    ("expedition", "shadowrun", "days", "Days", 2),
    ("expedition", "alternity", "supplies", "Days", 2),
    ("balance", "shadowrun", "sweep", "Other modifier", 2),
    ("balance", "alternity", "sweep", "Other modifier", 2),
    ("rules", "shadowrun", "tables", "Arctic", 2),
    ("single", "shadowrun", "terrains", "Survival skill", 1.5),
    ("group", "shadowrun", "terrains", "Survival skill", 1.5),
]

# The chart comes after the answer, so a new chart means a new answer. Rules has only an answer.
TIMED_CLICK = """async (input, direction) => {
    const shown = () => {
        if (!hasChart) return document.getElementById('answer').textContent;
        const chart = document.querySelector('.js-plotly-plot');
        return chart?.querySelector('.bars, .scatterlayer .trace, .hm') && JSON.stringify(chart.data);
    };
    const hasChart = !!document.querySelector('.js-plotly-plot'), before = shown();
    const widget = input.closest('[data-testid=stNumberInput]');
    const button = widget.querySelector(`[data-testid=stNumberInputStep${direction}]`);
    const start = performance.now();
    button.click();
    while (!shown() || shown() === before) {
        if (performance.now() - start > 10000) throw new Error('The edit changed nothing');
        await new Promise((done) => setTimeout(done, 1));
    }
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def timed_edit(visitor, label, direction):
    visitor.page.bring_to_front()
    milliseconds = visitor.field(label).evaluate(TIMED_CLICK, direction)
    visitor.settle()
    return milliseconds


def main():
    rows = []
    with server() as app, server(script="benchmarks/bare_page.py") as peer, chromium() as browser:
        for page, game, tab, label, goal in EDITS:
            if sys.argv[1:] and page not in sys.argv[1:]:
                continue
            scenario = with_changes({("game",): game, (game, "settings", "tabs", page): tab})
            ours = Visitor(browser, address(app.url, PAGES[page].path, scenario))
            bare = Visitor(browser, peer.url)  # New each time too, so that neither has warmer code.
            # Taking turns, so that both meet the same load on the machine.
            turns = [
                (timed_edit(ours, label, direction), timed_edit(bare, "Value", direction))
                for direction in (["Up"] * STEPS + ["Down"] * STEPS) * 2
            ]
            our_time, bare_time = (statistics.median(times) for times in zip(*turns, strict=True))
            name = f"{PAGES[page].title}, {game.capitalize()}, {tab}"
            rows.append([name, f"{our_time:.0f}", f"{bare_time:.0f}", f"{our_time / bare_time:.2f}", goal])
            ours.context.close()
            bare.context.close()
    print_table(["Page, game and tab", "App, ms", "Bare page, ms", "Ratio", "Goal"], rows)


if __name__ == "__main__":
    main()
