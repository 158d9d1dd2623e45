"""The live table, beside a bare Streamlit page. Run: python -m benchmarks.live_table [part]"""

import asyncio
import json
import os
import random
import re
import secrets
import statistics
import sys
import time
from contextlib import ExitStack, asynccontextmanager
from urllib.parse import urlsplit

import uvloop

from benchmarks import arrival
from benchmarks.client import opened
from benchmarks.limits import peak_megabytes
from benchmarks.timing import print_table
from benchmarks.visitors import cpu_seconds
from survival_core.scenario import GAMES, START
from survival_core.ui.visit.invitation import Invitation
from tests.browser.harness import PHONE, Visitor, address, chromium, free_port, server
from tests.browser.players import InChromium, invite
from tests.browser.relay import Relay
from tests.redis_server import redis_server
from tests.scenarios import with_changes
from tests.test_play import play

PLAYERS, TABLES, DAY_SECONDS, DAYS = 6, 100, 10, 8


def trek(number):
    """Six members, on a route of 30 to 60 days that differs from table to table."""
    rng, game = random.Random(number), GAMES[number % 2]
    terrains = list(START.campaign_of(game).case.rules.terrains)
    legs = [
        {"days": rng.randint(10, 20), "scene": {"terrain": rng.choice(terrains), "other": -3}}
        for _ in range(3)
    ]
    if game == "shadowrun":
        party = [{"skill": rng.randint(2, 7), "body": rng.randint(2, 6)} for _ in range(PLAYERS)]
    else:
        party = [{"con": rng.randint(8, 13), "survival_rank": rng.randint(0, 4)} for _ in range(PLAYERS)]
    changes = {(game, "case", "party"): party, (game, "routes", 0, "legs"): legs}
    return with_changes({("game",): game, (game, "settings", "tabs", "expedition"): "play", **changes})


def spread(seconds):
    return [
        round(1000 * each) for each in (statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1])
    ]


def first_load():
    rows = []
    with server() as app, server(script="benchmarks/bare_page.py") as peer, chromium() as browser:
        bare = next(arrival.visits(browser, peer, last="controls"))
        for number, days in ((0, 0), (1, 0), (0, 25), (1, 25)):
            scenario = play(trek(number), days)
            path = urlsplit(invite(Visitor(browser, address(app.url, "expedition", scenario)))).path
            with Relay(app.url, arrival.ROUND_TRIP / 2, arrival.BYTES_A_SECOND) as slow:
                page = browser.new_context(viewport=PHONE).new_page()
                page.goto(slow.url + path[1:])
                ready = page.evaluate("performance.getEntriesByType('navigation')[0].domInteractive") / 1000
                page.locator("[data-state=live]").wait_for()
                name = f"{scenario.game.capitalize()}, day {days + 1}"
                rows.append(
                    [name, f"{slow.carried / 1000:.0f}", f"{ready:.2f}", f"{bare['controls'] / ready:.0f}"]
                )
    rows.append(["A bare page's controls", f"{1000 * bare['megabytes']:.0f}", f"{bare['controls']:.2f}", 1])
    print_table(["Six members", "KB, with the first event", "Ready to roll, s", "Times sooner"], rows)


# When the text of the first element that matches has last changed, on a clock that all pages share.
WATCH = """selector => {
    let last;
    const text = () => document.querySelector(selector)?.textContent;
    new MutationObserver(() => text() !== last && ([last, window.changed] = [text(), Date.now()]))
        .observe(document.body, {childList: true, subtree: true});
    addEventListener('click', () => (window.tapped = Date.now()), true);
}"""


def in_browsers():
    waits = {"From the GM's answer to every phone": [], "From a roll to the GM's board": []}
    with server() as app, chromium() as browser:
        for number in range(4):
            gm = Visitor(browser, address(app.url, "expedition", trek(number)))
            link = invite(gm)
            phones = [InChromium(browser, link) for _ in range(PLAYERS)]
            phones[0].press("#picker button")
            for phone in phones:
                phone.page.evaluate(WATCH, "#today")
            gm.page.evaluate(WATCH, "ul.party")
            for _ in range(10):
                if phones[0].page.locator(".yours .main").count():
                    phones[0].roll()
                    gm.page.locator(".result").first.wait_for()
                    waits["From a roll to the GM's board"].append(
                        gm.page.evaluate("changed") - phones[0].read("tapped")
                    )
                gm.page.wait_for_timeout(400)
                gm.click(gm.play_button)
                for phone in phones:
                    phone.agrees_with(gm)
                last = max(phone.read("changed") for phone in phones)
                waits["From the GM's answer to every phone"].append(last - gm.page.evaluate("changed"))
            for each in (gm, *phones):
                each.context.close()
    rows = [[name, *spread([each / 1000 for each in found])] for name, found in waits.items()]
    print_table(["In Chromium, with six phones", "Median, ms", "95th percentile, ms"], rows)


