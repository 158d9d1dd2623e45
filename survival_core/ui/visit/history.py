"""One history for changes of every kind: a stack of scenarios to undo, and one to redo."""

from itertools import accumulate
from typing import NamedTuple, Self

from survival_core.common.model import Model

MOST_STEPS = 100


class Step(NamedTuple):
    label: str
    code: str
    """The scenario on the far side of the change, as a link holds it."""
    afresh: bool = False


class History(Model):
    """The next step is the first on each stack."""

    undos: tuple[Step, ...] = ()
    redos: tuple[Step, ...] = ()

    def after(self, change: Step) -> Self:
        return self.but(undos=(change, *self.undos)[:MOST_STEPS], redos=())

    def undone(self, now: str) -> Self:
        return self.but(undos=self.undos[1:], redos=(self.undos[0]._replace(code=now), *self.redos))

    def redone(self, now: str) -> Self:
        return self.but(undos=(self.redos[0]._replace(code=now), *self.undos), redos=self.redos[1:])

    def nearest(self, characters: int) -> Self:
        """As many steps each way as fit in so many characters, and always the next."""

        def fitting(steps: tuple[Step, ...]) -> tuple[Step, ...]:
            sizes = accumulate(len(step.code) for step in steps)
            return steps[: max(1, sum(size <= characters for size in sizes))]

        return self.but(undos=fitting(self.undos), redos=fitting(self.redos))
