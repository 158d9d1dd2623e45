"""Spare copies of a browser's latest campaigns, as cookies. The server keeps nothing.

Safari deletes what a site's scripts have stored once the site goes unused, but not cookies that its server
set. Each copy has a path of its own, so it travels only when frame/saves/spares.js asks for it.
"""

from typing import Literal

from anyio import CapacityLimiter, to_thread
from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from survival_core import link
from survival_core.common.model import InputError, Model
from survival_core.ui.frame import saves
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.visit.invitation import Key
from survival_core.ui.visit.version import Version

PATHS = [f"spare/{slot}/copy" for slot in range(3)]
_COOKIES = ("campaign", "campaign_rest")
"""The second is for a campaign that is too long for one even without its log."""
_ROOM = 4000  # Browsers take 4,096 bytes in a cookie, with its name and attributes.
_ROOM_FOR_A_CODE = _ROOM - 100
_LIFETIME = 400 * 24 * 3600  # The most that browsers allow.
_NO_STORE = {"Cache-Control": "no-store"}
_ONE_AT_A_TIME = CapacityLimiter(1)


class _Copy(Model):
    version: str
    path: str
    code: str
    table_key: Key | Literal[""] = ""
    """It is kept so that the players' link stays the same."""


async def respond(request: Request) -> Response:
    if request.method == "GET":
        text = "".join(request.cookies.get(name, "") for name in _COOKIES)
        return await to_thread.run_sync(_read, text, limiter=_ONE_AT_A_TIME)
    if request.method == "DELETE":
        return _setting("", request)
    if request.method != "PUT":
        return Response(status_code=405, headers={"Allow": "GET, PUT, DELETE"})
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > link.MAX_LINK:
            return PlainTextResponse(f"A spare copy can't be larger than {link.MAX_LINK:,} bytes.", 413)
    try:
        return _setting(await to_thread.run_sync(_cookie_text, body, limiter=_ONE_AT_A_TIME), request)
    except (InputError, ValidationError):
        return PlainTextResponse("That isn't a saved campaign.", 422)


def _version(text: str, path: str) -> Version:
    if (version := Version.read(text)) and any(path == entry.path for entry in PAGES.values()):
        return version
    raise InputError("No such version or page.")


def _cookie_text(body: bytes) -> str:
    copy = _Copy.model_validate_json(body)
    scenario = link.decode(copy.code)
    try:
        code = link.fit(scenario, _ROOM_FOR_A_CODE)[1]
    except InputError:
        code = link.fit(scenario)[1]
    return f"{_version(copy.version, copy.path)}~{copy.path}~{code}~{copy.table_key}"


def _setting(text: str, request: Request) -> Response:
    response = Response(status_code=204, headers=_NO_STORE)
    for index, name in enumerate(_COOKIES):
        part = text[index * _ROOM : (index + 1) * _ROOM]
        # With no path given, the browser takes the request's folder, whatever a proxy has put before it.
        response.set_cookie(
            name,
            part,
            max_age=_LIFETIME if part else 0,
            path=None,
            secure=request.url.scheme == "https",
            httponly=True,
            samesite="strict",
        )
    return response


def _read(text: str) -> Response:
    try:
        version, path, code, *key = text.split("~")
        record = saves.record(
            link.decode(code), code, path, _version(version, path), "Brought back from a spare copy"
        )
    except ValueError:
        return Response(status_code=204, headers=_NO_STORE)
    return JSONResponse(record | {"table_key": "".join(key)}, headers=_NO_STORE)
