"""What a view or a pane is made of. Blocks are plain values, and frame/draw/ is what draws them.

Wherever some blocks are wanted, a generator will do. Its work is then put off until they are needed.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from survival_core.common.words import digest
from survival_core.scenario.edits import Edit
from survival_core.ui.inputs.controls import Control, Download, button
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import charts, markup, sheets
from survival_core.ui.outputs.charts import Figure
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column, Sheet
from survival_core.ui.outputs.wording import percent

Layout = Literal["stack", "loose", "tight", "overlay", "row", "line", "field line", "panels", "form"]
"""A stack has small gaps, and the next three are stacks with more, less or none. A line never wraps."""


class Text:
    """Words and tables, made with markup.py. Any plain string is escaped."""

    def __init__(self, *parts: object) -> None:
        self.html = markup.join(parts)


class Chart(NamedTuple):
    figure: Figure
    name: str
    """Unique on the page."""
    title: str
    """For a screen reader, and for the chart's picture."""
    sheet: Sheet | None = None
    """Its table, one click away."""
    on_click: Callable[[int, int], Edit] | None = None
    """Given a heatmap cell's row and column."""
    has_pins: bool = False
    """Whether its picture must name each pin's rules."""
    caption: str = ""
    """For its picture, if the page's answer is about something else."""


class Group(NamedTuple):
    blocks: "Blocks"
    layout: Layout = "stack"
    key: str | None = None
    """What the style sheet knows it by."""
    columns: int = 6
    """The most that a form has."""


class Columns(NamedTuple):
    """Side by side where there is room."""

    sides: Sequence["Blocks"]


class Fold(NamedTuple):
    """One that starts closed costs nothing until it is opened."""

    label: str
    blocks: "Blocks"
    starts_open: bool = False
    while_closed: Text | None = None


class Choice(NamedTuple):
    """A list to pick from that is no part of the scenario, and the blocks for whatever is picked."""

    label: str
    key: str
    options: Sequence[str]
    then: Callable[[str], "Blocks"]
    first: int = 0


class Search(NamedTuple):
    """The result of slow work. `run` is given a function with which it can show its best so far."""

    run: Callable[[Callable[[Text], object]], "Blocks"]


Block = Text | Chart | Group | Columns | Fold | Choice | Search | Control
Blocks = Iterable[Block]


def worked_out(blocks: Blocks) -> list[Block]:
    """With all their work done, but for what is in a fold or follows a choice."""
    found: list[Block] = []
    for block in blocks:
        if isinstance(block, Search):
            found += worked_out(block.run(lambda so_far: None))
        elif isinstance(block, Group):
            found.append(block._replace(blocks=worked_out(block.blocks)))
        elif isinstance(block, Columns):
            found.append(Columns([worked_out(side) for side in block.sides]))
        else:
            found.append(block)
    return found


def as_html(blocks: Blocks) -> Html:
    """For a page that has no Streamlit. Only the text is kept."""
    return markup.join(
        markup.tag("div", each.html) if isinstance(each, Text) else as_html(each.blocks)
        for each in blocks
        if isinstance(each, Text | Group)
    )


def chances_chart(
    chances: Mapping[Any, float], axis: str, name: str, title: str, colours: str | Sequence[str] = charts.BLUE
) -> Chart:
    """The chance of each outcome, as columns."""
    outcomes = Column(axis, list(chances), None if isinstance(next(iter(chances)), str) else str)
    sheet = [outcomes, Column("Chance", list(chances.values()), percent)]
    return Chart(charts.columns(chances, axis, colours), name, title, sheet)


def titled(chart: Chart) -> Blocks:
    """For a chart that has no heading of its own."""
    return Text(markup.tag("p", chart.title, class_="chart-title")), chart


def row(*blocks: Block) -> Group:
    return Group(blocks, "row")


def form(inputs: Blocks, columns: int = 6) -> Group:
    return Group(inputs, "form", columns=columns)


def short_form(inputs: Sequence[Input], more: str) -> Blocks:
    """The extras are folded under the label `more`. Any that is set can still be seen."""
    extras = [each for each in inputs if each.is_extra]
    set_values = [each.in_brief for each in extras if each.in_brief]
    yield form([each for each in inputs if not each.is_extra])
    yield Fold(more, [form(extras)], while_closed=Text(markup.chips(set_values)) if set_values else None)


def with_name(item: Input, hint: str = "") -> Group:
    """For a label that holds users' text. That goes above, and the widget's own label has only letters."""
    letters = " ".join(re.findall(r"[^\W_]+", item.label.replace("'s ", " ")))
    name = Text(markup.tag("p", markup.noted(item.label, hint), class_="slot"))
    return Group([name, item._replace(label=letters, style="unlabelled")], "tight")


def box(label: str, *blocks: Block) -> Fold:
    return Fold(label, blocks, starts_open=True)


def offer(words: Html, edit: Edit, steps: object) -> Group:
    """Its button's key comes from `steps`, so a hurried tap can't land on an offer that has replaced it."""
    return Group([Text(words), button("Apply", edit, key=f"plan-{digest(steps)}", once=True)], "line")


def csv_download(name: str, title: str, sheet: Sheet, rules: str) -> Download:
    """The file gains a last column that names the rules behind its figures."""

    def content() -> bytes:
        return sheets.as_csv([*sheet, Column("Rules", [rules for _ in sheet[0].values])])

    return Download(title, f"{name}.csv", "text/csv", content, is_export=True)
