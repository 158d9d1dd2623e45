"""One history for changes of every kind: a stack of scenarios to undo, and one to redo."""

from itertools import accumulate
from typing import NamedTuple, Self

from survival_core.common.model import Model
from survival_core.ui.visit.version import Version

MOST_STEPS = 100


class UndoEntry(NamedTuple):
    label: str
    code: str
    """The scenario on the far side of the change, as a link holds it."""
    version: Version
    is_jump: bool = False
    """Whether it only went to another campaign or version, so that taking it back edits nothing."""


class History(Model):
    """The next step is the first on each stack."""

    undos: tuple[UndoEntry, ...] = ()
    redos: tuple[UndoEntry, ...] = ()

    def after(self, change: UndoEntry) -> Self:
        return self.but(undos=(change, *self.undos)[:MOST_STEPS], redos=())

    def undone(self, way_back: UndoEntry) -> Self:
        return self.but(undos=self.undos[1:], redos=(way_back, *self.redos))

    def redone(self, way_back: UndoEntry) -> Self:
        return self.but(undos=(way_back, *self.undos), redos=self.redos[1:])

    def nearest(self, characters: int) -> Self:
        """As many steps each way as fit in so many characters, and always the next."""

        def fitting(steps: tuple[UndoEntry, ...]) -> tuple[UndoEntry, ...]:
            sizes = accumulate(len(step.code) for step in steps)
            return steps[: max(1, sum(size <= characters for size in sizes))]

        return self.but(undos=fitting(self.undos), redos=fitting(self.redos))
