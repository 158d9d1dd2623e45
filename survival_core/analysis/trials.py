"""Trying steps on a case, and measuring as few of the results as possible."""

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from survival_core.analysis.searching import Memo
from survival_core.common import progress
from survival_core.common.case import C
from survival_core.common.metrics import Fingerprint, Metric
from survival_core.common.steps import Option, OptionGroup


class Step(NamedTuple, Generic[C]):
    option: Option[C]
    amount: int

    def smaller(self) -> Sequence[int]:
        return self.option.amounts[: self.option.amounts.index(self.amount)]

    def words(self, case: C) -> str:
        return self.option.words(case, self.amount) if self.option.words else self.option.name


Steps = frozenset[Step[C]]


def most_of(option: Option[C]) -> Step[C]:
    return Step(option, option.amounts[-1])


def usual(option: Option[C]) -> Step[C]:
    return most_of(option) if option.usual is None else Step(option, option.usual)


class StepTrials(Memo[Steps[C]]):
    """Its values are the metric's, with the sign turned if need be so that more is better."""

    def __init__(self, case: C, metric: Metric[C], groups: Iterable[OptionGroup[C]]) -> None:
        super().__init__()
        self._case, self.metric, self.is_orderly = case, metric, case.rules.is_orderly
        self._order = {option: position for position, group in enumerate(groups) for option in group.options}
        self._noted: dict[Hashable, list[tuple[NDArray[np.int64], float, float]]] = {}
        self._taken = lru_cache(maxsize=256)(self._take)
        self._fingerprint = lru_cache(maxsize=1024)(self._find_fingerprint)

    def ordered(self, steps: Iterable[Step[C]]) -> tuple[Step[C], ...]:
        return tuple(sorted(steps, key=lambda step: self._order[step.option]))

    def after(self, steps: Steps[C]) -> C:
        return self._taken(self.ordered(steps))

    def words(self, steps: Steps[C]) -> tuple[str, ...]:
        return tuple(step.words(self.after(steps)) for step in self.ordered(steps))

    def reaches(self, steps: Steps[C], goal: float) -> bool:
        progress.checkpoint()
        if not self.knows(steps):
            for least, most in self._bounds(steps):
                if least >= goal or most < goal:
                    return least >= goal
        return self.value(steps) >= goal

    def _bounds(self, steps: Steps[C]) -> Iterator[tuple[float, float]]:
        """A case does no worse than a harder one, and no better than an easier one."""
        if self.is_orderly and (ours := self._fingerprint(steps)) and (noted := self._noted.get(ours.fixed)):
            penalties, least, most = map(np.array, zip(*noted, strict=True))
            yield (
                least[(penalties >= ours.penalties).all(axis=1)].max(initial=-math.inf),
                most[(penalties <= ours.penalties).all(axis=1)].min(initial=math.inf),
            )
        for bounds in self.metric.bounds(self.after(steps)) if self.metric.bounds else ():
            self._note(steps, *bounds)
            yield bounds

    def _note(self, steps: Steps[C], least: float, most: float) -> None:
        if fingerprint := self._fingerprint(steps):
            self._noted.setdefault(fingerprint.fixed, []).append((fingerprint.penalties, least, most))

    def key(self, steps: Steps[C]) -> Hashable:
        fingerprint = self._fingerprint(steps)
        return (fingerprint.fixed, fingerprint.penalties.tobytes()) if fingerprint else steps

    def _measure(self, steps: Steps[C]) -> float:
        value = self.metric.merit(self.metric.measure(self.after(steps)))
        self._note(steps, value, value)
        return value

    def _take(self, steps: tuple[Step[C], ...]) -> C:
        return steps[-1].option.take(self._taken(steps[:-1]), steps[-1].amount) if steps else self._case

    def _find_fingerprint(self, steps: Steps[C]) -> Fingerprint | None:
        return self.metric.fingerprint(self.after(steps)) if self.metric.fingerprint else None
