"""The top of every page: the pages, the games, saved campaigns and sharing."""

from functools import partial

import streamlit as st

from survival_core import link
from survival_core.common.model import InputError
from survival_core.scenario import Scenario
from survival_core.scenario.edits import choose_game
from survival_core.scenario.excerpt import excerpt
from survival_core.ui.frame import draw, saves
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.controls import Button
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import tag
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.visit.visit import Visit


def show(visit: Visit) -> None:
    with st.container(key="header", horizontal=True, gap="xsmall", vertical_alignment="center"):
        draw.text(tag("h1", "Survival Odds"))
        # Buttons, because a link would leave a half-typed value behind.
        with st.container(key="pages", horizontal=True, gap=None, width="content", wrap=False):
            for page, entry in PAGES.items():
                go = Button(entry.title, partial(Visit.go, page=page))
                draw.block(go if page == visit.page else go._replace(style="tertiary"))
        titles = {game: ui.title for game, ui in GAMES.items()}
        draw.block(Input("game", "Game", visit.scenario.game, choose_game, options=titles, style="segments"))
        draw.text(saves.menu_button(visit.scenario))
        draw.blocks(saves.menu(visit.scenario), st.container(key="campaign-menu", gap="xsmall"))
        with st.popover("Share", key="share-menu", size="medium"), st.container(key="share", width=300):
            _share(visit)
    if visit.address is None:
        with st.container(key="carry-on"):
            draw.text(tag("div", id="carry-on"))


def _share(visit: Visit) -> None:
    page = PAGES[visit.page]
    # Streamlit leaves the slash off the home page's address, and under a sub-path it is needed.
    here = (st.context.url or "").rstrip("/") + ("" if page.path else "/")

    def address(scenario: Scenario) -> str:
        try:
            return f"{here}?{link.PARAMETER}={link.fit(scenario)[1]}"
        except InputError:  # At the very limit, an excerpt can pack worse than the whole did.
            return ""

    links = {
        "page-link": address(excerpt(visit.scenario, page.key, page.shared)),
        "whole-link": address(visit.scenario),
    }
    choices = [
        ("Copy the answer and link", "answer-text page-link", ""),
        ("Copy the link", "page-link", f"It holds only {page.shared.in_words}."),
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
    draw.text(
        *parts,
        tag("button", "Print this page", data_export="page"),
        *(markup.hidden(*each) for each in links.items()),
    )
