"""The players' page: one small document, with its style and script in it."""

import base64
import gzip
import hashlib
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from survival_core.server.static import takes_gzip
from survival_core.server.table.rooms import View
from survival_core.ui.frame import assets
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.page.masthead import NAME

_CSS, _JS = (
    files(__package__).joinpath(name).read_text(encoding="utf-8") for name in ("page.css", "page.js")
)
_STYLE, _SCRIPT = assets.read(*assets.OUR_STYLE, "style/play.css") + _CSS, assets.read("live/follow.js") + _JS
_DIGEST = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
_HEAD = (
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    "<title>Live table · Survival Odds</title>"
    '<meta property="og:title" content="Join the table on Survival Odds">'
    '<meta property="og:description" content="Follow the trek, and roll your own dice.">'
    f'<link rel="icon" href="{assets.ICON}"><style>{_STYLE}</style>'
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": f"default-src 'none'; script-src 'sha256-{_DIGEST}'; "
    "style-src 'unsafe-inline'; connect-src 'self'; img-src data:",
    "Referrer-Policy": "no-referrer",
    "X-Robots-Tag": "noindex",
}
_STATUS = {"live": 200, "down": 503}


def respond(view: View, request: Request) -> Response:
    body, status = _document(view).encode(errors="replace"), _STATUS.get(view.state, 404)
    if takes_gzip(request):
        return HTMLResponse(gzip.compress(body, 6), status, _HEADERS | {"Content-Encoding": "gzip"})
    return HTMLResponse(body, status, _HEADERS)


def _document(view: View) -> str:
    def part(name: str, **attributes: str) -> Html:
        return tag("div", Html(view.for_players.get(name, "")), id=name, **attributes)

    light = tag("span", "Connecting", id="light", role="status")
    header = tag("header", tag("div", NAME, part("title"), class_="brand"), light, class_="masthead")
    notices = [
        tag("p", view.words, id="not-live", class_="notice info", role="status"),
        tag("noscript", markup.notice("info", "This page needs JavaScript to roll and to stay up to date.")),
    ]
    refusal = tag("p", id="refusal", class_="notice error", role="alert")
    now = [
        part("today"),
        part("odds"),
        part("picker"),
        part("cards", aria_live="polite"),
        refusal,
        part("party"),
    ]
    story = [part("last-day", aria_live="polite"), part("log")]
    main = tag("main", *notices, tag("div", *now), tag("div", *story))
    body = tag("body", header, main, Html(f"<script>{_SCRIPT}</script>"), class_="so", data_game=view.game)
    return f'<!doctype html><html lang="en"><head>{_HEAD}</head>{body}</html>'
