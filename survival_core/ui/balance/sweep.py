"""Any input against any other."""

import math
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from survival_core.analysis.comparison import compare_sweeps
from survival_core.analysis.sweeps import Sweep, swept
from survival_core.common.case import Case
from survival_core.common.distribution import Odds
from survival_core.ui.balance import cells
from survival_core.ui.balance.common import Balance, Changes, Finding, Measure
from survival_core.ui.inputs import widgets
from survival_core.ui.outputs import charts, markup, plot, sheets, wording
from survival_core.ui.parts import boxes, heatmaps


def finding(balance: Balance) -> Finding:
    case, lab = balance.case, balance.lab
    every = case.axes()

    def besides(*taken: str) -> dict[str, str]:
        return {
            key: axis.label
            for key, axis in every.items()
            if not any(axis.clashes_with(every[t]) for t in taken)
        }

    metrics = {key: metric.label for key, metric in case.metrics("day", "stay", "study").items()}
    columns = widgets.offered(lab.columns, axes := besides())
    rows = widgets.offered(lab.rows, for_rows := besides(columns))
    for_panels = {"": "None"} | besides(columns, rows)
    keys = [key for key in (rows, columns, widgets.offered(lab.panels, for_panels)) if key]
    metric = widgets.offered(lab.metric, metrics)

    changes = None
    with boxes.progress("Sweeping") as progress:
        if balance.side == "house":
            found = balance.session.remember(
                (case, *keys, metric), lambda: swept(case, keys, metric, progress)
            )
        else:
            both = balance.session.remember(
                (case, *keys, metric, "both"), lambda: compare_sweeps(case, keys, metric, progress)
            )
            found = both.difference if balance.is_change else both.standard
            if balance.is_change:
                measure = Measure(
                    found.metric.label, *(heatmaps.words(found.metric, change) for change in (False, True))
                )
                changes = Changes(
                    both.frame().assign(measure=metric), partial(_place, found), {metric: measure}
                )

    styles = {"heatmap": "Heatmap", "lines": "Lines"}
    choices = {"columns": axes, "rows": for_rows, "panels": for_panels, "metric": metrics, "style": styles}
    inputs = balance.inputs(found.metric, *choices, **choices)

    def draw() -> None:
        _charts(balance, found)
        cells.opener(balance, found)
        boxes.folded(
            balance.session,
            "Table",
            lambda: sheets.show("sweep", heatmaps.sheet(found, balance.is_change)),
        )
        if changes:
            changes.show()

    subject = (
        f"{balance.name} alone"
        if found.metric.span != "day"
        else balance.name
        if "party_size" in keys
        else balance.subject
    )
    return Finding(changes.sentence(subject) if changes else _sentence(balance, subject, found), draw, inputs)


def _place(found: Sweep[Case], values: Any) -> str:
    """One cell in words, given each axis's value by key."""
    return ", ".join(
        axis.options[values[axis.key]]
        if axis.key == "terrain"
        else f"{axis.label} {axis.options[values[axis.key]]}"
        for axis in found.axes
    )


def _sentence(balance: Balance, subject: str, found: Sweep[Case]) -> str:
    def extreme(index: np.intp) -> str:
        places = np.unravel_index(index, found.values.shape)
        values = {axis.key: list(axis.options)[place] for axis, place in zip(found.axes, places, strict=True)}
        return f"{wording.measured(found.metric, found.values[places])} ({_place(found, values)})"

    low, high = np.nanargmin(found.values), np.nanargmax(found.values)
    opening = f"{balance.opening} {subject}, the {wording.lower_first(found.metric.label)}"
    if low == high:
        return f"{opening} is {wording.measured(found.metric, found.values.flat[low])} in every cell."
    return f"{opening} runs from {extreme(low)} to {extreme(high)}."


def _charts(balance: Balance, found: Sweep[Case]) -> None:
    note = "All else is as in the scene and character below."
    note += " Equal lines lie on top of each other." * (balance.lab.style == "lines")
    note += " The panels share one scale." * (len(found.axes) > 2)
    markup.show(markup.heading(heatmaps.unit(found, balance.is_change)), markup.aside(note))
    if len(found.axes) == 2:
        _panel(balance, found, found.values, 0)
        return
    panels = st.grid(3, min_column_width=340)
    for place, label in enumerate(found.axes[2].options.values()):
        with panels.container(gap="xxsmall"):
            markup.show(markup.tag("strong", f"{found.axes[2].label}: {label}"))
            _panel(balance, found, found.values[..., place], place)


def _panel(balance: Balance, found: Sweep[Case], values: Odds, panel: int) -> None:
    rows, columns = found.axes[:2]
    name, alt = f"sweep {panel}", f"{found.metric.label}, by {rows.label} and {columns.label}"
    if balance.lab.style == "heatmap":
        figure = heatmaps.heatmap(found, values, balance.is_change)
        plot.draw(
            figure, name, alt, on_click=lambda row, column: cells.pick(balance, found, (row, column, panel))
        )
        return
    in_points = balance.is_change and found.metric.is_chance
    finite = found.values[np.isfinite(found.values)] * (100 if in_points else 1)
    low, high = finite.min(initial=0), finite.max(initial=0)
    series = {
        label if rows.key == "terrain" else f"{rows.label} {label}": row * (100 if in_points else 1)
        for label, row in zip(widgets.by_label(rows.options), values, strict=True)
        if not all(map(math.isnan, row))
    }
    words = wording.shift if balance.is_change else heatmaps.words(found.metric, False)
    titles = (
        columns.label,
        ("Change, in points" if in_points else "Change") if balance.is_change else found.metric.label,
    )
    pad = 0.03 * (high - low or 1)
    figure = charts.lines(
        series, list(columns.options.values()), titles, words, y_range=(low - pad, high + pad)
    )
    plot.draw(figure, name, alt)
