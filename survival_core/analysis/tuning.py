"""Tuning: the least changes to the rules that meet a designer's targets."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, product
from typing import Any, NamedTuple

from survival_core.analysis import budget
from survival_core.analysis.budget import Budget
from survival_core.analysis.rule_changes import Change, Changes, RuleTrials, SideEffect, Survey, changed
from survival_core.analysis.searching import Results
from survival_core.analysis.targets import MAX_TARGETS, Target
from survival_core.common import progress
from survival_core.common.distribution import ROUNDING
from survival_core.common.model import InputError
from survival_core.common.rulebook import Path, Rulebook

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

    @property
    def size(self) -> int:
        return sum(abs(each.to - each.was) for each in self.changes)


def tune(
    targets: Sequence[Target[Any]],
    rules: Rulebook | None = None,
    *,
    seconds: float = budget.SECONDS,
) -> Results[Tuning]:
    """Up to six changes of one or two table values that meet every target.

    Fewest changes come first, then the smallest, then the least side effect. If the targets are already met,
    there is one with no changes. If nothing meets them, there is the nearest.

    They start from `rules`, or the first target's. Each value, or pair, is listed once, at its least.
    Of changes that do the same to every target, that with the least side effect is kept.
    """
    if not 1 <= len(targets) <= MAX_TARGETS:
        raise InputError(f"Tuning takes from 1 to {MAX_TARGETS} targets, not {len(targets)}.")
    rules = rules or targets[0].case.rules
    if any(type(each.case.rules) is not type(rules) for each in targets):
        raise InputError("The targets and the rules must all be for one game.")
    time, search = Budget(seconds), _Search(targets, rules)
    with time.until(0.8):
        search.run()
    cut_short, groups = time.ran_out, list(search.found.values()) or [[search.nearest]]
    tunings = [group[0] for group in groups]
    with time.until(1):
        survey = Survey(search.all_trials)
        for index, group in enumerate(groups):
            weighed = [each._replace(side_effect=survey.side_effect(each.changes)) for each in group]
            tunings[index] = min(weighed, key=_rank)
    return Results(tuple(sorted(tunings, key=_rank)), cut_short)


def _rank(tuning: Tuning) -> tuple[int, int, float]:
    return len(tuning.changes), tuning.size, round(tuning.side_effect.mean, 12) if tuning.side_effect else 1


class _Search:
    """It tries changes in order of rank, so it can stop once it has enough."""

    def __init__(self, targets: Sequence[Target[Any]], rules: Rulebook) -> None:
        self._rules = rules
        self.all_trials = [RuleTrials(each.under(rules), each.measured, each) for each in targets]
        self._cheapest_first = sorted(
            zip(targets, self.all_trials, strict=True), key=lambda each: _work(each[1])
        )
        self.found: dict[Hashable, list[Tuning]] = {}
        """Those that meet the targets, grouped by what they do to them."""
        self._miss = sum(target.miss(trials.value(())) for target, trials in self._cheapest_first)
        self.nearest = self._written((), meets=not self._miss)
        self._enough: set[Change] = set()
        self._listed: set[frozenset[Path]] = set()

    def run(self) -> None:
        for equals in self._candidates() if self._miss else ():
            earlier = set(self.found)
            for changes in equals:
                if self._meets(changes):
                    self._note(changes, earlier)
            if len(self.found) == MOST_TUNINGS:
                return

    def _candidates(self) -> Iterator[Iterator[Changes]]:
        """Singles by size, then pairs by size."""
        read = {path for trials in self.all_trials for paths in trials.reads for path in paths}
        by_size: dict[int, list[Change]] = {}
        for path, label, _, value, (low, high) in self._rules.values:
            for to in range(low, high + 1) if path in read else ():
                by_size.setdefault(abs(to - value), []).append(Change(path, label, value, to))
        for size in range(1, len(by_size)):
            yield ((each,) for each in by_size[size])
        for size in range(2, 2 * len(by_size)):
            yield self._pairs(by_size, size)

    def _pairs(self, by_size: dict[int, list[Change]], size: int) -> Iterator[Changes]:
        for smaller in range(size // 2, 0, -1):
            progress.checkpoint()
            first, second = (
                [each for each in by_size.get(n, ()) if each not in self._enough]
                for n in (size - smaller, smaller)
            )
            pairs = combinations(first, 2) if 2 * smaller == size else product(first, second)
            yield from (pair for pair in pairs if pair[0].path != pair[1].path)

    def _meets(self, changes: Changes) -> bool:
        """It also keeps `nearest` up to date."""
        miss = 0.0
        for target, trials in self._cheapest_first:
            miss += target.miss(trials.value(changes))
            if miss and miss >= self._miss - ROUNDING:
                return False
        if self._miss:
            self._miss, self.nearest = miss, self._written(changes, meets=not miss)
        return not miss

    def _note(self, changes: Changes, earlier: set[Hashable]) -> None:
        if len(changes) == 1:
            self._enough.add(changes[0])
        paths = frozenset(each.path for each in changes)
        effect = tuple(trials.key(changes) for trials in self.all_trials)
        has_room = effect in self.found or len(self.found) < MOST_TUNINGS
        if has_room and paths not in self._listed and effect not in earlier:
            self.found.setdefault(effect, []).append(self._written(changes, meets=True))
        self._listed.add(paths)

    def _written(self, changes: Changes, meets: bool) -> Tuning:
        values = tuple(trials.value(changes) for trials in self.all_trials)
        return Tuning(changes, changed(self._rules, changes), values, meets)


def _work(trials: RuleTrials[Any]) -> int:
    return len(trials.case.party) ** 2 * trials.case.stay_days if trials.metric.span == "days" else 0
