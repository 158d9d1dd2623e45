"""A watcher of slow work, for tests and benchmarks."""

from contextlib import nullcontext

from survival_core.common import progress


class Calling(progress.Watcher):
    def __init__(self, at_checkpoint=lambda: None):
        self.at_checkpoint, self.shares, self.reserved = at_checkpoint, [], []

    def checkpoint(self):
        self.shares.append(self.done)
        self.at_checkpoint()

    def reserve_memory(self, days):
        return nullcontext(self.reserved.append(days))
