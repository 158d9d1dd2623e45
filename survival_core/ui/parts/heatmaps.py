"""A sweep as a chart and as a table, and the terrain heatmap that several pages share."""

from functools import partial
from itertools import product
from typing import Any

import numpy as np

from survival_core.analysis.sweeps import Sweep, swept
from survival_core.common.case import Axis, C, Metric, Span
from survival_core.common.distribution import Odds
from survival_core.ui.inputs.widgets import Input, inputs_at, offered
from survival_core.ui.outputs import charts, markup, plot, wording
from survival_core.ui.outputs.sheets import Column, Sheet
from survival_core.ui.parts.report import View
from survival_core.ui.visit.session import Session


def words(metric: Metric[Any], is_change: bool) -> charts.Words:
    if is_change:
        return partial(wording.moved, metric)
    return wording.percent if metric.is_chance else wording.amount


def unit(found: Sweep[Any], is_change: bool) -> str:
    """What the figures in a heatmap's cells are."""
    if is_change:
        return f"Change in {wording.lower_first(found.metric.label)}" + ", in points" * found.metric.is_chance
    return found.metric.label + ", %" * found.metric.is_chance


def heatmap(
    found: Sweep[Any], values: Odds, is_change: bool = False, marked: tuple[int, int] | None = None
) -> charts.Figure:
    """The grid's first two axes as rows and columns. `values` is one panel of it."""
    metric, (rows, columns) = found.metric, found.axes[:2]
    full = brief = words(metric, is_change)
    if metric.is_chance:
        full, brief = (wording.bare_points, _whole_points) if is_change else (full, wording.whole_percent)
    # Waits run from days to centuries, so they are coloured by their logarithm.
    shades, every = (
        v if metric.span == "day" or metric.is_chance else np.arcsinh(v) for v in (values, found.values)
    )
    largest = float(np.abs(every[np.isfinite(every)]).max(initial=0)) or 1.0
    top = 1.0 if metric.is_chance and not is_change else largest
    colours = charts.colour_scale(shades, top, metric.more_is_better, is_change)
    labels = list(rows.options.values()), list(columns.options.values())
    return charts.heatmap(values, labels, (rows.label, columns.label), full, brief, colours, marked)


def _whole_points(change: float) -> str:
    return wording.shift(round(100 * change)) if abs(change) > 0.005 else "≈0" if change else "0"


def axis_column(axis: Axis[Any], values: list[Any]) -> Column:
    """Numbers as numbers, and anything else by its label."""
    if all(type(value) is int for value in axis.options):
        return Column(axis.label, values, axis.options.get)
    return Column(axis.label, [axis.options[value] for value in values])


def sheet(found: Sweep[Any], is_change: bool = False) -> Sheet:
    cells = list(product(*(axis.options for axis in found.axes)))
    inputs = [axis_column(axis, [cell[place] for cell in cells]) for place, axis in enumerate(found.axes)]
    title = "Change: " * is_change + found.metric.label
    return [*inputs, Column(title, found.values.ravel().tolist(), words(found.metric, is_change))]


def pick_metric(session: Session, case: C, setting: str, span: Span) -> tuple[Metric[C], list[Input]]:
    """The metric that one of the view settings names, and the inputs that choose it."""
    metrics = case.metrics(span)
    metric = metrics[offered(getattr(session.campaign.views, setting), metrics)]
    picker = inputs_at(
        session, ("views",), setting, **{setting: {key: each.label for key, each in metrics.items()}}
    )
    return metric, [*picker, *inputs_at(session, ("case",), *metric.settings)]


def terrain_view(session: Session, case: C) -> View:
    axes = {key: axis.label for key, axis in case.axes().items() if axis.is_modifier or key == "skill"}
    metric, metric_inputs = pick_metric(session, case, "metric", "day")

    def draw() -> None:
        found = swept(case, ["terrain", offered(session.campaign.views.modifier, axes)], metric.key)
        row, column = (list(axis.options).index(axis.current) for axis in found.axes)
        whole_party = " A member's modifier is set for everyone." * (len(case.party) > 1)
        markup.show(
            markup.heading(unit(found, False)), markup.aside(f"The outlined cell is your scene.{whole_party}")
        )
        figure = heatmap(found, found.values, marked=(row, column))
        plot.draw(figure, "terrains", f"{metric.label} in every terrain", sheet(found))

    return View(
        "terrains",
        "Terrains",
        draw,
        [*inputs_at(session, ("views",), "modifier", modifier=axes), *metric_inputs],
    )
