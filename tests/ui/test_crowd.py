"""Sharing the server. The clock of CPU time is a stand-in, so that nothing here depends on speed."""

import time
from contextlib import ExitStack
from itertools import count

import pytest
from streamlit.delta_generator import DeltaGenerator

from benchmarks.limits import COSTLY, costly
from benchmarks.timing import clear_caches
from survival_core import link
from survival_core.server import preview
from survival_core.ui.outputs import progress
from survival_core.ui.visit import crowd


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "thread_time", lambda: now[0])
    monkeypatch.setattr(crowd, "_LONGEST_PAUSE", 0.001)
    return now


def test_costly_runs_take_turns_and_quick_ones_never_queue(clock):
    everyone, stacks = crowd.Crowd(), [ExitStack() for _ in range(5)]
    runs, places = [], []
    for stack in stacks:
        runs.append(stack.enter_context(everyone.run()))
        clock[0] += 2
        places.append(runs[-1].take_turn())
    assert places == [0, 0, 1, 2, 3]
    with everyone.run() as quick:
        clock[0] += 0.5
        assert quick.take_turn() == 0
    stacks[3].close()  # One leaves the queue,
    stacks[0].close()  # and one finishes.
    assert [runs[place].take_turn() for place in (4, 2, 1)] == [1, 0, 0]


def test_a_run_that_fails_gives_up_its_turn(clock):
    everyone = crowd.Crowd()

    def fail():
        with everyone.run() as run:
            clock[0] += 2
            assert run.take_turn() == 0
            raise KeyboardInterrupt

    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            fail()


def test_a_waiting_page_says_so_and_then_answers(app, monkeypatch):
    places, shown = iter([2, 2, 1]), []
    page = app("expedition")
    monkeypatch.setattr(crowd.Run, "take_turn", lambda run: next(places, 0))
    monkeypatch.setattr(progress, "_THEN_EVERY", -1)
    monkeypatch.setattr(DeltaGenerator, "progress", lambda slot, done, text: shown.append(text))
    monkeypatch.setattr(progress, "_SHOWN_AFTER", 0)
    monkeypatch.setattr(progress, "_SLOW_AFTER", 0)
    assert "12 days" in page.set("Days", 7).answer
    assert "The server is busy. Waiting for a turn: number 1 in the queue" in shown


@pytest.mark.parametrize(
    "each", [each for each in COSTLY if each.page != "group"], ids=lambda each: each.what
)
def test_every_costly_answer_can_be_stopped(each, monkeypatch):
    ticks = count()
    monkeypatch.setattr(time, "thread_time", lambda: next(ticks))
    clear_caches()
    words, _ = preview.of(each.page, link.encode(costly(each)[1]))
    assert "the odds take a moment" in words
