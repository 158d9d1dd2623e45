"""Any input against any other."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from survival_core.analysis.comparison import Comparison, compare_sweeps
from survival_core.analysis.sweeps import Sweep, swept
from survival_core.common import progress
from survival_core.common.case import Case
from survival_core.common.distribution import BARELY
from survival_core.common.metrics import Metric
from survival_core.scenario import lenses
from survival_core.scenario.edits import balance as edits
from survival_core.ui.balance import cells, pinned
from survival_core.ui.balance.common import Balance, Changes, Measure, Outcome
from survival_core.ui.inputs.fields import Input, field, fields, setting
from survival_core.ui.outputs import markup, sheets, wording
from survival_core.ui.outputs.wording import lower_first
from survival_core.ui.parts import findings, heatmaps, lines
from survival_core.ui.parts.blocks import Blocks, Chart, Columns, Fold, Group, Text
from survival_core.ui.parts.report import Lead, measure_of

GIVEN = " An average counts only the tries that succeed. Their chance is in brackets."


def choices(balance: Balance) -> list[Input]:
    scenario, labels = balance.scenario, {key: each.label for key, each in balance.metrics.items()}
    axes = [
        setting(scenario, lenses.BALANCE, name, options).then(edits.settle_axes)
        for name, options in balance.settings.axis_choices(balance.case).items()
    ]
    metric = setting(scenario, lenses.BALANCE, "metric", labels)._replace(edit=edits.measure)
    style = field(scenario, lenses.BALANCE, "style", {"heatmap": "Heatmap", "lines": "Lines"})
    return [metric, *fields(scenario, lenses.CASE, *balance.swept[-1].settings), *axes, style]


def _compared(balance: Balance, metric: Metric[Case]) -> Comparison[Case]:
    case, keys = balance.case, list(balance.picked)
    with progress.task("Working out each cell"):
        return balance.visit.remember(
            (case, *keys, metric.key, "both"), lambda: compare_sweeps(case, keys, metric.key)
        )


def _swept(balance: Balance, metric: Metric[Case]) -> Sweep[Case]:
    """Under the rules that are shown."""
    if balance.side != "house":
        both = _compared(balance, metric)
        return both.difference if balance.is_change else both.standard
    case, keys = balance.case, list(balance.picked)
    with progress.task("Working out each cell"):
        return balance.visit.remember((case, *keys, metric.key), lambda: swept(case, keys, metric.key))


def _subject(balance: Balance, metric: Metric[Case]) -> str:
    if metric.span in ("stay", "study"):
        return f"{balance.name} alone"
    return balance.name if "party_size" in balance.picked else balance.subject


def outcome(balance: Balance) -> Outcome:
    metric = balance.swept[0]
    found = _swept(balance, metric)
    changes = _changes(balance) if balance.is_change else None
    subject = _subject(balance, metric)
    blocks, varied = partial(_blocks, balance, changes), [axis.label for axis in found.axes]
    if changes:
        return changes.outcome(subject, blocks, _simulated(balance))._replace(varied=varied)
    at, where = cells.position(balance, found), balance.cell_name(balance.picked)
    lead = Lead("New", f"in your house rules: the standard rules have no {where}")
    if not np.isnan(found.values[at]):
        lead = measure_of(metric, float(found.values[at]), f"for {subject}: {where}")
    if given := heatmaps.notes(found)[at]:
        lead = lead._replace(line=lead.line + given)
    how = " Tap a cell below to test the rules elsewhere." if balance.settings.style == "heatmap" else ""
    note = balance.whose_rules + balance.game.explained.get(metric.key, "") + how
    return Outcome(
        lead,
        note + (GIVEN if any(heatmaps.notes(found).flat) else "") + _simulated(balance),
        _sentence(balance, subject, found) + _beside(balance) + _simulated(balance),
        blocks,
        varied,
    )


def _blocks(balance: Balance, changes: Changes | None) -> Blocks:
    yield from findings.worst_three(balance.scenario)
    yield Columns([[Group(_sweep(balance, metric, index))] for index, metric in enumerate(balance.swept)])
    yield cells.pickers(balance)
    yield Fold("Show the figures", _tables(balance))
    if changes:
        yield from changes.blocks(balance)
    yield from pinned.charts(balance)


def _changes(balance: Balance) -> Changes:
    """In every metric that is drawn."""

    def name_row(row: Mapping[str, Any]) -> str:
        return balance.cell_name({key: row[key] for key in balance.picked})

    measures, rows = {}, []
    for metric in balance.swept:
        both = _compared(balance, metric)
        measures[metric.key] = Measure(
            metric.label, *(heatmaps.words(metric, change) for change in (False, True))
        )
        rows.append(both.frame().assign(measure=metric.key, note=heatmaps.notes(both.difference).ravel()))
    return Changes(pd.concat(rows), name_row, measures)


def _sentence(balance: Balance, subject: str, found: Sweep[Case]) -> str:
    notes = heatmaps.notes(found)
    has_notes = any(notes.flat)

    def extreme(index: np.intp) -> str:
        at = np.unravel_index(index, found.values.shape)
        values = {axis.key: list(axis.options)[index] for axis, index in zip(found.axes, at, strict=True)}
        return f"{wording.measured(found.metric, found.values[at])}{notes[at]} at {balance.cell_name(values)}"

    # Among chances near the engine's floor, the order is only rounding.
    ranked = np.where(found.values > 0, np.maximum(found.values, BARELY**0.5), found.values)
    low, high = np.nanargmin(ranked), np.nanargmax(ranked)
    opening = f"{balance.opening} {subject}, the {lower_first(found.metric.label)}"
    if low == high and not has_notes:
        return f"{opening} is {wording.measured(found.metric, found.values.flat[low])} in every cell."
    return f"{opening} runs from {extreme(low)}, to {extreme(high)}." + (GIVEN if has_notes else "")


def _beside(balance: Balance) -> str:
    """Just the picked cell, so that the answer needn't wait for a second sweep."""
    if len(balance.swept) == 1 or balance.is_change:
        return ""
    if (case := cells.picked_case(balance, balance.side)) is None:
        return ""
    first, second = (wording.measured(each, each.measure(case)) for each in balance.swept)
    other = lower_first(balance.swept[1].label)
    return f" At {balance.cell_name(balance.picked)} it is {first}, and the {other} is {second}."


