"""Putting a Plotly figure on the page.

`st.plotly_chart` builds its chart anew after every edit, which flickers and takes most of the wait.
This component keeps the chart and redraws it, using the plotly.js that comes with the Python package.
"""

import json
from importlib.metadata import version
from importlib.resources import files

import streamlit as st

from survival_core.common.direction import isolated
from survival_core.ui.frame import session
from survival_core.ui.outputs import markup, sheets
from survival_core.ui.parts.blocks import Chart

LIBRARY = f"plotly-{version('plotly')}.min.js"
_SCRIPT = "".join(
    files(__package__).joinpath(name).read_text(encoding="utf-8") for name in ("picture.js", "plot.js")
)
_FRAME = """<div class="so key"></div><div class="chart" role="img"><div></div></div>
<div class="so chart-foot">
<details><summary>Show the figures</summary><div></div></details></div>"""


def draw(chart: Chart) -> None:
    key = f"chart.{chart.name}"

    def clicked() -> None:
        if chart.on_click and (cell := st.session_state[key].cell):
            edit = chart.on_click(*cell)
            session.act(lambda visit: visit.edit(edit), "cell")

    component = st.components.v2.component("chart", html=_FRAME, js=_SCRIPT, isolate_styles=False)
    data = {"id": key, "source": LIBRARY, "clickable": bool(chart.on_click)}
    # Every widget on the page pays for each component that has a key.
    component(key=key if chart.on_click else None, data=data, on_cell_change=clicked)
    # A component is told of new data only when the browser is idle, which is a quarter of the wait later.
    content = {
        "figure": {**chart.figure, "hasPins": chart.has_pins, "caption": isolated(chart.caption)},
        "alt": isolated(chart.title),
        "table": chart.sheet and sheets.as_table(chart.sheet),
    }
    st.html(markup.tag("span", json.dumps(content), id=key, class_="figure", hidden=""))
