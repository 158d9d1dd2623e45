"""The kinds of chart, as Plotly figures. Plotly reads HTML in labels, so all are escaped here."""

import math
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape
from itertools import accumulate, pairwise, zip_longest
from typing import Any, NamedTuple

import numpy as np

from survival_core.common.direction import isolated
from survival_core.common.distribution import Odds
from survival_core.ui.outputs.wording import percent

Figure = dict[str, Any]
"""Plotly's `data` and `layout`; `on_phones`, what changes in a narrow box; and maybe a `key` of colours."""
Words = Callable[[float], str]

# Okabe and Ito's colours, which stay distinct for colour-blind readers and in both themes.
BLUE, SKY, GREEN, YELLOW = "#0072b2", "#56b4e9", "#009e73", "#f0e442"
ORANGE, RED, PINK, GREY = "#e69f00", "#d55e00", "#cc79a7", "#8c8c8c"
SERIES = (BLUE, ORANGE, GREEN, PINK, SKY, RED, GREY)
DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
WORST_TO_BEST = (RED, ORANGE, YELLOW, SKY, BLUE)
# Light throughout, so that dark figures can be read on every cell.
WORSE_TO_BETTER = [[0, "#f0975a"], [0.5, "#f7f3e8"], [1, "#56a5de"]]
INK, _OUTLINE = "#14181f", "#7a1fa2"


def _text(label: object, longest: int = 60) -> str:
    label = str(label)
    return escape(isolated(label if len(label) <= longest else f"{label[: longest - 1]}…"), quote=False)


def _wrapped(label: str, width: int = 12) -> str:
    """On two lines at most, to leave a phone some room for the chart."""
    first, *rest = textwrap.wrap(label, width) or [""]
    return _text(first) + (f"<br>{_text(' '.join(rest), width)}" if rest else "")


def _finite(values: Iterable[float]) -> list[float | None]:
    return [float(value) if math.isfinite(value) else None for value in values]


def _printed(values: Iterable[float], words: Words, notes: Sequence[str] = ()) -> list[str]:
    noted = zip_longest(values, notes, fillvalue="")
    return ["" if math.isnan(float(value)) else _text(words(float(value)) + note) for value, note in noted]


def _axis(title: str, in_percent: bool = False, **more: Any) -> dict[str, Any]:
    ticks = {"tickformat": "~%"} if in_percent else {}
    return (
        {"title": {"text": _text(title), "standoff": 8}, "fixedrange": True, "automargin": True}
        | ticks
        | more
    )


def _labelled(title: str, labels: Sequence[str], **more: Any) -> dict[str, Any]:
    """Categories go by position, so that Plotly never takes a name for a number or a date."""
    ticks = {"tickvals": list(range(len(labels))), "ticktext": list(map(_wrapped, labels))}
    return _axis(title, showgrid=False, zeroline=False, ticklabeloverflow="allow", **more) | ticks


def _figure(traces: list[dict[str, Any]], height: int, **settings: Any) -> Figure:
    style = {
        "height": height,
        "margin": {"l": 0, "r": 10, "t": 8, "b": 0},
        "dragmode": False,
        "showlegend": len(traces) > 1,
        "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "traceorder": "normal"},
    }
    return {"data": traces, "layout": style | settings, "on_phones": {}}


def columns(chances: Mapping[Any, float], title: str, colours: str | Sequence[str] = BLUE) -> Figure:
    """The chance of each outcome: whole numbers, or names."""
    named = any(isinstance(outcome, str) for outcome in chances)
    trace = {
        "type": "bar",
        "x": list(range(len(chances)) if named else chances),
        "y": list(chances.values()),
        "text": _printed(chances.values(), percent),
        "textposition": "outside" if len(chances) <= 16 else "none",
        "cliponaxis": False,
        "marker": {"color": colours},
        "hovertemplate": "%{x}: %{text}<extra></extra>",
    }
    x_axis = (
        _labelled(title, list(chances))
        if named
        else _axis(title, zeroline=False, dtick=1 if len(chances) <= 16 else None)
    )
    figure = _figure(
        [trace], 235, xaxis=x_axis, yaxis=_axis("Chance", True, range=[0, 1.12 * max(chances.values())])
    )
    return figure | {"on_phones": {"trace": {"textposition": "none"}} if len(chances) > 8 else {}}


