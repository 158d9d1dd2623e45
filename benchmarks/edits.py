"""Time from an edit to the new answer and chart, in Chromium. Run: python -m benchmarks.edits"""

import re
import statistics
import sys

from benchmarks.timing import print_table
from survival_core.scenario import Page
from survival_core.ui.page.sitemap import PAGES
from tests.browser.harness import Visitor, address, chromium, server
from tests.scenarios import with_changes

STEPS = 10  # Up, then down: further than the app remembers results, so most edits are worked out afresh.
GOAL = 2.5
DOUBLE_TAP_MS = 400  # Some buttons ignore a second tap that comes sooner.

# Page, game, view, and the number to step.
EDITS = [
    ("single", "shadowrun", "odds", "Survival skill"),
    ("single", "alternity", "odds", "Survival rank"),
    ("group", "shadowrun", "odds", "Survival skill"),
    ("group", "alternity", "odds", "Survival rank"),
    (Page.ADAPTABILITY, "alternity", "stages", "Other modifier"),
    ("expedition", "shadowrun", "days", "Days"),
    ("expedition", "alternity", "supplies", "Days"),
    ("balance", "shadowrun", "sweep", "Other modifier"),
    ("balance", "alternity", "sweep", "Other modifier"),
    ("rules", "shadowrun", "tables", "Arctic"),
    ("single", "shadowrun", "terrains", "Survival skill"),
    ("group", "shadowrun", "terrains", "Survival skill"),
]
RENAMES = [("group", "shadowrun", "odds", "Name"), ("expedition", "alternity", "supplies", "Route name")]
BUTTONS = [
    ("group", "shadowrun", "odds", ("Add member", "Remove")),
    ("expedition", "shadowrun", "days", ("Add leg", "Remove leg")),
]
DAYS = [
    ("expedition", game, "play", (re.compile("Play day"), "Undo a day"))
    for game in ("shadowrun", "alternity")
]

# The chart comes after the answer, so a new chart means a new answer. Some edits change only the answer.
TIMED = """async (control, changesChart) => {
    const shown = () => {
        if (!hasChart) return document.getElementById('sentence').textContent;
        const chart = document.querySelector('.js-plotly-plot');
        return chart?.querySelector('.bars, .scatterlayer .trace, .hm') && JSON.stringify(chart.data);
    };
    const hasChart = changesChart && !!document.querySelector('.js-plotly-plot'), before = shown();
    const start = performance.now();
    if (control.localName === 'input') control.blur();
    else control.click();
    while (!shown() || shown() === before) {
        if (performance.now() - start > 10000) throw new Error('The edit changed nothing');
        await new Promise((done) => setTimeout(done, 1));
    }
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def timed(visitor, control, changes_chart=True):
    milliseconds = control.evaluate(TIMED, changes_chart)
    visitor.settle()
    return milliseconds


def step(visitor, label, turn):
    return timed(visitor, visitor.stepper(label, "Decrement" if turn // STEPS % 2 else "Increment"))


def rename(visitor, label, turn):
    visitor.field(label).fill(f"Name {turn}")
    return timed(visitor, visitor.field(label), changes_chart=False)


def press(visitor, labels, turn):
    visitor.page.wait_for_timeout(DOUBLE_TAP_MS)
    return timed(visitor, visitor.button(labels[turn // STEPS % 2]))


def play(visitor, labels, turn):
    visitor.page.wait_for_timeout(DOUBLE_TAP_MS)
    return timed(visitor, visitor.button(labels[turn // 5 % 2]), changes_chart=False)


def main():
    rows = []
    work = [
        (edit, *each)
        for edit, table in ((step, EDITS), (rename, RENAMES), (press, BUTTONS), (play, DAYS))
        for each in table
    ]
    with server() as app, server(script="benchmarks/bare_page.py") as peer, chromium() as browser:
        for edit, page, game, view, control in work:
            if sys.argv[1:] and page not in sys.argv[1:]:
                continue
            scenario = with_changes({("game",): game, (game, "settings", "tabs", page): view})
            ours = Visitor(browser, address(app.url, PAGES[page].path, scenario))
            bare = Visitor(browser, peer.url)  # New each time too, so that neither has warmer code.
            turns = []
            for turn in range(4 * STEPS):  # Taking turns, so that both meet the same load on the machine.
                ours.page.bring_to_front()
                our_time = edit(ours, control, turn)
                bare.page.bring_to_front()
                turns.append((our_time, step(bare, "Value", turn)))
            our_time, bare_time = (statistics.median(times) for times in zip(*turns, strict=True))
            name = f"{PAGES[page].title}, {game.capitalize()}, {view}"
            rows.append(
                [name, edit.__name__, f"{our_time:.0f}", f"{bare_time:.0f}", f"{our_time / bare_time:.2f}"]
            )
            ours.context.close()
            bare.context.close()
    print_table(["Page, game and view", "Edit", "App, ms", "Bare page, ms", f"Ratio (goal {GOAL})"], rows)


if __name__ == "__main__":
    main()
