"""Sharing one process fairly: slow runs give way to quick ones, and costly or large work takes turns."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

SLOW, COSTLY = 0.1, 1.0
"""In seconds of a run's own CPU time, so that a busy server doesn't make every run slow."""
COSTLY_AT_ONCE = QUICK_AT_ONCE = 2
"""More threads than this get no more done, and starve the one that sends their pages."""
ORDINARY_DAYS = 60
"""Large work goes one at a time in each of two lanes, so that an ordinary route waits for no long one."""
_LONGEST_PAUSE, _LEAST_STRIDE = 0.2, 0.01


class Run:
    """One run of a page."""

    def __init__(self, crowd: "Crowd") -> None:
        self._crowd, self._start = crowd, time.thread_time()
        self._next_pause = SLOW
        self._lane: list[Run] = []

    @contextmanager
    def reserve_memory(self, days: int) -> Iterator[None]:
        with self._crowd.lane(self, is_long=days > ORDINARY_DAYS) as self._lane:
            yield

    @property
    def awaits_memory(self) -> bool:
        return self in self._lane[1:]

    def wait_if_busy(self) -> int:
        """Call it often. It may pause briefly, and gives the run's number in the queue, or 0 to go on."""
        if self.awaits_memory and (position := self._crowd.wait_in(self._lane, self, at_once=1)):
            return position
        spent = time.thread_time() - self._start
        if spent < self._next_pause:
            return 0
        # A run that holds memory must go on, since the costly runs ahead of it may be waiting for that.
        if spent > COSTLY and self not in self._lane and (position := self._crowd.queue(self)):
            return position
        self._crowd.give_way(self)
        self._next_pause = spent + _LEAST_STRIDE
        return 0


class Crowd:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._door = threading.Semaphore(QUICK_AT_ONCE)
        self._quick: set[Run] = set()
        """Those at work, and those at the door."""
        self._costly: list[Run] = []
        """Those at work, then those waiting."""
        self._lanes: dict[bool, list[Run]] = {False: [], True: []}

    @contextmanager
    def run(self) -> Iterator[Run]:
        run = Run(self)
        with self._changed:
            self._quick.add(run)
        self._door.acquire()
        try:
            yield run
        finally:
            with self._changed:
                self._no_longer_quick(run)
                self._costly[:] = [each for each in self._costly if each is not run]
                self._changed.notify_all()

    @contextmanager
    def lane(self, run: Run, is_long: bool) -> Iterator[list[Run]]:
        lane = self._lanes[is_long]
        with self._changed:
            lane.append(run)
        try:
            yield lane
        finally:
            with self._changed:
                lane.remove(run)
                self._changed.notify_all()

    def give_way(self, run: Run) -> None:
        with self._changed:
            self._no_longer_quick(run)
            self._changed.wait_for(lambda: not self._quick, _LONGEST_PAUSE)

    def queue(self, run: Run) -> int:
        with self._changed:
            if run not in self._costly:
                self._costly.append(run)
        return self.wait_in(self._costly, run, COSTLY_AT_ONCE)

    def wait_in(self, line: list[Run], run: Run, at_once: int) -> int:
        def position() -> int:
            return max(0, line.index(run) + 1 - at_once)

        with self._changed:
            self._no_longer_quick(run)
            self._changed.wait_for(lambda: not position(), _LONGEST_PAUSE)
            return position()

    def _no_longer_quick(self, run: Run) -> None:
        if run in self._quick:
            self._quick.remove(run)
            self._door.release()


CROWD = Crowd()
