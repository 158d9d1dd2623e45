"""A run of the app: follow the address, draw the page, then what surrounds every page."""

import streamlit as st

from survival_core.common.model import InputError
from survival_core.ui.frame import assets, dock, faults, header, saves
from survival_core.ui.outputs import markup, progress
from survival_core.ui.visit import keepsake, session, turns
from survival_core.ui.visit.crowd import CROWD, Run
from survival_core.ui.visit.sitemap import PAGES


def run() -> None:
    with CROWD.run() as turn:
        _draw(turn)


def _draw(turn: Run) -> None:
    pages = {
        page: st.Page(entry.script, title=entry.title, url_path=entry.path, default=not entry.path)
        for page, entry in PAGES.items()
    }
    chosen = st.navigation(list(pages.values()), position="hidden")
    page = next(page for page, entry in PAGES.items() if entry.title == chosen.title)
    st.set_page_config(page_title=PAGES[page].in_a_tab, page_icon="🧭", layout="wide")

    visit, bad_link = session.current(), None
    try:
        session.follow_address(page)
    except InputError as error:
        bad_link = str(error)
    turns.begin()
    hidden, top = st.container(key="hidden-frame"), st.container(key="head", gap="xsmall")
    foot = st.container(key="dock", gap=None)
    hidden.html(assets.FOR_THE_PAGE, unsafe_allow_javascript=True)
    with hidden:
        markup.show("" if bad_link else saves.shown(visit))  # First, so that it arrives with the address.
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

    with progress.shown(turn), progress.before(surroundings), faults.contained():
        if bad_link:
            markup.show(markup.tag("h1", "Survival Odds"), markup.notice("error", bad_link))
            st.button("Carry on without it", key="without the link", on_click=session.stay)
        else:
            chosen.run()
    with hidden:
        turns.end()
