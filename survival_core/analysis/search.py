"""The search for the least steps that reach a goal.

Sets of options are tried fewest first, each at its most. One that reaches the goal is then shrunk.
That rests on more never being worse, so under rules that aren't orderly every amount is tried.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Generic

from survival_core.analysis.trials import Step, Steps, StepTrials, most_of
from survival_core.common.case import C
from survival_core.common.distribution import ROUNDING
from survival_core.common.steps import Option, OptionGroup


class Search(Generic[C]):
    """Of sets of one size, those from earlier `groups` come first. A group that may do harm goes first."""

    def __init__(self, trials: StepTrials[C], groups: Sequence[OptionGroup[C]], goal: float) -> None:
        self.trials, self.goal = trials, goal
        self.groups = sorted(groups, key=lambda group: group.always_helps)
        self._found: list[Steps[C]] = []

    def plans(self) -> Iterator[Steps[C]]:
        """One for each set of options that has any."""
        for size in range(1, len(self.groups) + 1):
            for most in self._sets(frozenset(), self.groups, size):
                if least := (self._least_within(most) if self.trials.is_orderly else self._try_all(most)):
                    self._found.append(least)
                    yield least

    def next_best(self) -> Iterator[Steps[C]]:
        """Yields better and better steps, then drops from the best whatever it can do without."""
        best, merit = frozenset[Step[C]](), self.trials.value
        for steps in self._mixes():
            if self.trials.reaches(steps, merit(best) + ROUNDING):
                yield (best := steps)
            if merit(best) >= self.goal:
                break
        else:
            self.goal = merit(best) - ROUNDING
        yield from self._ever_leaner(best)

    def any_plan(self) -> Steps[C] | None:
        """One that is minimal, though others may have fewer steps."""
        most = next(filter(self._reaches, self._mixes()), None)
        return most and [most, *self._ever_leaner(most)][-1]

    def _mixes(self) -> Iterator[Steps[C]]:
        """The most of each group that always helps, with every mix of the groups that may not."""
        return (frozenset(filter(None, mix)) for mix in product(*map(self._choices, self.groups)))

    def _ever_leaner(self, steps: Steps[C]) -> Iterator[Steps[C]]:
        while (leaner := next(filter(self._reaches, self._reductions(steps)), None)) is not None:
            yield (steps := leaner if len(leaner) < len(steps) else self._shrunk(leaner))

    def _choices(self, group: OptionGroup[C]) -> list[Step[C] | None]:
        """Those that may be the best that can be done with a group."""
        if self._always_helps(group):
            return [most_of(group.options[-1])]
        if self.trials.is_orderly:
            return [None, *map(most_of, group.options)]
        return [None, *(Step(option, n) for option in group.options for n in reversed(option.amounts))]

    def _always_helps(self, group: OptionGroup[C]) -> bool:
        return group.always_helps and self.trials.is_orderly

    def _reaches(self, steps: Steps[C]) -> bool:
        return self.trials.reaches(steps, self.goal)

    def _sets(self, chosen: Steps[C], groups: Sequence[OptionGroup[C]], more: int) -> Iterator[Steps[C]]:
        if any(self._holds_the_least_of(chosen, plan) for plan in self._found):
            return
        if not more:
            yield chosen
            return
        for index, group in enumerate(groups[: len(groups) - more + 1]):
            everything = chosen.union(most_of(each.options[-1]) for each in groups[index:])
            if more > 1 and self._always_helps(group) and not self._reaches(everything):
                return
            for option in group.options:
                yield from self._sets(chosen | {most_of(option)}, groups[index + 1 :], more - 1)

    @staticmethod
    def _holds_the_least_of(steps: Steps[C], plan: Steps[C]) -> bool:
        """If so, any amounts of `steps` include all of that plan, and so can't be minimal."""
        return all(most_of(step.option) in steps and not step.smaller() for step in plan)

    def _covered_plan(self, steps: Steps[C]) -> Steps[C] | None:
        amounts = dict(steps)
        covered = (plan for plan in self._found if all(amounts.get(each, -1) >= n for each, n in plan))
        return next(covered, None)

    def _least_within(self, most: Steps[C]) -> Steps[C] | None:
        if not (too_much := self._covered_plan(most)):
            if not self._reaches(most):
                return None
            if self._is_minimal(too_much := self._shrunk(most)):
                return too_much
        # A minimal plan must have less of some step than that one has.
        for step in self.trials.ordered(too_much):
            if smaller := step.smaller():
                capped = {each for each in most if each.option is not step.option} | {
                    Step(step.option, smaller[-1])
                }
                if least := self._least_within(frozenset(capped)):
                    return least
        return None

    def _try_all(self, most: Steps[C]) -> Steps[C] | None:
        ladders = [[Step(option, n) for n in option.amounts] for option, _ in self.trials.ordered(most)]
        reaching = filter(self._reaches, map(frozenset, product(*ladders)))
        return next(
            (each for each in reaching if not self._covered_plan(each) and self._is_minimal(each)), None
        )

    def _shrunk(self, steps: Steps[C]) -> Steps[C]:
        """Lower each step as far as it will go, starting with those that come in fewest amounts."""
        for step in sorted(self.trials.ordered(steps), key=lambda step: len(step.option.amounts)):
            steps = self._with_least(steps - {step}, step)
        return steps

    def _with_least(self, others: Steps[C], step: Step[C]) -> Steps[C]:
        def is_enough(amount: int) -> bool:
            return self._reaches(others | {Step(step.option, amount)})

        return others | {
            Step(step.option, step.option.amounts[bisect_left(step.smaller(), True, key=is_enough)])
        }

    def _is_minimal(self, steps: Steps[C]) -> bool:
        return not any(map(self._reaches, self._reductions(steps)))

    def _reductions(self, steps: Steps[C]) -> Iterator[Steps[C]]:
        """With one step dropped, weakened or made smaller."""
        ordered = self.trials.ordered(steps)
        yield from (steps - {step} for step in reversed(ordered))
        for step in ordered:
            lesser_form = step.option.lesser_form
            while lesser_form:
                yield from self._instead(
                    steps, step, lesser_form, [n for n in lesser_form.amounts if n <= step.amount]
                )
                lesser_form = lesser_form.lesser_form
            yield from self._instead(steps, step, step.option, step.smaller())

    def _instead(
        self, steps: Steps[C], step: Step[C], option: Option[C], amounts: Sequence[int]
    ) -> Iterator[Steps[C]]:
        for amount in amounts[-1:] if self.trials.is_orderly else amounts:
            yield steps - {step} | {Step(option, amount)}
