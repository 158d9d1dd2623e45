"""The top of every page: the pages, the games, the examples and the links to share."""

from functools import partial

import streamlit as st

from survival_core import link
from survival_core.common.model import InputError
from survival_core.scenario import Scenario
from survival_core.scenario.edits import choose_game
from survival_core.scenario.examples import EXAMPLES
from survival_core.scenario.excerpt import excerpt
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import tag
from survival_core.ui.visit import session
from survival_core.ui.visit.sitemap import PAGES
from survival_core.ui.visit.visit import Visit

_EXAMPLES = {example.title: example for example in EXAMPLES}
_SNAPSHOT = "A link is a snapshot: of this page, or of everything."


def show(visit: Visit) -> None:
    # Buttons, because a link would leave a half-typed value behind.
    with st.container(key="pages", horizontal=True, gap="xxsmall", vertical_alignment="center"):
        st.html(tag("div", tag("h1", "Survival Odds"), class_="so"), width="content")
        for page, entry in PAGES.items():
            kind = "secondary" if page == visit.page else "tertiary"
            widgets.action_button(entry.title, partial(Visit.go, page=page), type=kind)
    with widgets.row():
        titles = {game: ui.title for game, ui in GAMES.items()}
        widgets.segments(Input("game", "Game", visit.scenario.game, choose_game, options=titles))
        st.menu_button(
            "Examples",
            list(_EXAMPLES),
            key="examples",
            on_click=session.act,
            args=(_load_example, "examples"),
            size="medium",
        )
        with st.container(key="share", width="content"):
            _share(visit)
        st.html(tag("div", markup.aside(_SNAPSHOT), class_="so"), width="content")


def _load_example(visit: Visit) -> None:
    example = _EXAMPLES[st.session_state["examples"]]
    visit.edit(example.load)
    visit.go(example.page)


def _share(visit: Visit) -> None:
    # Streamlit leaves the slash off the home page's address, and under a sub-path it is needed.
    here = (st.context.url or "").rstrip("/") + ("" if PAGES[visit.page].path else "/")

    def address(scenario: Scenario) -> str:
        try:
            return f"{here}?{link.PARAMETER}={link.encode(scenario)}"
        except InputError:  # At the very limit, an excerpt can pack worse than the whole did.
            return ""

    markup.show(
        tag("button", "Copy link", data_copy="page-link", title="Just what this page uses"),
        tag("button", "Copy everything", data_copy="whole-link", title="Every page, in both games"),
        markup.hidden("page-link", address(excerpt(visit.scenario, visit.page))),
        markup.hidden("whole-link", address(visit.scenario)),
    )
