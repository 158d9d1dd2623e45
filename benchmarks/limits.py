"""The costliest scenarios known, and the refusal of oversized input. Run: python -m benchmarks.limits"""

import asyncio
import base64
import re
import time
import tracemalloc
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from benchmarks.client import opened
from benchmarks.timing import clear_caches, print_table
from survival_core import house_rules, link
from survival_core.common.model import InputError
from survival_core.scenario import START
from survival_core.server import preview
from survival_core.ui.page.sitemap import PAGES
from tests.browser.harness import server
from tests.scenarios import with_changes


def year(terrain, **scene):
    """Two different routes of 30 legs and 365 days."""
    legs = [
        {"days": 12 + (n < 5), "scene": {"terrain": terrain, "other": -(n % 3), **scene}} for n in range(30)
    ]
    return [{"legs": legs}, {"legs": legs[::-1]}]


def runners(bodies, stuns, skill):
    return [{"skill": skill, "body": body, "stun": stun} for body, stun in zip(bodies, stuns, strict=True)]


EIGHT = runners((4, 2, 3, 3, 4, 4, 4, 4), (0, 0, 0, 1, 0, 1, 3, 5), 30)
HEAVY_DICE = {"damage": {"dice": 4, "sides": 12, "per_extra_member": 5}}
HEROES = [{"con": 30 - n % 9, "survival_rank": n % 4, "endurance_rank": n} for n in range(30)]
TERRAINS = {"added_terrains": {f"Land {n}": n % 11 for n in range(30)}}
MODIFIERS = {"modifiers": {f"Modifier {n}": 10 - n % 3 for n in range(30)}}
SLOW_STUDY = {"adaptability": {"first_penalty": 10, "successes_per_step": 10}, "failure_limit": True}
LAB = {"panels": "other", "side": "difference", "party_size": 10}
MARCH = {"travel_penalty": 5, "fatigue_checks": 12}
STORMS = {"fair": 2, "poor": 4, "extreme": 1}
STORMY_YEAR = [leg | {"weather_odds": STORMS} for leg in year("forest")[0]["legs"]]
ONE_LEG = [{"legs": [{"days": 365, "scene": {"terrain": terrain}}]} for terrain in ("arid", "swamp")]

YEAR_LONG = [
    {"case": {"party": [{"skill": 9}] * size, "scene": {"terrain": "forest"}, "stay_days": 365},
     "metric": "standing_after", "low": 0.5, "high": 0.51}
    for size in (1, 2, 4, 6, 8, 10)
]  # fmt: skip


class Costly(NamedTuple):
    page: str
    game: str
    what: str
    changes: dict
    """To that game's campaign."""
    is_slow: bool = False


COSTLY = [Costly(*each) for each in [
    ("expedition", "shadowrun", "the eight with most states, two year-long routes, 4d12 exposure",
     {"case.party": EIGHT, "case.rules": HEAVY_DICE, "routes": year("desert")}, True),
    ("expedition", "shadowrun", "30 simulated, two year-long routes, hurt daily and healed nightly",
     {"case.party": runners([3] * 30, [0] * 30, 1), "case.rules.damage.healed_nightly": 9,
      "routes": year("desert")}, True),
    ("expedition", "shadowrun", "30 testing separately under changing weather, one year-long route",
     {"case.party": runners([3] * 30, [0] * 30, 9), "case.rules.damage.healed_nightly": 3,
      "case.together": False, "routes": [{"legs": STORMY_YEAR}]}, True),
    ("expedition", "shadowrun", "a plan for eight over a year",
     {"case.party": EIGHT, "routes": year("arctic")[:1], "settings.tabs.expedition": "plan"}, True),
    ("expedition", "shadowrun", "how it ends for 30, one of them down, over a year",
     {"case.party": runners([3] * 30, [0] * 29 + [10], 9), "case.rules.damage.healed_nightly": 3,
      "routes": [{"legs": STORMY_YEAR}], "settings.tabs.expedition": "endings"}),
    ("rules", "shadowrun", "tuning to six year-long targets, for parties of 1 to 10",
     {"targets": YEAR_LONG, "case.rules.damage.healed_nightly": 1, "settings.tabs.rules": "tune"}, True),
    ("balance", "shadowrun", "a week for a party of 10, beside a success",
     {"settings.balance.party_size": 10}),
    ("expedition", "alternity", "eight heroes, 200 dependants, two year-long legs",
     {"case.party": HEROES[:8], "case.dependants": 200, "routes": ONE_LEG}),
    ("expedition", "alternity", "30 simulated, 200 dependants, two year-long routes",
     {"case.party": HEROES, "case.dependants": 200, "routes": year("arid", **MARCH)}, True),
    ("expedition", "alternity", "30 students, two year-long alien routes",
     {"case.party": HEROES, "case.students": "all", "case.rules": SLOW_STUDY,
      "routes": year("arid", world="alien", **MARCH)}),
    ("expedition", "alternity", "one student of eight, exact, two year-long alien routes",
     {"case.party": HEROES[:8], "case.students": [0], "case.dependants": 20,
      "routes": year("arid", world="alien")}),
    ("adaptability", "alternity", "101 successes to mastery, the failure limit, 365 days",
     {"case.rules": SLOW_STUDY, "settings.deadline": 365}),
    ("group", "alternity", "30 heroes assisting, 200 dependants",
     {"case.party": HEROES, "case.dependants": 200, "case.assist": True}),
    ("balance", "shadowrun", "39 terrains by skill by other modifier, days to collapse, difference",
     {"case.rules": TERRAINS, "settings.balance": LAB | {"metric": "days_to_collapse"}}),
    ("balance", "alternity", "40 terrains by rank by other modifier, days to mastery, difference",
     {"case.rules": TERRAINS | SLOW_STUDY,
      "settings.balance": LAB | {"metric": "days_to_mastery", "columns": "adaptability_rank"}}),
    ("balance", "shadowrun", "what 30 named modifiers are worth, difference",
     {"case.rules": MODIFIERS, "settings.balance": LAB | {"with_other": True},
      "settings.tabs.balance": "worth"}),
]]  # fmt: skip


