"""Static files, each compressed once. With the chart library here, pages need no other host."""

import gzip
from functools import cache
from importlib.resources import files
from pathlib import Path

from anyio import CapacityLimiter, to_thread
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from survival_core.ui.frame.draw.plot import LIBRARY

_STREAMLITS = Path(str(files("streamlit") / "static"))
_TYPES = {".js": "text/javascript", ".css": "text/css", ".png": "image/png"}
MARK = "mark-1.png"
FILES = {
    MARK: Path(__file__).with_name(MARK),
    LIBRARY: Path(str(files("plotly") / "package_data" / "plotly.min.js")),
    **{
        file.relative_to(_STREAMLITS).as_posix(): file
        for file in _STREAMLITS.glob("static/*/*")
        if file.suffix in _TYPES
    },
}
"""By their paths on the site. Each has a version or a digest in its name."""
_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
_ONE_AT_A_TIME = CapacityLimiter(1)  # So that a crowd's first requests don't each do the work.


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


async def respond(file: Path, request: Request) -> Response:
    if not takes_gzip(request):
        return FileResponse(file, headers=_HEADERS, media_type=_TYPES[file.suffix])
    packed = await to_thread.run_sync(_compressed, file, limiter=_ONE_AT_A_TIME)
    return Response(packed, headers=_HEADERS | {"Content-Encoding": "gzip"}, media_type=_TYPES[file.suffix])


@cache
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes())
