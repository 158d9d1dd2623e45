"""The style sheets and scripts that every page has."""

import zlib
from importlib.resources import files
from urllib.parse import quote


def read(*names: str) -> str:
    return "".join(files(__package__).joinpath(name).read_text(encoding="utf-8") for name in names)


OUR_STYLE = ("style/theme.css", "style/masthead.css", "style/answer.css", "style/pictures.css")
"""All that a page needs before Streamlit is there."""
_LIVE_STYLE = (
    *(
        f"style/{name}.css"
        for name in ("layout", "widgets", "views", "play", "menus", "dock", "icons", "print")
    ),
    "saves/menu.css",
    "live/menu.css",
)
ICON = "data:image/svg+xml," + quote(read("style/mark.svg"))

# Each has a scope of its own, within that of common.js.
_SCRIPTS = [
    read("turns/line.js", "turns/controls.js", "turns/focus.js", "turns/jumps.js"),
    read(
        *(f"saves/{name}.js" for name in ("store", "menu", "backup", "spares")),
        *(f"live/{name}.js" for name in ("invitations", "follow", "board")),
        "saves/saving.js",
    ),
    *map(read, ("menus.js", "steady.js", "panes.js", "announce.js")),
    read("copy_buttons.js", "export.js"),
]
_SCRIPT = read("common.js") + "".join(f"{{{each}}}" for each in _SCRIPTS)
_RELEASE = zlib.crc32(_SCRIPT.encode())
# A page left open through an upgrade reloads, since its old scripts may not save what the new server sends.
FOR_THE_PAGE = (
    f"<style>{read(*OUR_STYLE, *_LIVE_STYLE)}</style><script>"
    f"if (!window.survivalOdds) {{ window.survivalOdds = {_RELEASE}; {_SCRIPT} }}"
    f"else if (window.survivalOdds !== {_RELEASE}) location.reload();</script>"
)
BEFORE_THE_PAGE = f"{{{read('saves/store.js', 'saves/arrival.js')}}}"
