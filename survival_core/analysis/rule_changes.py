"""Measuring under changed rules, with as few calculations as possible."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import combinations, product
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

    @property
    def in_words(self) -> str:
        if isinstance(self.to, bool):
            return f"{self.label}: {'on' if self.to else 'off'}"
        return f"{self.label}: " + f"{self.was}\xa0→\xa0{self.to}".replace("-", "−")


Changes = tuple[Change, ...]


def changed(rules: Rulebook, changes: Changes) -> Rulebook:
    return rules.with_values({each.path: each.to for each in changes})


def puts_out_of_order(before: Rulebook, after: Rulebook) -> bool:
    return not set(after.tables_out_of_order()) <= set(before.tables_out_of_order())


def by_size(rules: Rulebook, allowed: Mapping[Path, Iterable[int]]) -> Iterator[Sequence[Changes]]:
    """Every change to one of the values `allowed`, then to two. Each list is of one size, smallest first."""
    singles = defaultdict[int, list[Change]](list)
    for path, label, _, value, _ in rules.values:
        for to in allowed.get(path, ()):
            singles[abs(to - value)].append(Change(path, label, value, type(value)(to)))
    sizes = sorted(singles.keys() - {0})
    yield from ([(each,) for each in singles[size]] for size in sizes)
    for total in range(2, 2 * max(sizes, default=0) + 1):
        pairs: list[Changes] = []
        for smaller in range(total // 2, 0, -1):
            first, second = singles[total - smaller], singles[smaller]
            both = combinations(first, 2) if first is second else product(first, second)
            pairs += [(a, b) for a, b in both if a.path != b.path]
        if pairs:
            yield pairs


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
    """Each kind of chance that some questions ask about, over every terrain and skill.

    The first of each kind gives the character and the modifiers. A large party is cut down, to save time.
    """

    def __init__(self, questions: Iterable[tuple[C, Metric[C]]], largest_party: int = 2) -> None:
        kinds: dict[str, C] = {}
        for case, metric in questions:
            kinds.setdefault(metric.similar_chance or metric.key, case)
        self._cells: list[RuleTrials[C]] = []
        for key, case in kinds.items():
            few, metric = case.with_members(range(len(case.party))[:largest_party]), case.metrics()[key]
            terrain, skill = find_axes(few, ["terrain", metric.skill])
            self._cells += [
                RuleTrials(terrain.put(skill.put(few, rank), land), metric)
                for rank, land in product(reversed(list(skill.options)), terrain.options)
            ]

    def least_first(self, candidates: Sequence[Changes]) -> Iterator[tuple[Changes, SideEffect]]:
        """By mean side effect. Only the one with least so far is measured further, so most never finish."""
        racing = [(0.0, index, 0, 0.0, 0.0) for index in range(len(candidates))]
        while racing:
            _, index, done, total, largest = heappop(racing)
            if done == len(self._cells):
                yield candidates[index], SideEffect(total / done, largest)
                continue
            shift = abs(self._cells[done].value(candidates[index]) - self._cells[done].value(()))
            heappush(racing, (round(total + shift, 9), index, done + 1, total + shift, max(largest, shift)))
