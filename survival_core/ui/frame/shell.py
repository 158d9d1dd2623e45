"""A run of the app: follow the address, draw the page, then what surrounds every page."""

from importlib.resources import files

import streamlit as st

from survival_core.common.model import InputError
from survival_core.ui.frame import dock, faults, header
from survival_core.ui.outputs import markup, progress
from survival_core.ui.visit import keepsake, session, turns
from survival_core.ui.visit.sitemap import PAGES


def _read(*names: str) -> str:
    return "".join(files(__package__).joinpath(name).read_text(encoding="utf-8") for name in names)


# Each has a scope of its own, within that of common.js.
_SCRIPTS = [
    _read("turns/line.js", "turns/controls.js", "turns/jumps.js"),
    *map(_read, ("steady.js", "copy_buttons.js", "panes.js", "saves.js")),
]
_SCRIPT = _read("common.js") + "".join(f"{{{each}}}" for each in _SCRIPTS)
_ASSETS = (
    f"<style>{_read('style.css', 'print.css')}</style>"
    f"<script>if (!window.survivalOdds) {{ window.survivalOdds = true; {_SCRIPT} }}</script>"
)


def run() -> None:
    pages = {
        page: st.Page(entry.script, title=entry.title, url_path=entry.path, default=not entry.path)
        for page, entry in PAGES.items()
    }
    chosen = st.navigation(list(pages.values()), position="hidden")
    page = next(page for page, entry in PAGES.items() if entry.title == chosen.title)
    st.set_page_config(page_title=f"{chosen.title} · Survival Odds", page_icon="🧭", layout="wide")

    visit, bad_link = session.current(), None
    try:
        session.follow_address(page)
    except InputError as error:
        bad_link = str(error)
    turns.begin()
    hidden, top = st.container(key="hidden-frame"), st.container(key="head", gap="xsmall")
    foot = st.container(key="dock", gap=None)
    progress.keep_place()
    hidden.html(_ASSETS, unsafe_allow_javascript=True)
    with hidden:
        keepsake.exchange(visit)

    def surroundings() -> None:
        if not bad_link:
            with top:
                header.show(visit)
            with foot:
                dock.show(visit)
        with hidden:
            turns.resume_button()
            turns.invite()

    with progress.before(surroundings), faults.contained():
        if bad_link:
            markup.show(markup.tag("h1", "Survival Odds"), markup.notice("error", bad_link))
            st.button("Carry on without it", key="carry on", on_click=session.stay)
        else:
            chosen.run()
