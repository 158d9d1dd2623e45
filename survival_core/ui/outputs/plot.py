"""Putting a Plotly figure on the page.

`st.plotly_chart` builds its chart anew after every edit, which flickers and takes most of the wait.
This component keeps the chart and redraws it, using the plotly.js that comes with the Python package.
"""

import json
from collections.abc import Callable
from importlib.metadata import version
from importlib.resources import files

import streamlit as st

from survival_core.common.direction import isolated
from survival_core.ui.outputs import markup, sheets
from survival_core.ui.outputs.charts import Figure

LIBRARY = f"plotly-{version('plotly')}.min.js"
_SCRIPT = "".join(
    files(__package__).joinpath(name).read_text(encoding="utf-8") for name in ("picture.js", "plot.js")
)
_FRAME = """<div class="so key"></div><div class="chart" role="img"><div></div></div>
<div class="so chart-foot"><button data-export="chart">Save as PNG</button>
<details><summary>Table</summary><div></div></details></div>"""


def draw(
    figure: Figure,
    name: str,
    alt: str,
    sheet: sheets.Sheet | None = None,
    on_click: Callable[[int, int], object] | None = None,
    has_pins: bool = False,
) -> None:
    """`sheet` is the chart's table, one click away. `alt` is also its picture's title.

    `on_click` is given a heatmap cell's row and column. With `has_pins`, its picture names each pin's rules.
    """
    key = f"chart.{name}"

    def clicked() -> None:
        if on_click and (cell := st.session_state[key].cell):
            on_click(*cell)

    chart = st.components.v2.component("chart", html=_FRAME, js=_SCRIPT, isolate_styles=False)
    data = {"id": key, "source": LIBRARY, "clickable": bool(on_click)}
    # Every widget on the page pays for each component that has a key.
    chart(key=key if on_click else None, data=data, on_cell_change=clicked)
    figure = {**figure, "hasPins": has_pins}
    table = sheet and markup.tag("div", sheets.as_table(sheet), **({"data_has_pins": ""} if has_pins else {}))
    # A component is told of new data only when the browser is idle, which is a quarter of the wait later.
    content = {"figure": figure, "alt": isolated(alt), "table": table}
    st.html(markup.tag("span", json.dumps(content), id=key, class_="figure", hidden=""))
