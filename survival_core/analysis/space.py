"""Every legal combination of terrain and modifiers for one character, counted and not sampled.

Most modifiers only add to the difficulty, so their combinations are counted by convolution. The few
that do more (they may change the exposure roll, or the score) are listed one by one.
"""

import math
from collections.abc import Collection, Hashable, Iterable
from dataclasses import replace
from functools import reduce
from typing import Generic

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from survival_core.analysis.comparison import change
from survival_core.analysis.sweeps import find_metric
from survival_core.common.axes import Axis, numbers, signed
from survival_core.common.case import C
from survival_core.common.distribution import Odds, tolerance
from survival_core.common.model import InputError
from survival_core.common.progress import checkpoint
from survival_core.common.rulebook import unknown

Counts = NDArray[np.int64]
QUARTILES = ("easiest", "lower_quartile", "median", "upper_quartile", "hardest")


def factors(case: C, with_other: bool) -> list[Axis[C]]:
    """The dimensions of the modifier space, terrain first."""
    axes = case.axes()
    other = axes["other"].over({0: "0"} | numbers(range(-10, 11), signed))
    named = [axes[f"modifier:{name}"] for name in case.rules.modifiers]
    return [axes["terrain"], *case.for_sweeps().modifiers(), *named, *([other] if with_other else [])]


def _difficulty(case: C) -> int:
    return case.for_sweeps().difficulty()


def neutral(case: C, held: Collection[str] = ()) -> C:
    """The leader alone, with every modifier but those `held` at its neutral value."""
    case = case.alone(0)
    modifiers = [axis for axis in factors(case, True)[1:] if axis.key not in held]
    return reduce(lambda each, axis: axis.put(each, next(iter(axis.options))), modifiers, case)


def _with_interactions_found(base: C, axes: list[Axis[C]]) -> list[Axis[C]]:
    """A modifier doesn't only add if it adds a different amount when all the others apply too."""
    terrain, *modifiers = axes
    every = reduce(lambda case, axis: axis.put(case, list(axis.options)[-1]), modifiers, base)
    cases = [base, *(terrain.put(every, each) for each in terrain.options)]

    def always_adds_the_same(axis: Axis[C]) -> bool:
        first, *_, last = axis.options
        return (
            len({_difficulty(axis.put(each, last)) - _difficulty(axis.put(each, first)) for each in cases})
            == 1
        )

    own = {axis.key for axis in base.for_sweeps().modifiers() if axis.only_adds}
    return [replace(axis, only_adds=always_adds_the_same(axis)) if axis.key in own else axis for axis in axes]


def _ways(shifts: Iterable[list[int]]) -> Counts:
    """The ways to reach each total, from the lowest up."""
    ways = np.ones(1, np.int64)
    for values in shifts:
        ways = np.convolve(ways, np.bincount(np.array(values) - min(values)))
    return ways


