"""Putting a Plotly figure on the page.

`st.plotly_chart` builds its chart anew after every edit, which flickers and takes most of the wait.
This component keeps the chart and redraws it, using the plotly.js that comes with the Python package.
"""

from collections.abc import Callable
from importlib.metadata import version
from importlib.resources import files

import streamlit as st

from survival_core.ui.outputs import sheets
from survival_core.ui.outputs.charts import Figure

LIBRARY = f"plotly-{version('plotly')}.min.js"
_SCRIPT = files(__package__).joinpath("plot.js").read_text(encoding="utf-8")
_FRAME = """<div class="so key"></div><div class="chart" role="img"><div></div></div>
<details class="so"><summary>Table</summary><div></div></details>"""


def draw(
    figure: Figure,
    name: str,
    alt: str,
    sheet: sheets.Sheet | None = None,
    on_click: Callable[[int, int], object] | None = None,
) -> None:
    """`sheet` is the chart's table, one click away. `on_click` is given a heatmap cell's row and column."""
    key = f"chart.{name}"

    def clicked() -> None:
        if on_click and (cell := st.session_state[key].cell):
            on_click(*cell)

    table = sheets.as_table(sheet) if sheet else None
    content = {"figure": figure, "alt": alt, "table": table, "source": LIBRARY, "clickable": bool(on_click)}
    chart = st.components.v2.component("chart", html=_FRAME, js=_SCRIPT, isolate_styles=False)
    chart(key=key, data=content, on_cell_change=clicked)