def lines(
    series: Mapping[str, Iterable[float]],
    x: Sequence[Any],
    titles: tuple[str, str],
    words: Words = percent,
    y_range: tuple[float, float] = (0, 1.02),
    notes: Mapping[str, Sequence[str]] = {},
) -> Figure:
    """A line for each series, over whole numbers or names. A series may end early."""
    named = any(isinstance(value, str) for value in x)
    traces = [
        {
            "type": "scatter",
            "name": _text(name),
            "x": list(range(len(x)) if named else x),
            "y": _finite(values),
            "text": _printed(values, words, notes.get(name, ())),
            "hovertemplate": "%{text}",
            "mode": "lines+markers" if len(x) <= 21 else "lines",
            "line": {"color": SERIES[index % len(SERIES)], "dash": DASHES[index % len(DASHES)], "width": 2.5},
        }
        for index, (name, values) in enumerate(series.items())
    ]
    return _figure(
        traces,
        (290 if len(series) > 1 else 235) + 16 * max(0, len(series) - 2),
        xaxis=_labelled(titles[0], x)
        if named
        else _axis(titles[0], zeroline=False, dtick=1 if len(x) <= 16 else None),
        yaxis=_axis(titles[1], words is percent, range=y_range),
        hovermode="x unified",
    )


def pair_off(figure: Figure) -> None:
    """For series that come in twos, after and then before. Each two share a colour, and before is fainter."""
    for index, trace in enumerate(figure["data"]):
        colour, is_before = SERIES[index // 2], index % 2
        if trace["type"] == "bar":
            trace["marker"] = {"color": colour + "66" * is_before}
        else:
            trace["line"] |= {"color": colour, "dash": "dot" if is_before else "solid"}
            trace["marker"] = {"symbol": "circle-open" if is_before else "circle"}


def shares_by_day(
    series: Mapping[str, Sequence[float]], colours: Sequence[str], titles: tuple[str, str], first_day: int = 1
) -> Figure:
    """Chances that add up to 1 each day, stacked, with each day a step one day wide."""
    days = len(next(iter(series.values())))
    figure = lines(series, range(first_day, first_day + days), titles, y_range=(0, 1))
    for trace, colour in zip(figure["data"], colours, strict=True):
        trace |= {"mode": "lines", "stackgroup": "all", "fillcolor": colour}
        trace["line"] = {"shape": "hvh", "width": 0, "color": colour}
        trace["x"] = [first_day - 0.5, *trace["x"], first_day + days - 0.5]
        trace |= {name: [trace[name][0], *trace[name], trace[name][-1]] for name in ("y", "text")}
    figure["layout"]["xaxis"] |= {"hoverformat": "d"}
    figure["layout"]["margin"]["t"] = 14
    # Plotly's own legend would take a phone four lines.
    figure["layout"] |= {"showlegend": False, "height": 300}
    return figure | {"key": list(zip(series, colours, strict=True))}


def shade(figure: Figure, spans: Sequence[tuple[float, float]], colour: str = GREY) -> Figure:
    band = {"type": "rect", "yref": "paper", "y0": 0, "y1": 1, "line": {"width": 0}, "opacity": 0.15}
    figure["layout"].setdefault("shapes", []).extend(
        band | {"x0": a, "x1": b, "fillcolor": colour} for a, b in spans
    )
    return figure


class LegBand(NamedTuple):
    """One leg along a chart's days."""

    number: int
    name: str
    days: int
    colour: str
    is_haven: bool = False


def mark_legs(figure: Figure, legs: Sequence[LegBand], days: range) -> None:
    """Tint each leg with its terrain's colour, and name those that have room."""
    edges = pairwise(accumulate((leg.days for leg in legs), initial=days.start - 0.5))
    spans = list(zip(legs, edges, strict=True))

    def names(letters: int) -> list[dict[str, Any]]:
        found = []
        for leg, (start, end) in spans:
            room, full = letters * leg.days // len(days), f"{leg.number}. {leg.name}"
            label = _text(full) if len(full) <= room else str(leg.number) if room >= 2 else ""
            position = {"x": (start + end) / 2, "y": 1, "yref": "paper", "yanchor": "bottom"}
            found.append({"text": label, "showarrow": False, "font": {"size": 11}} | position)
        return found + [_upright("Haven", (start + end) / 2) for leg, (start, end) in spans if leg.is_haven]

    layout, figure["on_phones"] = figure["layout"], {"layout": {"annotations": names(54)}}
    layout["annotations"], layout["margin"]["t"], layout["legend"]["y"] = names(110), 22, 1.09
    layout["xaxis"]["range"] = [days.start - 0.5, days.stop - 0.5]
    for leg, (start, end) in spans:
        gap = len(days) / 500  # It parts two legs of one terrain.
        shade(figure, [(start + gap, end - gap)], leg.colour)


def mark(figure: Figure, x: float, label: str) -> None:
    """An upright line, with its name."""
    line = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "x0": x, "x1": x}
    figure["layout"].setdefault("shapes", []).append(
        line | {"line": {"color": RED, "width": 2, "dash": "dot"}}
    )
    for layout in (figure["layout"], figure["on_phones"].setdefault("layout", {})):
        layout.setdefault("annotations", []).append(_upright(label, x) | {"xanchor": "left"})


