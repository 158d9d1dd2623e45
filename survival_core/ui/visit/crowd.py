"""Sharing one process fairly: slow runs give way to quick ones, and costly runs take turns."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

SLOW, COSTLY = 0.1, 1.0
"""In seconds of a run's own CPU time, so that a busy server doesn't make every run slow."""
COSTLY_AT_ONCE = QUICK_AT_ONCE = 2
"""More threads than this get no more done, and starve the one that sends their pages."""
_LONGEST_PAUSE, _LEAST_STRIDE = 0.2, 0.01


class Run:
    """One run of a page."""

    def __init__(self, crowd: "Crowd") -> None:
        self._crowd, self._start = crowd, time.thread_time()
        self._next_pause = SLOW

    def take_turn(self) -> int:
        """Call it often. It may pause for a moment, and gives the run's place in the queue, or 0 to go on."""
        spent = time.thread_time() - self._start
        if spent < self._next_pause:
            return 0
        if spent > COSTLY and (place := self._crowd.queue(self)):
            return place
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
                self._costly = [each for each in self._costly if each is not run]
                self._changed.notify_all()

    def give_way(self, run: Run) -> None:
        with self._changed:
            self._no_longer_quick(run)
            self._changed.wait_for(lambda: not self._quick, _LONGEST_PAUSE)

    def queue(self, run: Run) -> int:
        def place() -> int:
            return max(0, self._costly.index(run) + 1 - COSTLY_AT_ONCE)

        with self._changed:
            self._no_longer_quick(run)
            if run not in self._costly:
                self._costly.append(run)
            self._changed.wait_for(lambda: not place(), _LONGEST_PAUSE)
            return place()

    def _no_longer_quick(self, run: Run) -> None:
        if run in self._quick:
            self._quick.remove(run)
            self._door.release()


CROWD = Crowd()
