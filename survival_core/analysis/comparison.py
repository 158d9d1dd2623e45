"""The same question under the standard rules and under house rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

import numpy as np
import pandas as pd

from survival_core.analysis.sweeps import Sweep, swept
from survival_core.common import progress, records
from survival_core.common.case import C
from survival_core.common.distribution import ROUNDING, Odds


def under_standard_rules(case: C) -> C:
    return case.unchecked(rules=case.rules.baseline())


def with_nothing_added(case: C) -> C:
    """Under the standard rules, without the terrains and modifiers that house rules add."""
    rules, terrain = type(case.rules)(), case.scene.terrain
    moved = case.with_scene(
        terrain=terrain if terrain in rules.terrains else next(iter(rules.terrains)), modifiers=()
    )
    return records.within(moved, rules).unchecked(rules=rules)


def standard_values(case: C, key: str) -> list[object]:
    """The values of an input that the standard rules have. An added terrain is not one of them."""
    if key == "terrain":
        return list(case.rules.terrain)
    return list(under_standard_rules(case).axes()[key].options)


def standard_table(case: C, table: Callable[[C], pd.DataFrame]) -> pd.DataFrame:
    """Any table that runs through the terrains, under the standard rules."""
    return table(with_nothing_added(case))


def change(standard: Odds, house: Odds) -> Odds:
    """House less standard. It is 0 if both are infinite, or if they differ only by rounding."""
    with np.errstate(invalid="ignore"):
        return np.where(np.isclose(house, standard, rtol=ROUNDING, atol=0), 0.0, house - standard)


@dataclass(frozen=True)
class Comparison(Generic[C]):
    standard: Sweep[C]
    house: Sweep[C]

    @property
    def difference(self) -> Sweep[C]:
        return replace(
            self.house,
            values=change(self.standard.values, self.house.values),
            given=self.standard.given + self.house.given,
        )

    def frame(self) -> pd.DataFrame:
        cells = self.house.frame().drop(columns=self.house.metric.key)
        sides = {"standard": self.standard, "house": self.house, "difference": self.difference}
        return cells.assign(**{name: side.values.ravel() for name, side in sides.items()})


def compare_sweeps(case: C, keys: Sequence[str], metric: str) -> Comparison[C]:
    """On the house rules' axes. An added terrain, or stage, has no standard value."""
    house, standard = [
        swept(each, keys, metric) for each in progress.each([case, under_standard_rules(case)])
    ]
    indexes = []
    for ours, theirs in zip(house.axes, standard.axes, strict=True):
        standard_has = standard_values(case, ours.key)
        known = {value: index for index, value in enumerate(theirs.options) if value in standard_has}
        indexes.append([known.get(value, -1) for value in ours.options])
    values, *given = (
        np.pad(each, (0, 1), constant_values=np.nan)[np.ix_(*indexes)]
        for each in (standard.values, *standard.given)
    )
    return Comparison(replace(house, values=values, given=tuple(given)), house)


def compare(case: C, *inputs: str, metric: str = "success") -> pd.DataFrame:
    """A sweep with the columns `standard`, `house` and `difference`."""
    return compare_sweeps(case, inputs, metric).frame()


def compare_tables(case: C, table: Callable[[C], pd.DataFrame], keys: Sequence[str]) -> pd.DataFrame:
    """Any table under both rules: `keys`, then `measure`, `standard`, `house` and `difference`."""

    def long(side: pd.DataFrame, name: str) -> pd.DataFrame:
        numbers = side.set_index(list(keys)).select_dtypes("number").astype(float)
        return numbers.reset_index().melt(list(keys), var_name="measure", value_name=name)

    standard = long(standard_table(case, table), "standard")
    both = long(table(case), "house").merge(standard, how="left", on=[*keys, "measure"])
    both["difference"] = change(both["standard"].to_numpy(), both["house"].to_numpy())
    return both[[*keys, "measure", "standard", "house", "difference"]]


def largest_changes(comparison: pd.DataFrame, most: int = 10) -> pd.DataFrame:
    """The rows of a comparison that moved furthest."""
    moved = comparison[comparison["difference"].abs() > 0]
    return moved.sort_values("difference", key=abs, ascending=False, kind="stable").head(most)
