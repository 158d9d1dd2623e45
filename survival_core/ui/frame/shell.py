"""What surrounds every page: navigation, the game switch, the copy buttons and notices."""

import logging
from importlib.resources import files
from typing import Any

import streamlit as st

from survival_core import link
from survival_core.common.model import InputError
from survival_core.scenario.examples import EXAMPLES
from survival_core.scenario.settings import Page
from survival_core.server.command import SITE
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import widgets
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import tag
from survival_core.ui.rules import editor
from survival_core.ui.visit.session import Session, current
from survival_core.ui.visit.sitemap import PAGES


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


_STYLE = f"<style>{_asset('style.css')}</style>"
_SCRIPT = f"<script>{_asset('copy_buttons.js')}{_asset('navigation.js')}</script>"
_SNAPSHOT = "A link is a snapshot: of this page, or of everything."
_FAULT = "This page failed, and the fault is ours. The link in the address bar still holds all you entered."


def run() -> None:
    pages = {
        key: st.Page(
            SITE / "pages" / page.script, title=page.title, url_path=page.path, default=not page.path
        )
        for key, page in PAGES.items()
    }
    chosen = st.navigation(list(pages.values()), position="hidden")
    key = next(key for key, page in pages.items() if page.title == chosen.title)
    st.set_page_config(page_title=f"{chosen.title} · Survival Odds", page_icon="🧭", layout="wide")
    st.html(_STYLE)

    session = current()
    session.can_redraw_part = False
    try:
        session.follow_link(key)
    except InputError as error:
        markup.show(tag("h1", "Survival Odds"))
        markup.show(markup.notice("error", str(error)))
        st.button("Carry on without it", on_click=session.keep)
        return
    _navigation(key)
    _toolbar(session, pages)
    # These are always there, so that the elements after them keep their places from run to run.
    with st.container(key="refusal"):
        if session.refusal:
            markup.show(markup.notice("error", f"Not changed. {session.refusal}"))
    with st.container():
        editor.banner(session)
    chosen.run()


def state(session: Session) -> object:
    """All that the shell shows."""
    return session.game, session.refusal, session.undo_label, session.campaign.case.rules


def report_fault(error: Exception) -> bool:
    """For `st.App`: a fault of ours goes to the server's log, and the visitor gets a plain message."""
    logging.getLogger(__name__).error("A page failed", exc_info=error)
    markup.show(markup.notice("error", _FAULT))
    return True


def _navigation(here: Page) -> None:
    links = [
        tag("a", page.title, href=f"./{page.path}", aria_current="page" if key == here else "false")
        for key, page in PAGES.items()
    ]
    header = tag("header", tag("h1", "Survival Odds"), tag("nav", *links, aria_label="Pages"), class_="so")
    st.html(header + _SCRIPT, unsafe_allow_javascript=True)


def _toolbar(session: Session, pages: dict[Page, Any]) -> None:
    games = {game.title: key for key, game in GAMES.items()}
    title, examples = GAMES[session.game].title, {example.title: example for example in EXAMPLES}
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        st.segmented_control(
            "Game",
            games,
            default=title,
            required=True,
            disabled=session.page == "journey",
            label_visibility="collapsed",
            **widgets.bind("game", title, lambda chosen: session.edit({("game",): games[chosen]})),
        )
        if chosen := st.menu_button("Examples", list(examples), key="examples", size="medium"):
            session.edit(examples[chosen].changes(session.scenario), undo="Undo the example")
            st.switch_page(pages[examples[chosen].page], query_params={link.PARAMETER: session.code})
        buttons = (
            tag("button", "Copy link", data_copy="page-link", title="Just what this page uses"),
            tag("button", "Copy everything", data_copy="whole-link", title="Every page, in both games"),
        )
        st.html(tag("div", *buttons, class_="so"), width="content")
        widgets.undo_button(session, "undo")
        st.html(tag("div", markup.aside(_SNAPSHOT), class_="so"), width="content")
