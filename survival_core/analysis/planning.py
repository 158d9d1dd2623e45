"""The planner: the least that it takes to reach a wanted chance."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from types import MappingProxyType
from typing import Generic, NamedTuple

from survival_core.analysis import budget
from survival_core.analysis.budget import Budget
from survival_core.analysis.ranking import Improvement, gains_alone, improvement
from survival_core.analysis.search import Search
from survival_core.analysis.searching import Results
from survival_core.analysis.sweeps import find_metric
from survival_core.analysis.trials import Step, Steps, StepTrials, usual
from survival_core.common.case import C
from survival_core.common.distribution import tolerance
from survival_core.common.estimate import margin_of
from survival_core.common.metrics import Metric
from survival_core.common.model import InputError
from survival_core.common.rulebook import unknown
from survival_core.common.steps import NEEDS_THE_GMS_CONSENT, NOTHING_PLAYED, Option, OptionGroup, Played

MOST_PLANS = 5
MOST_WEIGHED = 8
"""How many are found before the smallest are picked."""


class Plan(NamedTuple, Generic[C]):
    steps: tuple[str, ...]
    chance: float
    case: C
    """With the steps taken."""
    reaches: bool
    size: int = 0
    """How much it takes in all: ranks, rations, sets of gear and so on."""

    @property
    def margin(self) -> float | None:
        """None unless the chance is simulated."""
        return margin_of(self.chance)


@dataclass(frozen=True)
class Plans(Results[Plan[C]]):
    """Fewest steps first, then the smallest, then the best chance.

    If the goal is already met, there is one with no steps. If nothing reaches it, there is the best.
    If the search was cut short, plans with fewer steps may exist, and a lone plan may not be minimal.
    """

    now: float
    """The chance as things stand."""
    singles: Sequence[Improvement]
    """What each change is worth alone, best first."""
    if_allowed: Mapping[tuple[str, ...], Plan[C]]
    """If nothing reaches the goal: kinds of step that are ruled out and would, with a plan for each."""


def plan(
    case: C,
    goal: float,
    metric: str | None = None,
    *,
    ruled_out: Collection[str] = NEEDS_THE_GMS_CONSENT,
    played: Played = NOTHING_PLAYED,
    seconds: float = budget.SECONDS,
    so_far: Callable[[Sequence[Plan[C]]], object] = len,
) -> Plans[C]:
    """Up to five minimal plans that bring `metric` to `goal`, or down to it if less is better.

    The metric is by default that of getting through the day, or the route if the case has legs.
    `ruled_out` takes keys of `case.step_kinds`. `so_far` is shown the plans as they are found.
    """
    measured = find_metric(case, metric or next(iter(aims(case))))
    if not measured.is_chance or not 0 <= goal <= 1:
        raise InputError("Planning takes a metric that is a chance, and a goal from 0 to 1.")
    for kind in set(ruled_out) - {*case.step_kinds, *NEEDS_THE_GMS_CONSENT}:
        raise unknown("kind of step", kind, case.step_kinds)
    time = Budget(seconds)
    offered = [each for each in case.for_plans().option_groups(measured, played) if each.options]
    groups = [each for each in offered if each.kind not in ruled_out]
    trials, enough = StepTrials(case, measured, offered), measured.merit(goal) - tolerance(goal)

    def written(steps: Steps[C]) -> Plan[C]:
        value, size = trials.value(steps), sum(step.amount for step in steps)
        return Plan(trials.words(steps), measured.merit(value), trials.after(steps), value >= enough, size)

    def rank(each: Plan[C]) -> tuple[int, int, float]:
        return len(each.steps), each.size, -round(measured.merit(each.chance), 12)

    now = best = written(frozenset())
    plans, found, gains = list[Plan[C]](), dict[Plan[C], Steps[C]](), dict[Step[C], float]()
    with time.until(0.25):
        gains.update(gains_alone(trials, groups))
    search = Search(trials, _strongest_first(groups, gains), enough)
    if not now.reaches:
        with time.until(0.7):
            for steps in islice(search.plans(), MOST_WEIGHED):
                if len(plans) == MOST_PLANS and len(steps) > len(plans[-1].steps):
                    break
                found[written(steps)] = steps
                plans = sorted(found, key=rank)[:MOST_PLANS]
                so_far(plans)
    if not (plans or now.reaches):
        with time.until(1):
            for steps in search.next_best():
                best = written(steps)
    cut_short, if_allowed = time.ran_out, {}
    if not (plans or best.reaches or cut_short):
        with time.until(1):
            for kinds, steps in _if_allowed(trials, offered, ruled_out, enough):
                if_allowed[kinds] = written(steps)
    singles = _singles(trials, gains, taken={step.option for each in plans for step in found[each]})
    return Plans(tuple(plans or [best]), cut_short, now.chance, singles, MappingProxyType(if_allowed))


def _singles(
    trials: StepTrials[C], gains: Mapping[Step[C], float], taken: Collection[Option[C]]
) -> tuple[Improvement, ...]:
    """A step that gains nothing alone is listed only if a plan takes it."""
    return tuple(
        improvement(trials, frozenset([step]), trials.words(frozenset([step])))
        for step in sorted(gains, key=lambda step: -round(gains[step], 12))
        if gains[step] > 0 or (not gains[step] and step.option in taken)
    )


def _if_allowed(
    trials: StepTrials[C], offered: Sequence[OptionGroup[C]], ruled_out: Collection[str], goal: float
) -> Iterator[tuple[tuple[str, ...], Steps[C]]]:
    """Each ruled-out kind of step that would reach the goal. If none would alone, all of them together."""
    left_out = tuple(dict.fromkeys(each.kind for each in offered if each.kind in ruled_out))
    one_is_enough = False
    for kinds in [*((kind,) for kind in left_out), *([left_out] if left_out[1:] else [])]:
        if kinds[1:] and one_is_enough:
            return
        groups = [each for each in offered if each.kind in kinds or each.kind not in ruled_out]
        if steps := Search(trials, groups, goal).any_plan():
            one_is_enough = True
            yield kinds, steps


def _strongest_first(
    groups: Sequence[OptionGroup[C]], gains: Mapping[Step[C], float]
) -> list[OptionGroup[C]]:
    return sorted(groups, key=lambda group: -round(max(gains.get(usual(r), 0) for r in group.options), 9))


def aims(case: C) -> dict[str, Metric[C]]:
    """The chances that a party would want to raise, with that of getting through first."""
    metrics = case.metrics("route" if case.legs else "day").values()
    wanted = [each for each in metrics if each.is_chance and each.more_is_better]
    return {each.key: each for each in sorted(wanted, key=lambda each: each.key != case.for_plans().day_aim)}
