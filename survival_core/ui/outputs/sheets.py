"""A table of results, on the page and as a file for a spreadsheet."""

import csv
import math
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import pandas as pd

from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html

_FORMULA = re.compile(r"(^|[;\t])(?=\s*[=+\-@＝＋－＠])")  # noqa: RUF001


class Column(NamedTuple):
    title: str
    values: Iterable[Any]
    words: Callable[[Any], object] | None = None
    """How a number is printed on the page. None for a column of text."""


Sheet = Sequence[Column]


def as_csv(sheet: Sheet) -> bytes:
    """Numbers stay numbers. Text that a spreadsheet would run, even if split on ";", gets a leading '."""

    def cell(value: object) -> object:
        if isinstance(value, str):
            return _FORMULA.sub(r"\1'", value)
        return "never" if value == math.inf else None if value == -math.inf else value

    rows = zip(*(map(cell, column.values) for column in sheet), strict=True)
    frame = pd.DataFrame(rows, columns=[cell(column.title) for column in sheet], dtype=object)
    # Without the byte-order mark, Excel garbles accents.
    return frame.to_csv(index=False, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\r\n").encode("utf-8-sig")


def as_table(sheet: Sheet) -> Html:
    cells = [["–" if pd.isna(value) else (c.words or str)(value) for value in c.values] for c in sheet]
    text = [index for index, column in enumerate(sheet) if not column.words]
    return markup.table([column.title for column in sheet], zip(*cells, strict=True), text)
