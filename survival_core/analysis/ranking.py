"""What would help most: changes within the characters' reach, alone and combined."""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from survival_core.analysis.sweeps import find_metric
from survival_core.analysis.trials import Step, Steps, StepTrials, usual
from survival_core.common.case import C
from survival_core.common.distribution import ROUNDING
from survival_core.common.steps import NOTHING_PLAYED, OptionGroup

MOST_PAIRED, MOST_PAIRS = 8, 4


class Improvement(NamedTuple):
    labels: tuple[str, ...]
    value: float
    gain: float
    """In the metric's own units. Above 0 is better, whichever way the metric runs."""
    note: str = ""


def gain(trials: StepTrials[C], steps: Steps[C], over: Steps[C] = frozenset()) -> float:
    """A difference that is only rounding counts as 0."""
    after, before = trials.value(steps), trials.value(over)
    return 0.0 if math.isclose(after, before, rel_tol=1e-12) else after - before


def gains_alone(trials: StepTrials[C], groups: Iterable[OptionGroup[C]]) -> Iterator[tuple[Step[C], float]]:
    """Each step in its usual amount, with what it gains. One that does harm is given −1, unmeasured."""
    as_now = trials.value(frozenset()) - ROUNDING
    for step in (usual(option) for group in groups for option in group.options):
        alone = frozenset([step])
        yield step, gain(trials, alone) if trials.reaches(alone, as_now) else -1


def improvement(trials: StepTrials[C], steps: Steps[C], labels: tuple[str, ...]) -> Improvement:
    found = Improvement(labels, trials.metric.merit(trials.value(steps)), gain(trials, steps))
    if found.gain:
        return found
    case = trials.after(frozenset())
    before, after = (each.for_plans().name_roll() for each in (case, trials.after(steps)))
    same_odds = "" if case.legs or before == after else f": {after} is no easier than {before}"
    return found._replace(note=f"Does nothing alone{same_odds}")


def improvements(case: C, metric: str = "success") -> list[Improvement]:
    """Best first: single changes, the best pairs that beat both their halves, and all that help together.

    A change that gains nothing alone is listed only if a listed bundle needs it.
    """
    measured = find_metric(case, metric)
    groups = [
        each for each in case.for_plans().option_groups(measured, NOTHING_PLAYED) if each.kind != "haven"
    ]
    trials = StepTrials(case, measured, groups)
    group_of = {usual(option): index for index, group in enumerate(groups) for option in group.options}
    alone = {step: round(worth, 12) for step, worth in gains_alone(trials, groups)}
    # Of a group's options that gain the same, the last is the strongest, so it adds most to a bundle.
    harmless = sorted((step for step in reversed(alone) if alone[step] >= 0), key=lambda step: -alone[step])

    def needs_all(steps: Steps[C]) -> bool:
        return all(gain(trials, steps, over=steps - {step}) > 0 for step in steps)

    pairs = [
        frozenset([a, b]) for a, b in combinations(harmless[:MOST_PAIRED], 2) if group_of[a] != group_of[b]
    ]
    bundles = sorted(filter(needs_all, pairs), key=lambda pair: -round(gain(trials, pair), 12))[:MOST_PAIRS]
    everything = frozenset({group_of[step]: step for step in reversed(harmless)}.values())
    for step in trials.ordered(everything):
        if gain(trials, everything, over=everything - {step}) <= 0:
            everything -= {step}
    if len(everything) > 2 and all(gain(trials, everything, over=pair) > 0 for pair in bundles):
        bundles.append(everything)
    singles = [frozenset([step]) for step in alone]
    useful = [each for each in singles if gain(trials, each) > 0 or any(each < bundle for bundle in bundles)]
    found = [
        improvement(trials, steps, tuple(step.option.name for step in trials.ordered(steps)))
        for steps in (*bundles, *useful)
    ]
    return sorted(found, key=lambda each: (-round(each.gain, 12), len(each.labels)))
