"""A review: what is wrong with some rules, and the least change that cures each fault."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from survival_core.analysis.budget import Budget
from survival_core.analysis.checks import every_check
from survival_core.analysis.checks.days import foregone_week
from survival_core.analysis.rule_changes import (
    Changes,
    SideEffect,
    Survey,
    by_size,
    changed,
    puts_out_of_order,
)
from survival_core.analysis.searching import Results
from survival_core.common import progress
from survival_core.common.axes import rule_key
from survival_core.common.case import Case
from survival_core.common.findings import Chance, Finding, foregone
from survival_core.common.metrics import IN_ONE_SCENE, Metric
from survival_core.common.rulebook import Path, Rulebook

SECONDS = 3.0
LARGEST_PARTY = 4


class Fix(NamedTuple):
    changes: Changes
    rules: Rulebook
    """With the changes made."""
    side_effect: SideEffect | None
    """None if time ran out first."""
    moves: str
    """The label of the chance in which the side effect is measured."""


def review(case: Case) -> tuple[Finding, ...]:
    """What is wrong with the case's rules, worst first. Its own party and scene play no part."""
    return _review(case.for_reviews().ordinary())


@lru_cache(maxsize=64)
def _review(ordinary: Case) -> tuple[Finding, ...]:
    found = ((key, check(ordinary)) for key, check in progress.each(every_check(ordinary).items()))
    findings = [replace(finding, key=key) for key, finding in found if finding]
    return tuple(sorted(findings, key=lambda each: -each.weight))


def fix(case: Case, finding: Finding, *, seconds: float = SECONDS) -> Results[Fix]:
    """The best change of one or two values that cures a finding of this case's review, if there is one.

    As in tuning, that has the fewest changes, and then the least side effect.
    It puts no table out of order, and doesn't make the game trivial or hopeless.
    """
    ordinary, time, cures = case.for_reviews().ordinary(), Budget(seconds), list[Changes]()
    with time.until(0.7):
        for each in _cures(ordinary, finding):
            cures.append(each)  # One by one, since time may run out.
    if not cures:
        return Results((), time.ran_out)
    where, metric = _surveyed(ordinary, finding, cures[0])
    changes, side_effect = cures[0], None
    with time.until(1):
        changes, side_effect = next(Survey([(where, metric)], LARGEST_PARTY).least_first(cures))
    return Results((Fix(changes, changed(case.rules, changes), side_effect, metric.label),), time.ran_out)


def _cures(ordinary: Case, finding: Finding) -> Iterator[Changes]:
    """Each value that is enough alone, at its least. If none is, the smallest pairs."""
    rules, check = ordinary.rules, every_check(ordinary)[finding.key]
    free = {each.path: each.range for each in rules.values if each.path in finding.levers}
    put_back = {each.path: [each.standard] for each in rules.differences() if each.standard is not None}
    enough = set[Path]()
    for equals in by_size(rules, {**put_back, **free}):
        if enough and len(equals[0]) > 1:
            return
        for changes in equals:
            progress.checkpoint()
            if changes[0].path in enough and not changes[1:]:
                continue
            after = changed(rules, changes)
            if not (check(ordinary.unchecked(rules=after)) or _spoils(ordinary, finding, after)):
                enough.add(changes[0].path)
                yield changes


def _spoils(ordinary: Case, finding: Finding, after: Rulebook) -> bool:
    """Making everything trivial, or hopeless, evens out any odds. That is no cure."""

    def is_foregone(rules: Rulebook) -> bool:
        chances = [each for each in finding.evidence if isinstance(each, Chance)]
        return {foregone(each.value(rules)) for each in chances} in ({"trivial"}, {"hopeless"})

    def is_any_week(rules: Rulebook) -> bool:
        return bool(foregone_week(ordinary.unchecked(rules=rules)))

    before = ordinary.rules
    return puts_out_of_order(before, after) or any(
        test(after) and not test(before) for test in (is_foregone, is_any_week)
    )


def _surveyed(ordinary: Case, finding: Finding, changes: Changes) -> tuple[Case, Metric[Case]]:
    """Where to measure a side effect: in the finding's own kind of chance, or else in one that is changed."""
    last = list(finding.chart().series.values())[-1][-1]
    if isinstance(last, Chance) and last.metric.span in IN_ONE_SCENE:
        return last.case.unchecked(stay_days=ordinary.stay_days), last.metric
    lasting, paths = ordinary.metrics()[ordinary.for_reviews().lasting], {each.path for each in changes}
    metrics = [lasting, *(each for each in ordinary.metrics(*IN_ONE_SCENE).values() if each.is_chance)]
    for case, metric in product(_variations(ordinary), metrics):
        if any(map(paths.intersection, case.for_sweeps().rules_read(metric))):
            return case, metric
    return ordinary, lasting


def _variations(ordinary: Case) -> Iterator[Case]:
    for who in (ordinary.with_copies(LARGEST_PARTY), ordinary):
        inputs = [axis for axis in who.axes().values() if not axis.key.startswith(rule_key(()))]
        yield from (who, *(axis.put(who, value) for axis in inputs for value in axis.options))
