"""A sweep as a chart and as a table, and the terrain heatmap that several pages share."""

import math
from functools import partial
from itertools import product
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from survival_core.analysis.sweeps import Sweep, swept
from survival_core.common.axes import Axis
from survival_core.common.case import C
from survival_core.common.metrics import Metric
from survival_core.scenario import Scenario, lenses
from survival_core.ui.inputs.fields import fields, setting
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.sheets import Column, Sheet
from survival_core.ui.parts.blocks import Blocks, Chart, Text
from survival_core.ui.parts.report import View

T = TypeVar("T", bound=np.generic)


def words(metric: Metric[C], is_change: bool) -> charts.Words:
    if is_change:
        return partial(wording.moved, metric)
    return wording.percent if metric.is_chance else wording.amount


def unit(found: Sweep[C], is_change: bool) -> str:
    """What the figures in a heatmap's cells are."""
    if is_change:
        change = f"Change in {wording.lower_first(found.metric.label)}"
        return f"{change}, in points" if found.metric.is_chance else change
    return f"{found.metric.label}, %" if found.metric.is_chance else found.metric.label


def notes(found: Sweep[C]) -> NDArray[np.str_]:
    """For each cell of a mean that counts only some outcomes, their chance."""
    if not found.given:
        return np.full(found.values.shape, "")
    return np.asarray(np.vectorize(wording.chance_note, otypes=[object])(*found.given), np.str_)


def panel_of(found: Sweep[C], cells: NDArray[T], panel: int) -> NDArray[T]:
    return cells[..., panel] if len(found.axes) > 2 else cells


def heatmap(
    found: Sweep[C],
    is_change: bool = False,
    marked: tuple[int, int] | None = None,
    panel: int = 0,
    is_half: bool = False,
) -> charts.Figure:
    """The sweep's first two axes as rows and columns, at one value of any third.

    In half the page's width, chances go without their sign.
    """
    values = panel_of(found, found.values, panel)
    metric, (rows, columns) = found.metric, found.axes[:2]
    full = brief = words(metric, is_change)
    if metric.is_chance:
        full, brief = (wording.bare_points, _whole_points) if is_change else (full, wording.whole_percent)
    elif metric.span != "day" and not is_change:
        brief = _few_days
    if is_half and not is_change:
        full = _bare_percent
    # Waits run from days to centuries, so they are coloured by their logarithm.
    shades, every = (
        v if metric.span == "day" or metric.is_chance else np.arcsinh(v) for v in (values, found.values)
    )
    largest = float(np.abs(every[np.isfinite(every)]).max(initial=0)) or 1.0
    top = 1.0 if metric.is_chance and not is_change else largest
    colours = charts.colour_scale(shades, top, metric.more_is_better, is_change)
    labels = list(rows.options.values()), list(columns.options.values())
    return charts.heatmap(
        values,
        labels,
        (rows.label, columns.label),
        full,
        brief,
        colours,
        marked,
        panel_of(found, notes(found), panel).tolist(),
    )


def _few_days(days: float) -> str:
    if not math.isfinite(days) or days >= 1e5:
        return "∞" if math.isinf(days) else ">99k"
    return f"{days / 1000:.0f}k" if days >= 1000 else f"{days:.0f}"


def _bare_percent(chance: float) -> str:
    return wording.percent(chance).removesuffix("%")


def _whole_points(change: float) -> str:
    return wording.shift(round(100 * change)) if abs(change) > 0.005 else "≈0" if change else "0"


def axis_column(axis: Axis[C], values: list[Any]) -> Column:
    """Numbers as numbers, and anything else by its label."""
    if all(type(value) is int for value in axis.options):
        return Column(axis.label, values, axis.options.get)
    return Column(axis.label, [axis.options[value] for value in values])


def sheet(found: Sweep[C], is_change: bool = False) -> Sheet:
    cells = list(product(*(axis.options for axis in found.axes)))
    inputs = [axis_column(axis, [cell[index] for cell in cells]) for index, axis in enumerate(found.axes)]
    title = f"Change: {found.metric.label}" if is_change else found.metric.label
    sides = ["Its chance, standard rules", "Its chance, house rules"] if is_change else ["Its chance"]
    given = [
        Column(side, each.ravel().tolist(), wording.percent)
        for side, each in zip(sides, found.given, strict=False)
    ]
    return [*inputs, Column(title, found.values.ravel().tolist(), words(found.metric, is_change)), *given]


def terrain_view(scenario: Scenario, case: C) -> View:
    axes = {key: axis.label for key, axis in case.axes().items() if axis.is_modifier or key == "skill"}
    modifier = setting(scenario, lenses.SETTINGS, "modifier", axes)
    metrics = case.metrics("day")
    picker = setting(scenario, lenses.SETTINGS, "metric", {key: each.label for key, each in metrics.items()})
    metric = metrics[str(picker.value)]
    inputs = [modifier, picker, *fields(scenario, lenses.CASE, *metric.settings)]
    return View(
        "terrains",
        "Terrains",
        partial(_terrains, case, str(modifier.value), metric),
        inputs,
    )


def _terrains(case: C, modifier: str, metric: Metric[C]) -> Blocks:
    found = swept(case, ["terrain", modifier], metric.key)
    down, across = (list(axis.options).index(axis.current) for axis in found.axes)
    note = "The outlined cell is your scene."
    if len(case.party) > 1:
        note += " Gear and the like are set for the whole party."
    yield Text(markup.heading(unit(found, False)), markup.aside(note))
    yield Chart(
        heatmap(found, marked=(down, across)), "terrains", f"{metric.label} in every terrain", sheet(found)
    )
