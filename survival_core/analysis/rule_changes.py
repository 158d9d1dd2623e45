"""Measuring under changed rules, with as few calculations as possible."""

import math
from collections.abc import Hashable, Sequence
from itertools import product
from statistics import fmean
from typing import Generic, NamedTuple

from survival_core.analysis.searching import Memo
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


class RuleTrials(Memo[Changes], Generic[C]):
    """One metric of one case. A `target` says what the case becomes under other rules."""

    def __init__(self, case: C, metric: Metric[C], target: Target[C] | None = None) -> None:
        super().__init__()
        self.case, self.metric, self._target = case, metric, target
        self.reads = case.for_sweeps().rules_read(metric)

    def key(self, changes: Changes) -> Hashable:
        adding, others = self.reads
        added = sum([each.to - each.was for each in changes if each.path in adding])
        return added, frozenset([each for each in changes if each.path in others])

    def _measure(self, changes: Changes) -> float:
        rules = changed(self.case.rules, changes)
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
    """Each kind of chance that some targets ask about, over every terrain and skill.

    The first target of each kind gives the character and the modifiers. Two stand in for a larger party.
    """

    def __init__(self, all_trials: Sequence[RuleTrials[C]]) -> None:
        kinds: dict[str, C] = {}
        for each in all_trials:
            kinds.setdefault(each.metric.similar_chance or each.metric.key, each.case)
        self._cells: list[RuleTrials[C]] = []
        for key, case in kinds.items():
            few, metric = case.with_members(range(len(case.party))[:2]), case.metrics()[key]
            terrain, skill = find_axes(few, ["terrain", metric.skill])
            self._cells += [
                RuleTrials(terrain.put(skill.put(few, rank), land), metric)
                for land, rank in product(terrain.options, skill.options)
            ]

    def side_effect(self, changes: Changes) -> SideEffect:
        shifts = [abs(cell.value(changes) - cell.value(())) for cell in self._cells]
        return SideEffect(fmean(shifts), max(shifts))