def costly(each):
    """Its path and scenario."""
    changes = {(each.game, *path.split(".")): value for path, value in each.changes.items()}
    return PAGES[each.page].path, with_changes({("game",): each.game} | changes)


def peak_megabytes(app):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{app.pid}/status").read_text())[1]) >> 10


async def seconds_to_draw(url, path, scenario):
    async with opened(url, path, scenario) as client:
        start = time.monotonic()
        markup = await client.run()
        assert 'id="answer"' in markup
        assert 'role="alert"' not in markup
        return time.monotonic() - start


def preview_seconds(page, scenario):
    clear_caches()
    code, start = link.encode(scenario), time.thread_time()
    preview.of(page, code)
    return time.thread_time() - start


def costly_scenarios():
    rows = []
    for each in COSTLY:
        path, scenario = costly(each)
        with server() as app:
            usual, seconds = (asyncio.run(seconds_to_draw(app.url, path, one)) for one in (START, scenario))
            figures = [f"{seconds:.1f}", f"{seconds / usual:.0f}", peak_megabytes(app)]
        name = f"{PAGES[each.page].title}, {each.game.capitalize()}: {each.what}"
        rows.append([name, *figures, f"{1000 * preview_seconds(each.page, scenario):.0f}"])
    print_table(
        [
            "Scenario",
            "Seconds",
            "Ratio to the page's first visit",
            "Server's peak, MB",
            "Its preview's CPU, ms",
        ],
        rows,
    )


def refusals():
    def packed(data):
        return f"1.{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}z"

    def stuffed(after, filler):
        return packed(START.model_dump_json().replace(after, after + filler, 1).encode())

    rows = []
    for what, read, data in (
        ("A link of a million characters", link.decode, "1." + "A" * 10**6),
        ("A link that unpacks to 5 MB", link.decode, packed(b" " * 5_000_000)),
        ("A link with 30,000 members", link.decode, stuffed('"party":[', "{}," * 30_000)),
        ("A link with 15,000 unknown fields", link.decode, stuffed('"case":{', '"a":0,' * 15_000)),
        ("A link with 15,000 bad table values", link.decode, stuffed('"terrain":{', '"":[],' * 15_000)),
        ("A house-rule file of 1 MB", house_rules.load, b"#" * 2**20),
        ("The peer: reading the opening scenario's link", link.decode, link.encode(START)),
    ):
        times = []
        for traced in (False, False, False, True):
            if traced:
                tracemalloc.start()
            start = time.perf_counter()
            with suppress(InputError):
                read(data)
            times.append(time.perf_counter() - start)
        rows.append([what, f"{min(times) * 1e3:.2f}", tracemalloc.get_traced_memory()[1] >> 10])
        tracemalloc.stop()
    print_table(["Input", "ms", "Python's peak, KB"], rows)


if __name__ == "__main__":
    refusals()
    costly_scenarios()
