"""Sharing the server. The clock of CPU time is a stand-in, so that nothing here depends on speed."""

import asyncio
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count

import pytest
from starlette.requests import Request
from streamlit.delta_generator import DeltaGenerator

from benchmarks.limits import COSTLY, EIGHT, costly
from benchmarks.timing import clear_caches
from survival_core import link, shadowrun
from survival_core.common.progress import watched_by
from survival_core.scenario import START, Page
from survival_core.server import documents, preview
from survival_core.ui.frame import header, progress_bar
from survival_core.ui.frame import page as frame
from survival_core.ui.visit import crowd
from tests.scenarios import with_changes
from tests.ui.drivers import InStreamlit
from tests.watching import Calling


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "thread_time", lambda: now[0])
    monkeypatch.setattr(crowd, "_LONGEST_PAUSE", 0.001)
    return now


def test_costly_runs_take_turns_and_quick_ones_never_queue(clock):
    everyone, stacks = crowd.Crowd(), [ExitStack() for _ in range(5)]
    runs, indexes = [], []
    for stack in stacks:
        runs.append(stack.enter_context(everyone.run()))
        clock[0] += 2
        indexes.append(runs[-1].wait_if_busy())
    assert indexes == [0, 0, 1, 2, 3]
    with everyone.run() as quick:
        clock[0] += 0.5
        assert quick.wait_if_busy() == 0
    stacks[3].close()  # One leaves the queue,
    stacks[0].close()  # and one finishes.
    assert [runs[index].wait_if_busy() for index in (4, 2, 1)] == [1, 0, 0]


def test_large_work_goes_one_at_a_time_and_an_ordinary_route_waits_for_no_long_one(clock):
    everyone, stacks = crowd.Crowd(), [ExitStack() for _ in range(4)]
    runs = [crowd.Run(everyone) for _ in stacks]
    for stack, run, days in zip(stacks, runs, (365, 365, 60, 7), strict=True):
        stack.enter_context(run.reserve_memory(days))
    assert [run.wait_if_busy() for run in runs] == [0, 1, 0, 1]
    stacks[0].close()
    assert [run.wait_if_busy() for run in runs] == [0, 0, 0, 1]


def test_a_run_with_room_never_queues_behind_those_who_wait_for_it(clock):
    everyone = crowd.Crowd()
    holder, *others = (crowd.Run(everyone) for _ in range(1 + crowd.COSTLY_AT_ONCE))
    with holder.reserve_memory(365):
        clock[0] += 2
        assert [run.wait_if_busy() for run in (*others, holder)] == [0, 0, 0]
    clock[0] += 1
    assert holder.wait_if_busy() == 1


@pytest.mark.parametrize("size", [4, 8, 9])
def test_a_large_party_asks_for_room_and_its_result_stays_small(size):
    party = [*EIGHT, EIGHT[0]][:size]
    legs = [{"days": 2, "scene": {"terrain": "desert"}}] * 2
    case, watcher = shadowrun.Case(party=party, scene={"terrain": "forest"}, legs=legs), Calling()
    case.but(legs=legs[:1]).route()  # What all visitors share is now cached.
    tracemalloc.start()
    with watched_by(watcher):
        odds = case.route()
        odds.leg_costs()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert (watcher.reserved[:2], kept < 500_000) == ([4, 4] if size > 5 else [], True)


def test_a_preview_doesnt_wait_for_room():
    code = link.encode(with_changes({("shadowrun", "case", "party"): [{"skill": 6}] * 6}))
    with crowd.Run(crowd.CROWD).reserve_memory(1):
        assert "the odds take a moment" in preview.of(Page.EXPEDITION, code).words


def test_a_busy_server_sends_the_page_without_its_odds():
    async def fetched():
        request = Request({"type": "http", "path": "/", "query_string": b"", "headers": []})
        return (await documents.respond(Page.SINGLE, request)).body.decode()

    async def busy_and_then_not():
        async with documents._ONE_AT_A_TIME:
            busy = await fetched()
        return busy, await fetched()

    with ThreadPoolExecutor() as pool:  # Playwright may have an event loop running in this thread.
        busy, free = pool.submit(asyncio.run, busy_and_then_not()).result()
    assert ('id="root"' in busy, "Scout" in busy, "Scout" in free) == (True, False, True)


def test_a_run_that_fails_gives_up_its_turn(clock):
    everyone = crowd.Crowd()

    def fail():
        with everyone.run() as run:
            clock[0] += 2
            assert run.wait_if_busy() == 0
            raise KeyboardInterrupt

    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            fail()


def test_a_waiting_page_says_so_and_then_answers(monkeypatch):
    indexes, shown = iter([2, 2, 1]), []
    page = InStreamlit("expedition")
    monkeypatch.setattr(crowd.Run, "wait_if_busy", lambda run: next(indexes, 0))
    monkeypatch.setattr(progress_bar, "_THEN_EVERY", -1)
    monkeypatch.setattr(DeltaGenerator, "progress", lambda slot, done, text: shown.append(text))
    monkeypatch.setattr(progress_bar, "_SHOWN_AFTER", 0)
    monkeypatch.setattr(frame, "SLOW", -1)
    assert "12 days" in page.set("Days", 7).sentence
    assert "The server is busy. Waiting for a turn: number 1 in the queue" in shown


@pytest.mark.parametrize(
    "each", [each for each in COSTLY if each.page not in ("group", "balance")], ids=lambda each: each.what
)
def test_a_preview_gives_up_on_a_costly_answer_but_not_on_an_ordinary_one(each, monkeypatch):
    checkpoints = count()
    monkeypatch.setattr(time, "thread_time", lambda: next(checkpoints) * preview.SECONDS / 300)
    clear_caches()
    assert "%" in preview.of(each.page, link.encode(START.but(game=each.game))).words
    title, words, *_ = preview.of(each.page, link.encode(costly(each)[1]))
    assert ("the odds take a moment" in words, "%" in title) == (True, False)


def test_the_controls_are_drawn_before_slow_work_and_after_quick(monkeypatch):
    order, route, show = [], shadowrun.Case.route, header.show_menus
    monkeypatch.setattr(header, "show_menus", lambda visit: (order.append("header"), show(visit)))
    monkeypatch.setattr(shadowrun.Case, "route", lambda case: (route(case), order.append("odds"))[0])
    monkeypatch.setattr(frame, "SLOW", 1000)
    page = InStreamlit("expedition", tab="wounds")
    assert order[-2:] == ["odds", "header"]
    monkeypatch.setattr(frame, "SLOW", -1)
    assert "12 days" in page.set("Days", 7).sentence
    assert order[-3:] == ["header", "odds", "odds"]