def _upright(label: str, x: float) -> dict[str, Any]:
    position = {"x": x, "y": 0.03, "yref": "paper", "yanchor": "bottom"}
    return {"text": _text(label), "showarrow": False, "textangle": -90, "font": {"size": 12}} | position


def heatmap(
    values: Odds,
    labels: tuple[Sequence[str], Sequence[str]],
    titles: tuple[str, str],
    words: Words,
    few_words: Words,
    colours: Mapping[str, Any],
    marked: tuple[int, int] | None = None,
    notes: Sequence[Sequence[str]] = (),
) -> Figure:
    """`labels`, `titles` and `marked` are (row, column). A crowded cell is printed with `few_words`.

    `notes` go below the cells' figures. NaN marks a cell that only the house rules have.
    """
    cells, (rows, across) = values.tolist(), labels
    full, brief = (
        [[text or "new" for text in _printed(row, each)] for row in cells] for each in (words, few_words)
    )
    for row, line in enumerate(notes):
        for column, note in enumerate(line):
            if note:
                lines = _text(note.strip()).replace(" → ", "<br>→")  # A cell is too narrow for two figures.
                full[row][column] += f'<br><span style="font-size:85%">{lines}</span>'
                brief[row][column] += f'<br><span style="font-size:60%">{lines.strip("()")}</span>'
    hovers = [
        [f"{_text(row)}, {_text(column)}: {cell}" for column, cell in zip(across, line, strict=True)]
        for row, line in zip(rows, full, strict=True)
    ]
    trace = {
        "type": "heatmap",
        "text": full,
        "hovertext": hovers,
        "texttemplate": "%{text}",
        "textfont": {"size": 13, "color": INK},
        "hovertemplate": "%{hovertext}<extra></extra>",
        "showscale": False,
        "xgap": 1,
        "ygap": 1,
        **colours,
    }
    shapes = []
    if marked:
        corners = {"y0": marked[0] - 0.5, "y1": marked[0] + 0.5, "x0": marked[1] - 0.5, "x1": marked[1] + 0.5}
        shapes = [{"type": "rect", "line": {"color": _OUTLINE, "width": 4}} | corners]
    figure = _figure(
        [trace],
        80 + (36, 44, 58)[max(cell.count("<br>") for line in full for cell in line)] * len(cells),
        xaxis=_labelled(titles[1], across, range=[-0.55, len(across) - 0.45]),
        yaxis=_labelled(titles[0], rows, range=[len(cells) - 0.45, -0.55]),
        shapes=shapes,
        **({"plot_bgcolor": "#b5b5b5"} if np.isnan(values).any() else {}),
    )
    crowded = (
        {"text": brief, "textfont": {"size": 12 if len(across) <= 9 else 10, "color": INK}}
        if len(across) > 5
        else {}
    )
    upright = {"tickangle": -90 if sum(map(len, across)) > 36 else 0, "tickfont": {"size": 11}}
    thin = {"shapes": [each | {"line": {"color": _OUTLINE, "width": 2}} for each in shapes]}
    return figure | {"on_phones": {"trace": crowded, "xaxis": upright, "layout": thin}}


