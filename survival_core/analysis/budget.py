"""A limit on a search's CPU time, and on the wait for it."""

import math
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from threadpoolctl import ThreadpoolController

from survival_core.common import progress

SECONDS = 9.0
"""We promise ten. The last second is for the work before and after the search."""
LONGEST_WAIT = 2
"""As a multiple of the CPU time. A small host may give a process a tenth of a core."""
_POOLS = ThreadpoolController()


class _OutOfTimeError(Exception):
    pass


class Budget(progress.Watcher):
    """It tells any outer watcher the share of its time that is spent.

    Time in that watcher's queue doesn't count, so a busy server gives the same answers.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds, self._outer, self._deadline = seconds, progress.current_watcher(), math.inf
        self._start, self._waited, self._last_look = time.thread_time(), 0.0, 0.0
        self.ran_out = False

    def checkpoint(self) -> None:
        self._waited += time.monotonic() - self._last_look
        seconds = max(time.thread_time() - self._start, self._waited / LONGEST_WAIT)
        spent = seconds / self._seconds if self._seconds > 0 else math.inf
        if self._outer:
            self._outer.done = min(1.0, spent)
            self._outer.checkpoint()
        self._last_look = time.monotonic()
        if spent > self._deadline:
            raise _OutOfTimeError

    def reserve_memory(self, days: int) -> AbstractContextManager[object]:
        return self._outer.reserve_memory(days) if self._outer else nullcontext()

    @contextmanager
    def until(self, share: float) -> Iterator[None]:
        """The work within is dropped where it stands, once this share of all the time is spent."""
        self._deadline, self._last_look = share, time.monotonic()
        try:
            # More BLAS threads double the CPU time, and gain nothing.
            with _POOLS.limit(limits=1), progress.watched_by(self):
                yield
        except _OutOfTimeError:
            self.ran_out = True
