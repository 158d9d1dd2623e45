"""Giving up on work that isn't quick."""

import time
from contextlib import AbstractContextManager

from survival_core.common.progress import Watcher
from survival_core.ui.visit.crowd import CROWD, Run


class TooSlowError(Exception):
    pass


class TimeLimit(Watcher):
    """Raises `TooSlowError` after so much CPU time, or in place of waiting in a queue."""

    def __init__(self, seconds: float) -> None:
        self._run, self._end = Run(CROWD), time.thread_time() + seconds

    @property
    def has_passed(self) -> bool:
        return time.thread_time() > self._end

    def checkpoint(self) -> None:
        if self.has_passed or self._run.awaits_memory:
            raise TooSlowError

    def reserve_memory(self, days: int) -> AbstractContextManager[object]:
        return self._run.reserve_memory(0)  # However many days, it is soon over.
