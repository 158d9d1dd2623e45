"""The whole server: Streamlit, with our documents and static files in front of it."""

import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import streamlit as st
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from threadpoolctl import threadpool_limits

from survival_core import live
from survival_core.server import documents, memory, spares, static, table
from survival_core.ui.page.sitemap import PAGES

_RESPONDERS = {
    **{path: partial(static.respond, file) for path, file in static.FILES.items()},
    **{entry.path: partial(documents.respond, page) for page, entry in PAGES.items()},
}


class _InFront:
    """Streamlit keeps `/static` from an app's own routes, hence middleware."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._base = f"/{st.get_option('server.baseUrlPath').strip('/')}/".replace("//", "/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        if scope["type"] == "http" and path.startswith(self._base):
            path, request = path.removeprefix(self._base), Request(scope, receive)
            if path in spares.PATHS:
                app = await spares.respond(request)
            elif path.startswith("table/"):
                app, scope = table.APP, {**scope, "path": path.removeprefix("table"), "root_path": ""}
            elif path in _RESPONDERS and request.method in ("GET", "HEAD"):
                app = await _RESPONDERS[path](request)
        await app(scope, receive, send)


MIDDLEWARE = [Middleware(_InFront)]


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    live.tables()  # So that a wrong REDIS_URL stops the server now, and not a game later.
    # By default the collector walks every module again and again, which costs a crowd dearly.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    memory.keep_little()
    # The thread that serves requests waits this long for a working one after each read or write.
    sys.setswitchinterval(0.001)
    # Our matrices are small, so more BLAS threads would only keep other cores spinning.
    with threadpool_limits(1):
        yield
