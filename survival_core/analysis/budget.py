"""A limit on a search's CPU time, and on the wait for it."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context

from threadpoolctl import ThreadpoolController

from survival_core.common.progress import Progress, listening

SECONDS = 9.0
"""A second short of the ten that we promise, for the work either side."""
LONGEST_WAIT = 2
"""As a multiple of the CPU time. A small host may give a process a tenth of a core."""
_POOLS = ThreadpoolController()


class _SpentError(Exception):
    pass


class Budget:
    """Time spent in a queue counts for nothing, so a busy server gives the same answers."""

    def __init__(self, seconds: float, progress: Progress) -> None:
        # A heartbeat from within the report must reach whoever listens outside, and not come back here.
        self._seconds, self._progress, self._outside = seconds, progress, copy_context()
        self._start, self._share = time.thread_time(), math.inf
        self._waiting_since = time.monotonic()
        self.ran_out = False

    def spend(self) -> None:
        """Call it often. It ends the present stage if that has had its share."""
        now = time.monotonic()
        seconds = max(time.thread_time() - self._start, (now - self._waiting_since) / LONGEST_WAIT)
        spent = seconds / self._seconds if self._seconds > 0 else math.inf
        self._outside.run(self._progress, min(1.0, spent))
        self._waiting_since += time.monotonic() - now
        if spent > self._share:
            raise _SpentError

    @contextmanager
    def stage(self, share: float) -> Iterator[None]:
        """Work that is dropped where it stands once this share of all the time is gone."""
        self._share = share
        try:
            # More BLAS threads double the CPU time, and gain nothing.
            with _POOLS.limit(limits=1), listening(self.spend):
                yield
        except _SpentError:
            self.ran_out = True
        self._share = math.inf
