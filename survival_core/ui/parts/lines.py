"""A sweep as lines, on a scale that one huge value can't flatten."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from survival_core.analysis.sweeps import Sweep
from survival_core.common.axes import Axis
from survival_core.common.case import Case
from survival_core.common.distribution import Odds
from survival_core.common.metrics import Metric
from survival_core.ui.inputs.fields import by_label
from survival_core.ui.outputs import charts, wording
from survival_core.ui.parts import heatmaps

# As multiples of the median: where the scale turns logarithmic, and where even that stops.
_HUGE, _OFF_THE_CHART = 8, 100_000


def of_sweep(found: Sweep[Case], panel: int, is_change: bool) -> charts.Figure:
    rows, columns = found.axes[:2]
    names = [label if rows.key == "terrain" else f"{rows.label} {label}" for label in by_label(rows.options)]
    values = heatmaps.panel_of(found, found.values, panel)
    series = {name: row for name, row in zip(names, values, strict=True) if not np.isnan(row).all()}
    notes = dict(zip(names, heatmaps.panel_of(found, heatmaps.notes(found), panel).tolist(), strict=True))
    return chart(series, columns, found.metric, found.values, is_change, notes)


def chart(
    series: Mapping[str, Odds],
    across: Axis[Case],
    metric: Metric[Case],
    every_value: Odds,
    is_change: bool = False,
    notes: Mapping[str, Sequence[str]] = {},
) -> charts.Figure:
    """`every_value` sets the scale, which panels share."""
    unit = 100 if is_change and metric.is_chance else 1
    finite = unit * every_value[np.isfinite(every_value)]
    low, high = finite.min(initial=0), finite.max(initial=0)
    title = ("Change, in points" if metric.is_chance else "Change") if is_change else metric.label
    pad = 0.03 * (high - low or 1)
    figure = charts.lines(
        {name: unit * values for name, values in series.items()},
        list(across.options.values()),
        (across.label, title),
        wording.shift if is_change else heatmaps.words(metric, False),
        y_range=(low - pad, high + pad),
        notes=notes,
    )
    usual = max(1.0, float(np.median(abs(finite)))) if len(finite) else 1.0
    if metric.span != "day" and not metric.is_chance and max(high, -low) > _HUGE * usual:
        _stretch(figure, max(finite.min(), -_OFF_THE_CHART * usual), min(high, _OFF_THE_CHART * usual))
    return figure


def _stretch(figure: charts.Figure, low: float, high: float) -> None:
    """By the inverse hyperbolic sine, which is a logarithm that can show 0 and less."""
    for trace in figure["data"]:
        trace["y"] = [value and math.asinh(value) for value in trace["y"]]
    sizes = [
        digit * 10**power for power in range(math.ceil(math.log10(max(high, -low))) + 1) for digit in (1, 3)
    ]
    ticks = sorted([0, *sizes, *(-size for size in sizes)])
    axis = figure["layout"]["yaxis"]
    axis["title"]["text"] += ", log scale"
    axis |= {
        "range": [math.asinh(low) - 0.2, math.asinh(high) + 0.2],
        "tickvals": list(map(math.asinh, ticks)),
        "ticktext": list(map(wording.amount, ticks)),
    }