class ModifierSpace(Generic[C]):
    """The modifiers named in `held` stay as they are in the case, and the others vary.

    The GM's other modifier stays at 0 unless `with_other` is set, since its range swamps the rest.
    """

    def __init__(
        self, case: C, metric: str = "success", with_other: bool = False, held: Collection[str] = ()
    ) -> None:
        self.metric = find_metric(case, metric)
        if self.metric.span != "day" or not self.metric.is_chance:
            raise InputError("The modifier space takes a metric that is a chance on one day.")
        modifiers = [axis.key for axis in factors(case, False)[1:]]
        for name in set(held) - set(modifiers):
            raise unknown("modifier", name, modifiers)
        self._base = base = neutral(case, held)
        self._factors = _with_interactions_found(
            base, [axis for axis in factors(base, with_other) if axis.key not in held]
        )
        self._listed = [axis for axis in self._factors if not axis.only_adds]
        self._shifts = {
            axis.key: [_difficulty(axis.put(base, value)) - _difficulty(base) for value in axis.options]
            for axis in self._factors
            if axis.only_adds
        }
        self._ways = _ways(self._shifts.values())
        added = sum(map(min, self._shifts.values())) + np.arange(len(self._ways))

        cases = [base]
        for axis in self._listed:
            cases = [axis.put(each, value) for each in cases for value in axis.options]
        difficulties = list(map(_difficulty, cases))
        known: dict[tuple[Hashable, int], float] = {}
        chances = []
        for each, difficulty in zip(cases, difficulties, strict=True):
            checkpoint()
            the_rest = each.for_sweeps().beyond_difficulty()
            for extra in added.tolist():
                if (key := (the_rest, difficulty + extra)) not in known:
                    known[key] = self.metric.measure(each.with_scene(other=extra))
                chances.append(known[key])

        # One dimension for each listed factor, terrain first, then one for the total of the rest.
        shape = [*(len(axis.options) for axis in self._listed), len(added)]
        self._chances: Odds = np.array(chances).reshape(shape)
        self._difficulties: Counts = np.add.outer(difficulties, added).reshape(shape)

    @property
    def combinations(self) -> int:
        return math.prod(len(axis.options) for axis in self._factors)

    def spread(self) -> pd.DataFrame:
        """For each terrain and difficulty: the combinations that give it, and their share."""
        rows = []
        for terrain, difficulties, _, ways in self._by_terrain():
            counts = np.zeros(np.ptp(difficulties) + 1, np.int64)
            np.add.at(counts, difficulties - difficulties.min(), ways)
            lowest, total = int(difficulties.min()), int(ways.sum())
            rows += [
                (terrain, lowest + i, count, count / total)
                for i, count in enumerate(counts.tolist())
                if count
            ]
        return pd.DataFrame(rows, columns=["terrain", "difficulty", "combinations", "share"])

    def summary(self, trivial: float = 0.95, hopeless: float = 0.05) -> pd.DataFrame:
        """For each terrain: its range of difficulty, and the shares with a chance at least `trivial`,
        and at most `hopeless`.
        """
        high, low = trivial - tolerance(trivial), hopeless + tolerance(hopeless)
        rows = []
        for terrain, difficulties, chances, ways in self._by_terrain():
            order, total = np.argsort(difficulties), ways.sum()
            quartiles = difficulties[order][np.searchsorted(4 * np.cumsum(ways[order]), total * np.arange(5))]
            rows.append(
                {
                    "terrain": terrain,
                    **dict(zip(QUARTILES, quartiles, strict=True)),
                    "mean_chance": np.average(chances, weights=ways),
                    "trivial": ways[chances >= high].sum() / total,
                    "hopeless": ways[chances <= low].sum() / total,
                }
            )
        return pd.DataFrame(rows)

    def worth(self) -> pd.DataFrame:
        """What each value of each modifier does to the chance, against its neutral value, over every
        combination of the others: the mean effect, the largest, and the share with none.
        `adds` is what it adds to the difficulty.
        """
        rows = []
        for axis in self._factors[1:]:
            for index, (value, label) in list(enumerate(axis.options.items()))[1:]:
                effects, ways = self._effects(axis, index)
                effects, ways = effects[..., ways > 0], ways[ways > 0]
                weights = np.broadcast_to(ways, effects.shape)
                rows.append(
                    {
                        "modifier": axis.label,
                        "value": label,
                        "mean_effect": np.average(effects, weights=weights),
                        "largest_effect": effects.flat[np.abs(effects).argmax()],
                        "no_effect": weights[effects == 0].sum() / weights.sum(),
                        "input": axis.key,
                        "adds": _difficulty(axis.put(self._base, value)) - _difficulty(self._base),
                    }
                )
        return pd.DataFrame(rows)

    def _effects(self, axis: Axis[C], index: int) -> tuple[Odds, Counts]:
        if not axis.only_adds:
            by_value = np.moveaxis(self._chances, self._listed.index(axis), 0)
            return change(by_value[0], by_value[index]), self._ways
        shifts = self._shifts[axis.key]
        ways = _ways(values for key, values in self._shifts.items() if key != axis.key)
        before, after = (self._chances[..., shifts[i] - min(shifts) :][..., : len(ways)] for i in (0, index))
        return change(before, after), ways

    def _by_terrain(self) -> Iterable[tuple[str, Counts, Odds, Counts]]:
        """Each terrain with its difficulties, chances and ways, leaving out totals that can't be made."""
        ways = np.broadcast_to(self._ways, self._chances.shape[1:])
        for index, terrain in enumerate(self._listed[0].options):
            yield terrain, self._difficulties[index][ways > 0], self._chances[index][ways > 0], ways[ways > 0]