def _simulated(balance: Balance) -> str:
    sizes = balance.axes["party_size"].options if "party_size" in balance.picked else [0]
    return balance.simulated(balance.swept[-1], max(sizes))


def _tables(balance: Balance) -> Blocks:
    for metric in balance.swept:
        sheet = heatmaps.sheet(_swept(balance, metric), balance.is_change)
        yield Text(markup.heading(metric.label), sheets.as_table(sheet))


def _sweep(balance: Balance, metric: Metric[Case], index: int) -> Blocks:
    found = _swept(balance, metric)
    notes = []
    if balance.settings.style == "lines":
        notes.append("Equal lines lie on top of each other.")
    if len(found.axes) > 2:
        notes.append("The panels share one scale.")
    idle = (
        [] if balance.is_change else [f"{axis.label} doesn't affect it here." for axis in found.idle_axes()]
    )
    yield Text(
        markup.heading(heatmaps.unit(found, balance.is_change)),
        markup.aside(markup.tag("strong", " ".join(idle)), " ", " ".join(notes)),
    )
    if len(found.axes) == 2:
        yield _panel(balance, found, 0, f"sweep {index}")
    else:
        titles = [
            Text(markup.tag("strong", f"{found.axes[2].label}: {each}"))
            for each in found.axes[2].options.values()
        ]
        panels = [
            Group([title, _panel(balance, found, panel, f"panel {panel}")], "tight")
            for panel, title in enumerate(titles)
        ]
        yield Group(panels, "panels")
    if not index:
        yield Text(markup.aside(" ".join(balance.game.explained.get(axis.key, "") for axis in found.axes)))
    yield from cells.actions(balance, found, is_the_answer=not (index or balance.is_change))
    name = f"sweep-{metric.key}" if index else "sweep"
    yield balance.csv(name, metric.label, heatmaps.sheet(found, balance.is_change))


def _panel(balance: Balance, found: Sweep[Case], panel: int, name: str) -> Chart:
    rows, columns, *panels = found.axes
    title = f"{heatmaps.unit(found, balance.is_change)}, by {rows.label} and {columns.label}"
    title += "".join(f", at {axis.label} {list(axis.options.values())[panel]}" for axis in panels)
    is_the_answer = found.metric.key == balance.swept[0].key or balance.is_change
    caption = "" if is_the_answer else _sentence(balance, _subject(balance, found.metric), found)
    if balance.settings.style == "lines":
        return Chart(lines.of_sweep(found, panel, balance.is_change), name, title, caption=caption)
    row, column, *its_panel = cells.position(balance, found)
    marked = (row, column) if its_panel in ([], [panel]) else None
    figure = heatmaps.heatmap(found, balance.is_change, marked, panel, is_half=len(balance.swept) > 1)
    return Chart(figure, name, title, on_click=partial(cells.pick, found, panel), caption=caption)
