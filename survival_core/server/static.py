"""The chart library, served from the plotly package so that no page contacts another host."""

from importlib.resources import files

from starlette.requests import Request
from starlette.responses import FileResponse
from starlette.routing import Route

from survival_core.ui.outputs.plot import LIBRARY


def _serve_library(request: Request) -> FileResponse:
    path = str(files("plotly").joinpath("package_data", "plotly.min.js"))
    return FileResponse(path, headers={"Cache-Control": "public, max-age=31536000, immutable"})


# Pages ask for it beside themselves, which is under a sub-path if the app is.
ROUTES = [Route(f"/{{base:path}}{LIBRARY}", _serve_library)]