@asynccontextmanager
async def asking(url, method, path):
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port, limit=2**20)
    body = "{}" if method == "POST" else ""
    writer.write(f"{method} /{path} HTTP/1.0\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
    try:
        assert b" 20" in await reader.readline()
        yield reader
    finally:
        writer.close()


class Listener:
    """A phone, or the GM's board."""

    def __init__(self, url, path):
        self.parts, self._changed = {}, asyncio.Condition()
        self.task = asyncio.create_task(self._listen(url, path))

    async def _listen(self, url, path):
        async with asking(url, "GET", path) as reader:
            async for line in reader:
                if line.startswith(b"data: "):
                    async with self._changed:
                        self.parts |= json.loads(line[6:]).get("parts", {})
                        self._changed.notify_all()

    async def gets(self, words):
        """Gives the time at which it did."""
        async with asyncio.timeout(30), self._changed:
            await self._changed.wait_for(lambda: any(words in part for part in self.parts.values()))
        return time.monotonic()


async def one_table(url, number, waits):
    scenario, rng = trek(number), random.Random(number)
    await asyncio.sleep(2 * DAY_SECONDS * rng.random())
    async with opened(url, "expedition", scenario, number) as gm:
        campaign = re.search(r"id&quot;: &quot;(\w+)", await gm.run())[1]
        table = Invitation(
            campaign=campaign, key=secrets.token_hex(16), is_open=True, game=scenario.game, route=0, decided=1
        )
        await gm.run("Invitation", f"{table.model_dump_json()} 0")
        events = f"table/{table.table_id}/events"
        board, phones = (
            Listener(url, f"{events}?board={table.board_pass}"),
            [Listener(url, events) for _ in range(PLAYERS)],
        )
        await asyncio.gather(*(phone.gets("Day 1 ") for phone in phones))
        due = time.monotonic()
        for day in range(1, DAYS + 1):
            due += DAY_SECONDS
            for key in re.findall(r'class="main" data-roll="([^"]+)', phones[0].parts["cards"]):
                await asyncio.sleep(rng.uniform(0.5, 1.5))
                start = time.monotonic()
                async with asking(url, "POST", f"table/{table.table_id}/rolls/{key}"):
                    waits["roll"].append(await board.gets(key) - start)
            await asyncio.sleep(due - time.monotonic())
            start, arrivals = (
                time.monotonic(),
                asyncio.gather(*(phone.gets(f"Day {day + 1} ·") for phone in phones)),
            )
            await gm.run(f"Play day {day}", True)
            waits["answer"].append(max(await arrivals) - gm.answered_at)
            waits["tap"].append(max(await arrivals) - start)
        for each in (board, *phones):
            each.task.cancel()


async def bare_edit(url, number, waits):
    await asyncio.sleep(DAY_SECONDS * random.Random(number).random())
    async with opened(url, number=number) as client:
        await client.run()
        for value in range(3):
            await asyncio.sleep(DAY_SECONDS)
            start = time.monotonic()
            await client.run("Value", value + 9)
            waits.append(time.monotonic() - start)


async def together(work, url, waits):
    await asyncio.gather(*(work(url, number, waits) for number in range(TABLES)))


def a_crowd():
    names = {
        "answer": "GM's answer to every phone",
        "tap": "GM's tap to every phone",
        "roll": "roll to the board",
    }
    with server(script="benchmarks/bare_page.py") as peer:
        uvloop.run(together(bare_edit, peer.url, bare := []))
    rows = [["An edit of a bare page", *spread(bare), 1, "", ""]]
    for store in ("Memory", "Redis"):
        with ExitStack() as stack:
            redis = stack.enter_context(redis_server(free_port())) if store == "Redis" else ""
            app = stack.enter_context(server(env=os.environ | {"REDIS_URL": redis}))
            waits, start = {name: [] for name in names}, (cpu_seconds([app]), time.monotonic())
            uvloop.run(together(one_table, app.url, waits))
            busy = (cpu_seconds([app]) - start[0]) / (time.monotonic() - start[1])
            for name, words in names.items():
                ratio = spread(waits[name])[1] / spread(bare)[1]
                rows.append(
                    [
                        f"{store}: {words}",
                        *spread(waits[name]),
                        f"{ratio:.1f}",
                        peak_megabytes(app),
                        f"{busy:.0%}",
                    ]
                )
    print_table(
        [f"{TABLES} tables of six", "Median, ms", "95th percentile, ms", "Ratio", "Peak, MB", "CPU"], rows
    )


if __name__ == "__main__":
    for part in (first_load, in_browsers, a_crowd):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
