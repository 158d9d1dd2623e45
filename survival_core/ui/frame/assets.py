"""The style sheets and scripts that every page has."""

import zlib
from importlib.resources import files


def read(*names: str) -> str:
    return "".join(files(__package__).joinpath(name).read_text(encoding="utf-8") for name in names)


# Each has a scope of its own, within that of common.js.
_SCRIPTS = [
    read("turns/line.js", "turns/controls.js", "turns/focus.js", "turns/jumps.js"),
    read(*(f"saves/{name}.js" for name in ("store", "menu", "backup", "spares", "saving"))),
    *map(read, ("steady.js", "copy_buttons.js", "panes.js")),
]
_SCRIPT = read("common.js") + "".join(f"{{{each}}}" for each in _SCRIPTS)
_RELEASE = zlib.crc32(_SCRIPT.encode())
# A page left open through an upgrade reloads, since its old scripts may not save what the new server sends.
FOR_THE_PAGE = (
    f"<style>{read('style.css', 'saves/menu.css', 'icons.css', 'print.css')}</style><script>"
    f"if (!window.survivalOdds) {{ window.survivalOdds = {_RELEASE}; {_SCRIPT} }}"
    f"else if (window.survivalOdds !== {_RELEASE}) location.reload();</script>"
)
BEFORE_THE_PAGE = f"{{{read('saves/store.js', 'saves/arrival.js')}}}"
