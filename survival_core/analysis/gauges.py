"""Measuring under changed rules, with as few calculations as possible."""

import math
from collections.abc import Hashable, Sequence
from itertools import product
from statistics import fmean
from typing import Generic, NamedTuple

from survival_core.analysis.budget import Budget
from survival_core.analysis.sweeps import find_axes
from survival_core.analysis.targets import Target
from survival_core.common.case import C
from survival_core.common.metrics import Metric
from survival_core.common.rulebook import Path, Rulebook


class Change(NamedTuple):
    path: Path
    label: str
    was: int
    to: int


Changes = tuple[Change, ...]


def changed(rules: Rulebook, changes: Changes) -> Rulebook:
    return rules.with_values({each.path: each.to for each in changes})


class Gauge(Generic[C]):
    """One metric of one case. A `target` says what the case becomes under other rules."""

    def __init__(self, case: C, metric: Metric[C], budget: Budget, target: Target[C] | None = None) -> None:
        self.case, self.metric, self.reads = case, metric, case.rules_read(metric)
        self._budget, self._target = budget, target
        self._known: dict[Hashable, float] = {}

    def footing(self, changes: Changes) -> Hashable:
        """Equal for changes that come to the same calculation."""
        adding, others = self.reads
        added = sum([each.to - each.was for each in changes if each.path in adding])
        return added, frozenset([each for each in changes if each.path in others])

    def value(self, changes: Changes) -> float:
        if (footing := self.footing(changes)) not in self._known:
            self._budget.spend()
            self._known[footing] = self._measure(changed(self.case.rules, changes))
        return self._known[footing]

    def _measure(self, rules: Rulebook) -> float:
        if not self._target:
            return self.metric.measure(self.case.unchecked(rules=rules))
        return (
            self.metric.measure(self._target.under(rules)) if self._target.exists_under(rules) else math.nan
        )


class SideEffect(NamedTuple):
    """How far a change moves the odds, up or down, over every terrain and skill."""

    mean: float
    largest: float


class Survey(Generic[C]):
    """Each kind of chance that some gauges have, over every terrain and skill.

    The first gauge of each kind gives the character and the modifiers. A pair stands in for a larger party.
    """

    def __init__(self, gauges: Sequence[Gauge[C]], budget: Budget) -> None:
        kinds: dict[str, C] = {}
        for each in gauges:
            kinds.setdefault(each.metric.odds or each.metric.key, each.case)
        self._cells: list[Gauge[C]] = []
        for key, case in kinds.items():
            few, metric = case.with_members(range(len(case.party))[:2]), case.metrics()[key]
            terrain, skill = find_axes(few, ["terrain", metric.skill])
            self._cells += [
                Gauge(terrain.put(skill.put(few, rank), place), metric, budget)
                for place, rank in product(terrain.options, skill.options)
            ]

    def side_effect(self, changes: Changes) -> SideEffect:
        moves = [abs(cell.value(changes) - cell.value(())) for cell in self._cells]
        return SideEffect(fmean(moves), max(moves))
