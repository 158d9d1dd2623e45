"""A run of the app: follow the address, draw the page, then what surrounds every page."""

from contextvars import copy_context
from typing import Any

import streamlit as st

from survival_core.common import progress
from survival_core.common.model import InputError
from survival_core.ui.frame import assets, dock, draw, faults, header, history_copy, saves, session, turns
from survival_core.ui.frame.live import LiveTable
from survival_core.ui.frame.page import PageFrame
from survival_core.ui.frame.progress_bar import ProgressBar
from survival_core.ui.outputs import markup
from survival_core.ui.page import masthead
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.visit.crowd import CROWD, Run

# Streamlit keeps its menu, which has the choice of theme, only if an item is given.
_ABOUT: Any = {"About": "Survival Odds is an unofficial fan tool for Shadowrun 3 and Alternity."}


def run() -> None:
    with CROWD.run() as this_run:
        _draw(this_run)


def _draw(this_run: Run) -> None:
    def show_page() -> None:
        # Streamlit files a widget under the page that draws it. The surroundings belong to none.
        PageFrame(definition, lambda: outside_the_page.run(surroundings)).draw()

    pages = {
        key: st.Page(show_page, title=each.title, url_path=each.path or key, default=not each.path)
        for key, each in PAGES.items()
    }
    chosen = st.navigation(list(pages.values()), position="hidden")
    definition = next(each for each in PAGES.values() if each.title == chosen.title)
    st.set_page_config(
        page_title=definition.in_a_tab, page_icon=assets.ICON, layout="wide", menu_items=_ABOUT
    )

    visit, bad_link = session.current(), None
    try:
        session.follow_address(definition.key, pages)
    except InputError as error:
        bad_link = str(error)
    turns.begin()
    hidden, top = st.container(key="hidden-frame"), st.container(key="head", gap=None)
    foot = st.container(key="dock", gap=None)
    hidden.html(assets.FOR_THE_PAGE, unsafe_allow_javascript=True)
    with hidden:
        draw.text("" if bad_link else saves.shown(visit))  # First, so that it arrives with the address.
        history_copy.exchange(visit)
        table = LiveTable(visit)
    with top:
        draw.text(masthead.PLAIN if bad_link else masthead.band(visit.scenario, visit.page))

    def surroundings() -> None:
        if not bad_link:
            with top:
                header.show_menus(visit)
                draw.text(table.menu(), table.state())
            with foot:
                dock.show(visit, table.notices())
        with hidden:
            turns.resume_button()
            draw.blocks([] if bad_link else header.hidden_controls(visit), st.container())
            turns.invite()

    bar, outside_the_page = ProgressBar(this_run), copy_context()
    with progress.watched_by(bar), faults.contained():
        if bad_link:
            draw.text(markup.notice("error", bad_link))
            st.button("Carry on without it", key="without the link", on_click=session.stay)
            surroundings()
        else:
            table.publish()
            chosen.run()
            table.publish_slow_odds()
    bar.clear()
    with hidden:
        turns.end()
