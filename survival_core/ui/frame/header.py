"""The top of every page: the pages, the games, saved campaigns and sharing."""

from functools import partial

import streamlit as st

from survival_core import link
from survival_core.common.model import InputError
from survival_core.scenario import Scenario
from survival_core.scenario.edits import choose_game
from survival_core.scenario.excerpt import SHARED, excerpt
from survival_core.ui.frame import saves
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import tag
from survival_core.ui.visit.sitemap import PAGES
from survival_core.ui.visit.visit import Visit


def show(visit: Visit) -> None:
    with st.container(key="header", horizontal=True, gap="xsmall", vertical_alignment="center"):
        markup.show(tag("h1", "Survival Odds"))
        # Buttons, because a link would leave a half-typed value behind.
        with st.container(key="pages", horizontal=True, gap=None, width="content", wrap=False):
            for page, entry in PAGES.items():
                kind = "secondary" if page == visit.page else "tertiary"
                widgets.action_button(entry.title, partial(Visit.go, page=page), type=kind)
        titles = {game: ui.title for game, ui in GAMES.items()}
        widgets.segments(Input("game", "Game", visit.scenario.game, choose_game, options=titles))
        markup.show(saves.menu_button(visit.scenario))
        saves.menu(visit)
        with st.popover("Share", key="share-menu", size="medium"), st.container(key="share", width=300):
            _share(visit)
    if visit.address is None:
        with st.container(key="carry-on"):
            markup.show(tag("div", id="carry-on"))


def _share(visit: Visit) -> None:
    # Streamlit leaves the slash off the home page's address, and under a sub-path it is needed.
    here = (st.context.url or "").rstrip("/") + ("" if PAGES[visit.page].path else "/")

    def address(scenario: Scenario) -> str:
        try:
            return f"{here}?{link.PARAMETER}={link.fit(scenario)[1]}"
        except InputError:  # At the very limit, an excerpt can pack worse than the whole did.
            return ""

    links = {"page-link": address(excerpt(visit.scenario, visit.page)), "whole-link": address(visit.scenario)}
    choices = [
        ("Copy the answer and link", "answer-text page-link", ""),
        ("Copy the link", "page-link", f"It holds only {SHARED[visit.page].in_words}."),
        ("Copy everything", "whole-link", "Every page, in both games. A link is a snapshot."),
    ]
    parts = []
    for label, sources, note in choices:
        if (length := len(links[sources.split()[-1]])) > link.CHAT_MESSAGE:
            note += f" At {length:,} characters, it is too long for one Discord message."
        parts += [
            tag("button", label, data_copy=sources, data_most=str(link.CHAT_MESSAGE)),
            markup.aside(note),
        ]
    markup.show(
        *parts,
        tag("button", "Print this page", data_export="page"),
        *(markup.hidden(*each) for each in links.items()),
    )
