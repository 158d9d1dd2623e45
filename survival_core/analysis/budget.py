"""A limit on a search's CPU time."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context

from threadpoolctl import ThreadpoolController

from survival_core.common.progress import Progress, listening

SECONDS = 9.0
"""A second short of the ten that we promise, for the work either side."""
_POOLS = ThreadpoolController()


class _SpentError(Exception):
    pass


class Budget:
    """It counts this thread's time alone, so a busy server gives the same answers."""

    def __init__(self, seconds: float, progress: Progress) -> None:
        # A heartbeat from within the report must reach whoever listens outside, and not come back here.
        self._seconds, self._progress, self._outside = seconds, progress, copy_context()
        self._start, self._share = time.thread_time(), math.inf
        self.ran_out = False

    def spend(self) -> None:
        """Call it often. It ends the present stage if that has had its share."""
        spent = (time.thread_time() - self._start) / self._seconds
        self._outside.run(self._progress, min(1.0, spent))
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
