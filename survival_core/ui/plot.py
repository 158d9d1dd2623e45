"""Putting a Plotly figure on the page.

`st.plotly_chart` builds its chart anew after every edit, which flickers and takes most of the wait.
This component keeps the chart and redraws it, using the plotly.js that comes with the Python package.
"""

from collections.abc import Callable
from importlib.metadata import version
from importlib.resources import files

import streamlit as st
from starlette.requests import Request
from starlette.responses import FileResponse
from starlette.routing import Route

from survival_core.ui import layout, sheets
from survival_core.ui.charts import Figure
from survival_core.ui.session import Session

_LIBRARY = f"plotly-{version('plotly')}.min.js"
_SCRIPT = files(__package__).joinpath("plot.js").read_text(encoding="utf-8")


def _serve_library(request: Request) -> FileResponse:
    path = str(files("plotly").joinpath("package_data", "plotly.min.js"))
    return FileResponse(path, headers={"Cache-Control": "public, max-age=31536000, immutable"})


# Pages ask for it beside themselves, which is under a sub-path if the app is.
LIBRARY_ROUTE = Route(f"/{{base:path}}{_LIBRARY}", _serve_library)


def draw(figure: Figure, name: str, alt: str, on_click: Callable[[int, int], object] | None = None) -> None:
    """`on_click` is given the row and column of a heatmap's cell."""
    key = f"chart.{name}"

    def clicked() -> None:
        if on_click and (cell := st.session_state[key].cell):
            on_click(*cell)

    chart = st.components.v2.component(
        "chart", html='<div class="chart" role="img"><div></div></div>', js=_SCRIPT, isolate_styles=False
    )
    data = {"figure": figure, "alt": alt, "source": _LIBRARY, "clickable": bool(on_click)}
    chart(key=key, data=data, on_cell_change=clicked)


def show(session: Session, name: str, figure: Figure, alt: str, sheet: Callable[[], sheets.Sheet]) -> None:
    """The chart, with its table one click away."""
    draw(figure, name, alt)
    layout.folded(session, "Table", lambda: sheets.show(name, sheet()), key=name)
