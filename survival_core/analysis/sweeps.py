"""One metric over every combination of some inputs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any, Generic

import numpy as np
import pandas as pd

from survival_core.common import progress
from survival_core.common.axes import Axis
from survival_core.common.case import C
from survival_core.common.distribution import ROUNDING, Odds, reaches
from survival_core.common.metrics import IN_ONE_SCENE, Metric
from survival_core.common.model import MAX_RATING, InputError
from survival_core.common.rulebook import unknown


@dataclass(frozen=True, eq=False)
class Sweep(Generic[C]):
    """`values` has one dimension for each axis. NaN marks a cell that these rules don't have."""

    axes: tuple[Axis[C], ...]
    metric: Metric[C]
    values: Odds
    given: tuple[Odds, ...] = ()
    """For a mean that counts only some outcomes, their chance in each cell. A difference has both sides'."""

    def idle_axes(self) -> list[Axis[C]]:
        """Those along which nothing changes."""
        return [
            axis
            for index, axis in enumerate(self.axes)
            if np.allclose(self.values, self.values.take([0], index), rtol=ROUNDING, atol=0, equal_nan=True)
        ]

    def frame(self) -> pd.DataFrame:
        """Tidy: a column for each axis, one for the metric, and a row for each cell."""
        cells = list(product(*(axis.options for axis in self.axes)))
        table = pd.DataFrame(cells, columns=[axis.key for axis in self.axes])
        return table.assign(**{self.metric.key: self.values.ravel()})


def find_metric(case: C, key: str) -> Metric[C]:
    metrics = case.metrics() if case.legs else case.metrics(*IN_ONE_SCENE)
    if key not in metrics:
        raise unknown("metric", key, metrics)
    return metrics[key]


def find_axes(case: C, keys: Sequence[str]) -> tuple[Axis[C], ...]:
    axes = case.axes()
    for key in keys:
        if key not in axes:
            raise unknown("input", key, axes)
    if not keys:
        raise InputError("A sweep takes at least one input.")
    for first, second in combinations(keys, 2):
        if axes[first].clashes_with(axes[second]):
            raise InputError(f"The inputs “{first}” and “{second}” set the same thing, so pick one.")
    return tuple(axes[key] for key in keys)


def cell(case: C, values: Mapping[str, Any], axes: Mapping[str, Axis[C]] | None = None) -> C:
    """The case behind one cell of a sweep. Giving the case's `axes` saves time."""
    for key, axis in (axes or case.axes()).items():
        if key in values:
            case = axis.put(case, values[key])
    return case


def swept(case: C, keys: Sequence[str], metric: str) -> Sweep[C]:
    axes, measured = find_axes(case, keys), find_metric(case, metric)
    # In the game's order, as `cell` does. That puts characters first, so they are copied least.
    order = [keys.index(key) for key in case.axes() if key in keys]
    cases = [case]
    for i in order[:-1]:
        cases = [axes[i].put(each, value) for each in cases for value in axes[i].options]
    last = axes[order[-1]]
    cells = [
        measured.measure(last.put(each, value))
        for each in progress.each(cases)
        for value in progress.each(last.options)
    ]
    values = np.array(cells, np.float64).reshape([len(axes[i].options) for i in order])
    given = (swept(case, keys, measured.given).values,) if measured.given else ()
    return Sweep(axes, measured, values.transpose(np.argsort(order)), given)


def sweep(case: C, *inputs: str, metric: str = "success") -> pd.DataFrame:
    """`metric` for every combination of the named inputs, with all else as in `case`."""
    return swept(case, inputs, metric).frame()


def solve(case: C, goal: float, metric: str = "success") -> pd.DataFrame:
    """For each terrain, the least skill whose chance reaches `goal`. For a study, that is Adaptability.

    Where none up to 30 does, `skill` is missing and `chance` is the best that any skill gives.
    """
    measured = find_metric(case, metric)
    if not measured.is_chance or not 0 <= goal <= 1:
        raise InputError("Solving takes a metric that is a chance, and a goal from 0 to 1.")
    terrain, skill = find_axes(case, ["terrain", measured.skill])
    trained = [skill.put(case, rank) for rank in range(MAX_RATING + 1)]
    rows = [
        (land, *_least_skill([terrain.put(each, land) for each in trained], measured, goal))
        for land in progress.each(terrain.options)
    ]
    return pd.DataFrame(rows, columns=["terrain", "skill", "chance"]).astype({"skill": "Int64"})


def _least_skill(by_rank: Sequence[C], metric: Metric[C], goal: float) -> tuple[int | None, float]:
    """A rank is measured only if a quick upper bound leaves it in the running."""
    limits = []
    for rank, case in enumerate(by_rank):
        progress.checkpoint()
        limits.append(metric.at_most(case))
        if reaches(limits[-1], goal):
            if reaches(chance := metric.measure(case), goal):
                return rank, chance
            limits[-1] = chance
    best = 0.0
    for rank in sorted(range(len(by_rank)), key=lambda rank: -limits[rank]):
        progress.checkpoint()
        best = max(best, metric.measure(by_rank[rank])) if limits[rank] > best else best
    return None, best
