"""Many visitors at once, on loopback (Linux only). Run: python -m benchmarks.visitors [part]"""

import asyncio
import random
import statistics
import sys
import time
from urllib.parse import parse_qs, urlsplit

import psutil

from benchmarks.client import opened
from benchmarks.edits import EDITS
from benchmarks.limits import COSTLY, EIGHT, costly, peak_megabytes
from benchmarks.timing import print_table
from survival_core import link
from survival_core.ui.page.sitemap import PAGES
from tests.browser.harness import server
from tests.browser.proxies import replicas
from tests.scenarios import with_changes

CROWD, PAUSE, EDITS_EACH, ARRIVING = 200, 5, 18, 15


async def visit(url, number, waits, is_peer=False):
    page, game, tab, label = EDITS[number % len(EDITS)]
    name, rng = f"Visitor {number}", random.Random(number)
    own = {("game",): game, (game, "settings", "tabs", page): tab, (game, "case", "party", 0, "name"): name}
    # No value comes twice running, so each is a real edit. None is the value that a field starts at.
    values = [-4, -3, -2, -1, 1, 2, 3, 4] if label == "Other modifier" else list(range(9, 19))
    where = ("", None) if is_peer else (PAGES[page].path, with_changes(own))
    await asyncio.sleep(ARRIVING * rng.random())
    async with opened(url, *where, number) as client:
        due = time.monotonic()
        await client.run()
        for edit in range(EDITS_EACH):
            due += PAUSE
            await asyncio.sleep(due - time.monotonic())
            start, before = time.monotonic(), client.query
            markup = await client.run("Value" if is_peer else label, values[edit % len(values)])
            waits.append(time.monotonic() - start)
            assert 'id="answer"' in markup
            assert 'role="alert"' not in markup
            if not is_peer:
                code = parse_qs(client.query)["s"][0]
                assert client.query != before
                assert link.decode(code).campaign.case.party[0].name == name
                assert code in markup
                assert markup.count("Visitor ") == markup.count(name)


def cpu_seconds(apps):
    return sum(sum(psutil.Process(app.pid).cpu_times()[:2]) for app in apps)


async def crowd(url, apps, size, is_peer=False):
    """The median and 95th percentile in ms, CPU ms for each run, and MB as it goes."""
    waits, memory, start = [], [], cpu_seconds(apps)
    everyone = asyncio.gather(*(visit(url, number, waits, is_peer) for number in range(size)))
    while not everyone.done():
        await asyncio.wait([everyone], timeout=20)
        memory.append(sum(psutil.Process(app.pid).memory_info().rss >> 20 for app in apps))
    everyone.result()
    times = (
        statistics.median(waits),
        statistics.quantiles(waits, n=20)[-1],
        (cpu_seconds(apps) - start) / (len(waits) + size),
    )
    return [*(round(1000 * each) for each in times), ", ".join(map(str, memory))]


def ordinary():
    rows = []
    with server(script="benchmarks/bare_page.py") as app:
        rows.append([f"{CROWD} on a bare page", *asyncio.run(crowd(app.url, [app], CROWD, is_peer=True))])
    with server() as app:
        rows.append([f"{CROWD} on one process", *asyncio.run(crowd(app.url, [app], CROWD))])
    with replicas() as (url, apps):
        rows.append([f"{2 * CROWD} on two behind nginx", *asyncio.run(crowd(url, apps, 2 * CROWD))])
    header = [
        "Visitors",
        "Median, ms",
        "95th percentile, ms",
        "CPU a run, ms",
        "MB, every 20 s",
        "Ratio to bare",
    ]
    print_table(header, [[*row, f"{row[2] / rows[0][2]:.1f}"] for row in rows])


def slowest(turn):
    slow = [each for each in COSTLY if each.is_slow]
    return costly(slow[turn % len(slow)])


def largest(turn):
    """Eight with many states, and no two parties in a row alike, so that they share nothing."""
    party = [*EIGHT[:-2], EIGHT[-2] | {"stun": 2 + turn % 2}, EIGHT[-1] | {"stun": 4 + turn // 2 % 4}]
    days = (2, 12)[turn % 3 == 0]
    legs = [{"days": days, "scene": {"terrain": "desert", "other": -(n % 3)}} for n in range(30)]
    return costly(COSTLY[0]._replace(changes={"case.party": party, "routes": [{"legs": legs}]}))


async def costly_visit(url, number, clients, scenario_for):
    """It opens one costly scenario after another, until it is cancelled."""
    for turn in range(number, 1000):
        async with opened(url, *scenario_for(turn)) as client:
            clients.append(client)
            assert 'role="alert"' not in await client.run()


async def among_the_costly(app, how_many, scenario_for):
    clients = []
    hogs = [
        asyncio.create_task(costly_visit(app.url, number, clients, scenario_for))
        for number in range(how_many)
    ]
    median, slow, *_ = await crowd(app.url, [app], 20)
    for hog in hogs:
        assert hog.cancel(), hog.exception()
    left = busy = time.monotonic()
    while time.monotonic() < busy + 1:
        before = cpu_seconds([app])
        await asyncio.sleep(0.1)
        busy = time.monotonic() if cpu_seconds([app]) - before > 0.02 else busy
    return [
        median,
        slow,
        sum(each.was_queued for each in clients),
        peak_megabytes(app),
        psutil.Process(app.pid).memory_info().rss >> 20,
        f"{busy - left:.1f}",
    ]


def with_costly_visitors():
    rows = []
    for name, how_many, scenario_for in (
        ("None", 0, slowest),
        ("10, with the slowest scenarios", 10, slowest),
        ("10, with the largest", 10, largest),
    ):
        with server() as app:
            rows.append([name, *asyncio.run(among_the_costly(app, how_many, scenario_for))])
    header = [
        "Costly visitors",
        "Median, ms",
        "95th percentile, ms",
        "Pages queued",
        "Peak, MB",
        "After, MB",
        "Busy after, s",
    ]
    print_table(header, rows)


async def seconds_to_fetch(url, path=""):
    start, server = time.monotonic(), urlsplit(url)
    reader, writer = await asyncio.open_connection(server.hostname, server.port)
    writer.write(
        f"GET /{path} HTTP/1.1\r\nHost: odds\r\nAccept-Encoding: gzip\r\nConnection: close\r\n\r\n".encode()
    )
    assert (await reader.read()).startswith(b"HTTP/1.1 200")
    writer.close()
    return time.monotonic() - start


async def among_previews(url, how_many):
    async def fetch_again_and_again(path, scenario):
        code = link.encode(scenario)
        while True:
            await seconds_to_fetch(url, f"{path}?s={code}")

    await seconds_to_fetch(url)
    hogs, waits = [asyncio.create_task(fetch_again_and_again(*slowest(n))) for n in range(how_many)], []
    for _ in range(100):
        await asyncio.sleep(0.1)
        waits.append(1000 * await seconds_to_fetch(url))
    for hog in hogs:
        assert hog.cancel(), hog.exception()
    return [
        round(each) for each in (statistics.median(waits), statistics.quantiles(waits, n=20)[-1], max(waits))
    ]


def with_costly_previews():
    rows = []
    for how_many in (0, 100):
        with server() as app:
            rows.append([how_many, *asyncio.run(among_previews(app.url, how_many)), peak_megabytes(app)])
    print_table(["Costly previews", "Median, ms", "95th percentile, ms", "Slowest, ms", "Peak, MB"], rows)


if __name__ == "__main__":
    for part in (ordinary, with_costly_visitors, with_costly_previews):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
