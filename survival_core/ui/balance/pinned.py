"""The sweep's picked row and cell, under each pin."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from survival_core.analysis.sweeps import cell
from survival_core.common import progress
from survival_core.common.axes import Value
from survival_core.common.case import Case
from survival_core.common.metrics import Metric
from survival_core.scenario import Scenario
from survival_core.ui.balance.common import Balance
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts import heatmaps, lines, pins
from survival_core.ui.parts.blocks import Blocks, Chart, Columns, Text


def _measured(case: Case, metric: Metric[Case], cells: Sequence[Mapping[str, Value]]) -> list[float]:
    """NaN for a cell that these rules don't have."""
    axes, found = case.axes(), list[float]()
    with progress.task("Measuring the pins"):
        for values in progress.each(cells):
            exists = all(
                isinstance(value, int) or value in axes[key].options for key, value in values.items()
            )
            found.append(metric.measure(cell(case, values, axes)) if exists else math.nan)
    return found


def at_the_cell(balance: Balance, scenario: Scenario) -> dict[str, str]:
    found = {}
    for metric in balance.swept:
        (value,) = _measured(scenario.campaign.balance(), metric, [balance.picked])
        label = f"{wording.briefly(metric)}, at {balance.cell_name(balance.picked)}"
        found[label] = "–" if math.isnan(value) else wording.measured(metric, value)
    return found


def charts(balance: Balance) -> Blocks:
    if balance.scenario.campaign.pins:
        yield Columns([_chart(balance, metric) for metric in balance.swept])


def _chart(balance: Balance, metric: Metric[Case]) -> Blocks:
    across = balance.axes[list(balance.picked)[1]]
    row = [balance.picked | {across.key: value} for value in across.options]
    cases = {name: each.campaign.balance() for name, each in pins.variants(balance.scenario).items()}
    found = balance.visit.remember(
        (*cases.values(), metric.key, *balance.picked.items()),
        lambda: np.array([_measured(case, metric, row) for case in cases.values()]),
    )
    series = dict(zip(cases, found, strict=True))
    where = balance.cell_name({key: value for key, value in balance.picked.items() if key != across.key})
    title = f"{metric.label}, at {where}"
    sheet = [
        heatmaps.axis_column(across, list(across.options)),
        *(Column(name, values.tolist(), heatmaps.words(metric, False)) for name, values in series.items()),
    ]
    yield Text(markup.heading(title))
    yield Chart(
        lines.chart(series, across, metric, found),
        f"pinned {metric.key}",
        title,
        sheet,
        has_pins=len(series) > 1,
    )
