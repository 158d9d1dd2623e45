"""Tuning: the least changes to the rules that meet a designer's targets."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from survival_core.analysis import budget
from survival_core.analysis.budget import Budget
from survival_core.analysis.rule_changes import (
    Change,
    Changes,
    RuleTrials,
    SideEffect,
    Survey,
    by_size,
    changed,
    puts_out_of_order,
)
from survival_core.analysis.searching import Results
from survival_core.analysis.targets import MAX_TARGETS, Target
from survival_core.common import progress
from survival_core.common.distribution import ROUNDING
from survival_core.common.model import InputError
from survival_core.common.rulebook import Path, Rulebook, unknown

MOST_TUNINGS = 6


class Tuning(NamedTuple):
    changes: Changes
    rules: Rulebook
    """With the changes made."""
    values: tuple[float, ...]
    """Each target's figure under those rules."""
    meets: bool
    side_effect: SideEffect | None = None
    """None if time ran out first."""
    is_in_order: bool = True
    """False if it puts a table out of order."""

    @property
    def size(self) -> int:
        return sum(abs(each.to - each.was) for each in self.changes)


def tune(
    targets: Sequence[Target[Any]],
    rules: Rulebook | None = None,
    *,
    locked: Collection[str] = (),
    seconds: float = budget.SECONDS,
) -> Results[Tuning]:
    """Up to six changes of one or two values or switches that meet every target.

    Fewest changes come first, then those that keep tables in order, then the least side effect. If the
    targets are already met, there is one with no changes. If nothing meets them, there is the nearest.

    They start from `rules`, or the first target's, and leave alone the tables and switches in `locked`.
    Each value, or pair, is listed once, at its least. So are changes that do the same to every target.
    """
    if not 1 <= len(targets) <= MAX_TARGETS:
        raise InputError(f"Tuning takes from 1 to {MAX_TARGETS} targets, not {len(targets)}.")
    rules = rules or targets[0].case.rules
    if any(type(each.case.rules) is not type(rules) for each in targets):
        raise InputError("The targets and the rules must all be for one game.")
    for name in set(locked) - type(rules).model_fields.keys():
        raise unknown("table or switch", name, type(rules).model_fields)
    time, search = Budget(seconds), _Search(targets, rules, locked)
    with time.until(0.75):
        search.run()
    found = sorted(search.found.values(), key=_rank) or [search.nearest]
    best: dict[Hashable, Tuning] = {}

    def take(tunings: Iterable[Tuning]) -> None:
        tunings = iter(tunings)
        while len(best) < MOST_TUNINGS and (each := next(tunings, None)):
            best.setdefault(search.effect(each.changes), each)

    with time.until(1):
        take(_weighed(found, Survey((each.under(rules), each.measured) for each in targets)))
    take(found)  # Any that there was no time to weigh.
    return Results(tuple(best.values()), time.ran_out)


def _rank(tuning: Tuning) -> tuple[int, bool]:
    return len(tuning.changes), not tuning.is_in_order


def _weighed(ranked: Sequence[Tuning], survey: Survey[Any]) -> Iterator[Tuning]:
    for _, equals in groupby(ranked, _rank):
        by_changes = {each.changes: each for each in equals}
        for changes, side_effect in survey.least_first(list(by_changes)):
            yield by_changes[changes]._replace(side_effect=side_effect)


class _Gauge(RuleTrials[Any]):
    """How far changes miss one target. Each method gives a figure that the true miss is no less than."""

    def __init__(self, target: Target[Any], rules: Rulebook) -> None:
        super().__init__(target.under(rules), target.measured, target)
        self._wanted, self._least = target, dict[Hashable, float]()

    @property
    def work(self) -> int:
        return len(self.case.party) ** 2 * self.case.stay_days if self.metric.span == "days" else 0

    def as_known(self, changes: Changes) -> float:
        return self._least.get(self.key(changes), 0.0)

    def quickly(self, changes: Changes) -> float:
        if not self.metric.bounds:
            return self.exactly(changes)
        if (key := self.key(changes)) not in self._least:
            progress.checkpoint()
            most = self.metric.at_most(self._wanted.under(changed(self.case.rules, changes)))
            self._least[key] = self._wanted.miss(min(most, self._wanted.low))
        return self._least[key]

    def exactly(self, changes: Changes) -> float:
        self._least[self.key(changes)] = miss = self._wanted.miss(self.value(changes))
        return miss


class _Search:
    """It tries the smallest changes first."""

    def __init__(self, targets: Sequence[Target[Any]], rules: Rulebook, locked: Collection[str]) -> None:
        self._rules, self._locked, self._gauges = rules, locked, [_Gauge(each, rules) for each in targets]
        self._cheapest_first = sorted(self._gauges, key=lambda each: each.work)
        self.found: dict[frozenset[Path], Tuning] = {}
        """For each value or pair, its least change that meets the targets: one in order, if there is any."""
        self._miss = sum(each.exactly(()) for each in self._gauges)
        self.nearest = self._written((), meets=not self._miss)

    def run(self) -> None:
        read = {path for gauge in self._gauges for paths in gauge.reads for path in paths}
        free = [each for each in self._rules.values if each.path in read and each.path[0] not in self._locked]
        enough_alone = set[Change]()
        for equals in by_size(self._rules, {each.path: each.range for each in free}) if self._miss else ():
            progress.checkpoint()
            is_pair = len(equals[0]) == 2
            if is_pair and self._has_enough_singles():
                return
            for changes in filter(enough_alone.isdisjoint, equals):
                known = self.found.get(paths := frozenset([each.path for each in changes]))
                if (is_pair and known and known.is_in_order) or not self._meets(changes):
                    continue
                enough_alone.update(() if is_pair else changes)
                tuning = self._written(changes, meets=True)
                self.found[paths] = min(known or tuning, tuning, key=_rank)

    def effect(self, changes: Changes) -> Hashable:
        """Equal for changes that do the same to every target."""
        return tuple(each.key(changes) for each in self._gauges)

    def _has_enough_singles(self) -> bool:
        effects = {self.effect(each.changes) for each in self.found.values() if len(each.changes) == 1}
        return len(effects) >= MOST_TUNINGS

    def _meets(self, changes: Changes) -> bool:
        """It also keeps `nearest` up to date. What is quick to learn goes first, and often settles it."""
        misses = [0.0] * len(self._gauges)
        for look in (_Gauge.as_known, _Gauge.quickly, _Gauge.exactly):
            for index, gauge in enumerate(self._cheapest_first):
                misses[index] = look(gauge, changes)
                if misses[index] and sum(misses) >= self._miss - ROUNDING:
                    return False
        if self._miss:
            self._miss, self.nearest = sum(misses), self._written(changes, meets=not any(misses))
        return not any(misses)

    def _written(self, changes: Changes, meets: bool) -> Tuning:
        values, rules = tuple(each.value(changes) for each in self._gauges), changed(self._rules, changes)
        return Tuning(changes, rules, values, meets, is_in_order=not puts_out_of_order(self._rules, rules))