def colour_scale(shown: Odds, top: float, more_is_better: bool, is_change: bool) -> dict[str, Any]:
    """Colours for the values shown, on a scale that ends at `top`. Blue is always the better end."""
    low = -top if is_change else 0
    return {
        "z": [_finite(row) for row in np.clip(shown, low, top).tolist()],
        "zmin": low,
        "zmax": top,
        "colorscale": WORSE_TO_BETTER,
        "reversescale": not more_is_better,
    }


def bars(
    series: Mapping[str, Sequence[float]],
    labels: Sequence[str],
    titles: tuple[str, str],
    words: Words,
    in_percent: bool,
    notes: Sequence[str] = (),
) -> Figure:
    """A row of bars for each label. `titles` are those of the labels and of the values."""
    traces: list[dict[str, Any]] = [
        {
            "type": "bar",
            "orientation": "h",
            "name": _text(name),
            "y": list(range(len(labels))),
            "x": [value or 0 for value in _finite(values)],
            "text": _printed(values, words, notes),
            "textposition": "outside",
            "textangle": 0,
            "constraintext": "none",
            "cliponaxis": False,
            "marker": {"color": colour},
            "hovertemplate": "%{y}: %{text}<extra></extra>",
        }
        for colour, (name, values) in zip(SERIES, series.items(), strict=False)
    ]
    # Leave room for the figures beyond the longest bars.
    ends = [0, *(value for trace in traces for value in trace["x"])]
    low, high = min(ends), max(ends)
    room = (1 if any(notes) else 0.35) * (high - low or 1)
    x_axis = _axis(titles[1], in_percent, showgrid=True, range=[low - room * (low < 0), high + room])
    if in_percent and high + room > 1 and not low:
        x_axis["tickvals"] = [0, 0.25, 0.5, 0.75, 1]
    return _rows(traces, labels, titles[0], xaxis=x_axis)


def boxes(series: Mapping[str, Odds], labels: Sequence[str], titles: tuple[str, str]) -> Figure:
    """A box for each label, from a row of (least, lower quartile, median, upper quartile, most)."""
    traces = [
        {
            "type": "box",
            "orientation": "h",
            "name": name,
            "y": list(range(len(rows))),
            **dict(zip(("lowerfence", "q1", "median", "q3", "upperfence"), rows.T.tolist(), strict=True)),
            "marker": {"color": colour},
        }
        for colour, (name, rows) in zip(SERIES, series.items(), strict=False)
    ]
    return _rows(traces, labels, titles[0], xaxis=_axis(titles[1], showgrid=True), boxmode="group")


def _rows(traces: list[dict[str, Any]], labels: Sequence[str], title: str, **settings: Any) -> Figure:
    y_axis = _labelled(title, labels, range=[len(labels) - 0.5, -0.5])
    return _figure(
        traces, 80 + max(30 + 6 * len(traces), 19 * len(traces)) * len(labels), yaxis=y_axis, **settings
    )
