"""The HTML of each page's link: Streamlit's own, with the answer in it."""

import gzip
from collections.abc import Mapping
from functools import cache
from html import escape
from importlib.resources import files
from urllib.parse import urlencode

from anyio import CapacityLimiter, move_on_after, to_thread
from bs4 import BeautifulSoup
from starlette.requests import Request
from starlette.responses import Response

from survival_core import link
from survival_core.common.direction import isolated
from survival_core.scenario import Page
from survival_core.server import preview
from survival_core.server.static import MARK, takes_gzip
from survival_core.ui.frame import assets
from survival_core.ui.frame.draw.plot import LIBRARY
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.visit.version import PARAMETER as VERSION_PARAMETER
from survival_core.ui.visit.version import Version

_HOLE = "<!--ours-->"
_ONE_AT_A_TIME = CapacityLimiter(1)
_LONGEST_WAIT = 0.05
"""In seconds, for a turn. After that the page goes without its odds, which the live page then brings."""


async def respond(page: Page, request: Request) -> Response:
    code, packed = request.query_params.get(link.PARAMETER), takes_gzip(request)
    version = Version.read(request.query_params.get(VERSION_PARAMETER))

    def work() -> bytes:
        return _sent(document(page, preview.of(page, code, version), _addresses(request, page, code)), packed)

    body = None
    with move_on_after(_LONGEST_WAIT):  # Work that has begun in a thread is never given up.
        body = await to_thread.run_sync(work, limiter=_ONE_AT_A_TIME)
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"} | (
        {"Content-Encoding": "gzip"} if packed else {}
    )
    return Response(body or _without_odds(page, packed), headers=headers, media_type="text/html")


@cache
def _without_odds(page: Page, packed: bool) -> bytes:
    return _sent(document(page, preview.WHEN_BUSY, {}), packed)


def _sent(text: str, packed: bool) -> bytes:
    body = text.encode(errors="replace")
    return gzip.compress(body, 6) if packed else body


def _addresses(request: Request, page: Page, code: str | None) -> dict[str, str]:
    """The link's own, less the campaign that it came from, and that of the app's mark."""
    here = str(request.url.replace(query=""))
    query = f"?{urlencode({link.PARAMETER: code})}" if code else ""
    return {"url": here + query, "image": here.removesuffix(PAGES[page].path) + MARK}


def document(page: Page, shown: preview.Preview, addresses: Mapping[str, str]) -> str:
    title, words, body, game = shown
    graph = {"type": "website", "site_name": "Survival Odds", "title": title, "description": words}
    head = [
        tag("title", PAGES[page].in_a_tab),
        *(_meta("property", f"og:{name}", text) for name, text in {**graph, **addresses}.items()),
        _meta("name", "description", words),
        _meta("name", "twitter:card", "summary"),
        _meta("name", "referrer", "origin"),  # Or every request would repeat the whole link.
    ]
    library = {"data_library": LIBRARY} if PAGES[page].has_charts else {}
    start, middle, end = _frame()
    return "".join(
        [start, *head, middle, tag("div", body, id="preview", class_="so", data_game=game, **library), end]
    )


def _meta(kind: str, name: str, text: str) -> Html:
    return Html(f'<meta {kind}="{name}" content="{escape(isolated(text))}">')


@cache
def _frame() -> list[str]:
    """Streamlit's page, cut where the tags and the preview go."""
    soup = BeautifulSoup(files("streamlit").joinpath("static", "index.html").read_bytes(), "html.parser")
    (title,), (notice,), (sheet,), (font,), (icon,), (head,), (body,) = map(
        soup.select,
        ("title", "noscript", "link[rel=stylesheet]", "link[as=font]", "link[rel~=icon]", "head", "body"),
    )
    ours = files(__package__)
    style = assets.read(*assets.OUR_STYLE, "style/icons.css") + ours.joinpath("preview.css").read_text(
        encoding="utf-8"
    )
    script = assets.BEFORE_THE_PAGE + ours.joinpath("preview.js").read_text(encoding="utf-8")
    title.replace_with(BeautifulSoup(_HOLE, "html.parser"))
    notice.decompose()
    icon["href"] = assets.ICON
    head.append(BeautifulSoup(f"<style>{style.replace('$FONT', str(font['href']))}</style>", "html.parser"))
    body.append(BeautifulSoup(f"{_HOLE}<script>{script}</script>", "html.parser"))
    body.append(sheet.extract())  # In the head, it would hold up the first paint.
    return str(soup).split(_HOLE)
