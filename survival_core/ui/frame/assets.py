"""The style sheets and scripts that every page has."""

from importlib.resources import files


def read(*names: str) -> str:
    return "".join(files(__package__).joinpath(name).read_text(encoding="utf-8") for name in names)


# Each has a scope of its own, within that of common.js.
_SCRIPTS = [
    read("turns/line.js", "turns/controls.js", "turns/jumps.js"),
    *map(read, ("steady.js", "copy_buttons.js", "panes.js", "saves.js")),
]
_SCRIPT = read("common.js") + "".join(f"{{{each}}}" for each in _SCRIPTS)
FOR_THE_PAGE = (
    f"<style>{read('style.css', 'icons.css', 'print.css')}</style>"
    f"<script>if (!window.survivalOdds) {{ window.survivalOdds = true; {_SCRIPT} }}</script>"
)
