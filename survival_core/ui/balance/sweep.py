"""Any input against any other."""

import math
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from survival_core.analysis.comparison import compare_sweeps
from survival_core.analysis.sweeps import Sweep, swept
from survival_core.common.case import Case, Metric
from survival_core.scenario import places
from survival_core.scenario.edits import settle_axes
from survival_core.scenario.settings import chosen
from survival_core.ui.balance import cells
from survival_core.ui.balance.common import Balance, Changes, Finding, Measure
from survival_core.ui.inputs.fields import Input, by_label, field, setting
from survival_core.ui.outputs import charts, markup, plot, progress, wording
from survival_core.ui.parts import boxes, heatmaps

GIVEN = " A mean counts only the studies that succeed, whose chance is in brackets."


def _metrics(balance: Balance) -> dict[str, Metric[Case]]:
    return balance.case.metrics("day", "stay", "study")


def inputs(balance: Balance) -> list[Input]:
    scenario, metrics = balance.scenario, _metrics(balance)
    axes = [
        setting(scenario, places.BALANCE, name, options).then(settle_axes)
        for name, options in balance.settings.axis_choices(balance.case).items()
    ]
    metric = setting(scenario, places.BALANCE, "metric", {key: each.label for key, each in metrics.items()})
    style = field(scenario, places.BALANCE, "style", {"heatmap": "Heatmap", "lines": "Lines"})
    return balance.inputs(metrics[str(metric.value)], *axes, metric, style)


def finding(balance: Balance) -> Finding:
    case, settings = balance.case, balance.settings.settled(balance.case)
    keys = [key for key in (settings.rows, settings.columns, settings.panels) if key]
    metric = chosen(settings.metric, _metrics(balance))

    changes = None
    with progress.bar("Sweeping") as report:
        if balance.side == "house":
            found = balance.visit.remember((case, *keys, metric), lambda: swept(case, keys, metric, report))
        else:
            both = balance.visit.remember(
                (case, *keys, metric, "both"), lambda: compare_sweeps(case, keys, metric, report)
            )
            found = both.difference if balance.is_change else both.standard
            if balance.is_change:
                measure = Measure(
                    found.metric.label, *(heatmaps.words(found.metric, change) for change in (False, True))
                )
                changes = Changes(
                    both.frame().assign(measure=metric, note=heatmaps.notes(found).ravel()),
                    partial(_place, found),
                    {metric: measure},
                )

    def draw() -> None:
        _charts(balance, found)
        cells.opener(balance, found)
        boxes.folded(
            "Table",
            lambda: balance.show_sheet("sweep", heatmaps.sheet(found, balance.is_change)),
        )
        if changes:
            changes.show(balance)

    subject = (
        f"{balance.name} alone"
        if found.metric.span != "day"
        else balance.name
        if "party_size" in keys
        else balance.subject
    )
    return Finding(changes.sentence(subject) if changes else _sentence(balance, subject, found), draw)


def _place(found: Sweep[Case], values: Any) -> str:
    """One cell in words, given each axis's value by key."""
    return ", ".join(
        axis.options[values[axis.key]]
        if axis.key == "terrain"
        else f"{axis.label} {axis.options[values[axis.key]]}"
        for axis in found.axes
    )


def _sentence(balance: Balance, subject: str, found: Sweep[Case]) -> str:
    notes = heatmaps.notes(found)
    has_notes = any(notes.flat)

    def extreme(index: np.intp) -> str:
        at = np.unravel_index(index, found.values.shape)
        values = {axis.key: list(axis.options)[place] for axis, place in zip(found.axes, at, strict=True)}
        return f"{wording.measured(found.metric, found.values[at])}{notes[at]} at {_place(found, values)}"

    low, high = np.nanargmin(found.values), np.nanargmax(found.values)
    opening = f"{balance.opening} {subject}, the {wording.lower_first(found.metric.label)}"
    if low == high and not has_notes:
        return f"{opening} is {wording.measured(found.metric, found.values.flat[low])} in every cell."
    return f"{opening} runs from {extreme(low)}, to {extreme(high)}.{wording.if_any(has_notes, GIVEN)}"


def _charts(balance: Balance, found: Sweep[Case]) -> None:
    note = "All else is as in the scene and the character."
    if balance.settings.style == "lines":
        note += " Equal lines lie on top of each other."
    if len(found.axes) > 2:
        note += " The panels share one scale."
    markup.show(markup.heading(heatmaps.unit(found, balance.is_change)), markup.aside(note))
    if len(found.axes) == 2:
        _panel(balance, found, 0)
        return
    panels = st.grid(3, min_column_width=340)
    for place, label in enumerate(found.axes[2].options.values()):
        with panels.container(gap="xxsmall"):
            markup.show(markup.tag("strong", f"{found.axes[2].label}: {label}"))
            _panel(balance, found, place)


def _panel(balance: Balance, found: Sweep[Case], panel: int) -> None:
    rows, columns = found.axes[:2]
    name, alt = f"sweep {panel}", f"{found.metric.label}, by {rows.label} and {columns.label}"
    if balance.settings.style == "heatmap":
        figure = heatmaps.heatmap(found, balance.is_change, panel=panel)
        plot.draw(figure, name, alt, on_click=lambda row, column: cells.pick(found, (row, column, panel)))
        return
    in_points = balance.is_change and found.metric.is_chance
    finite = found.values[np.isfinite(found.values)] * (100 if in_points else 1)
    low, high = finite.min(initial=0), finite.max(initial=0)
    names = [label if rows.key == "terrain" else f"{rows.label} {label}" for label in by_label(rows.options)]
    values = heatmaps.panel_of(found, found.values, panel) * (100 if in_points else 1)
    series = {name: row for name, row in zip(names, values, strict=True) if not all(map(math.isnan, row))}
    notes = dict(zip(names, heatmaps.panel_of(found, heatmaps.notes(found), panel).tolist(), strict=True))
    words = wording.shift if balance.is_change else heatmaps.words(found.metric, False)
    titles = (
        columns.label,
        ("Change, in points" if in_points else "Change") if balance.is_change else found.metric.label,
    )
    pad = 0.03 * (high - low or 1)
    figure = charts.lines(
        series, list(columns.options.values()), titles, words, y_range=(low - pad, high + pad), notes=notes
    )
    plot.draw(figure, name, alt)
