"""A chance at each difficulty in turn, and the plateaus, cliffs and backward steps along the way."""

from typing import NamedTuple

import pandas as pd

from survival_core.analysis.comparison import change
from survival_core.analysis.space import neutral
from survival_core.analysis.sweeps import find_metric, swept
from survival_core.common.case import C
from survival_core.common.distribution import ROUNDING

# A cliff is one step that takes 20 points, or over half of what was left if that is 5 points or more.
CLIFF, SMALL_CLIFF = 0.2, 0.05


def ladder(case: C, metric: str = "success") -> pd.DataFrame:
    """For the leader alone. `change` is from the row before, and `shape` says "plateau" or "cliff" of it."""
    base, measure = neutral(case), find_metric(case, metric).measure
    difficulties, start = base.for_sweeps().difficulties, base.for_sweeps().difficulty()
    curve = pd.DataFrame({"difficulty": list(difficulties)})
    curve["chance"] = [measure(base.with_scene(other=each - start)) for each in difficulties]
    before = curve["chance"].shift().to_numpy()
    curve["change"] = change(before, curve["chance"].to_numpy())
    curve["shape"] = [
        "plateau" if not step else "cliff" if -step >= CLIFF or -step >= max(SMALL_CLIFF, had / 2) else ""
        for had, step in zip(before, curve["change"], strict=True)
    ]
    return curve


def plateaus(curve: pd.DataFrame) -> list[tuple[int, int]]:
    """The first and last difficulty of each run over which the chance doesn't change."""
    runs = curve.groupby((curve["shape"] != "plateau").cumsum())["difficulty"]
    return [(int(run.min()), int(run.max())) for _, run in runs if len(run) > 1]


def inner_plateaus(curve: pd.DataFrame) -> list[tuple[int, int]]:
    """Leaves out those at either end, where the chance has only reached its floor or its ceiling."""
    ends = {curve["difficulty"].min(), curve["difficulty"].max()}
    return [plateau for plateau in plateaus(curve) if not ends & set(plateau)]


class Setback(NamedTuple):
    """A skill that does worse than a lower one."""

    terrain: str
    skill: int
    chance: float
    lower_skill: int
    its_chance: float


def setbacks(case: C, metric: str = "success") -> list[Setback]:
    """For the leader alone, with no modifier. The worst come first."""
    found = swept(neutral(case), ["terrain", find_metric(case, metric).skill], metric)
    terrains, skills = (list(axis.options) for axis in found.axes)
    every = [
        Setback(terrain, skill, chances[index], skills[best], chances[best])
        for terrain, chances in zip(terrains, found.values.tolist(), strict=True)
        for index, skill in enumerate(skills)
        if chances[best := chances.index(max(chances[: index + 1]))] > chances[index] + ROUNDING
    ]
    return sorted(every, key=lambda each: round(each.chance - each.its_chance, 12))
