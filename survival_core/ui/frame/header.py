"""The top of every page: the band, the menus that it opens, and the hidden buttons that it works."""

from collections.abc import Iterator
from functools import partial

import streamlit as st

from survival_core import link
from survival_core.common.model import InputError
from survival_core.common.verdict import Verdict
from survival_core.scenario import Page, Scenario
from survival_core.scenario.edits import choose_game, open_view
from survival_core.scenario.excerpt import excerpt
from survival_core.ui.frame import draw, saves
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.controls import Button
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.page import masthead
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.parts.blocks import Blocks
from survival_core.ui.visit.visit import Visit


def show_menus(visit: Visit) -> None:
    """They are always drawn, and menus.js shows one. So closing it can't lose or repeat an input."""
    draw.blocks(saves.menu(visit.scenario), st.container(key="menu-campaigns", gap="xsmall"))
    draw.text(_games(visit.scenario), _how_it_works(visit.scenario))
    draw.text(_menu("share", *_share(visit)))


def hidden_controls(visit: Visit) -> Blocks:
    yield from (
        Button(each.title, partial(Visit.go, page=page), f"go-{page}") for page, each in PAGES.items()
    )
    titles = {game: ui.title for game, ui in GAMES.items()}
    yield Input("pick-game", "Game", visit.scenario.game, choose_game, options=titles, style="hidden")
    if masthead.welcome(visit):
        for label, page in masthead.WAYS_IN.items():
            yield Button(label, partial(_come_in, page), f"way-in-{page}")


def _come_in(page: Page, visit: Visit) -> None:
    if page == Page.SINGLE:
        visit.edit(open_view(page, "roll"))
    visit.go(page)


def _menu(name: str, *parts: object) -> Html:
    return tag("div", *parts, class_=f"menu menu-{name}")


def _games(scenario: Scenario) -> Html:
    choices = (
        markup.stand_in(
            "pick-game",
            markup.noted(ui.title, ui.in_a_line),
            option=index,
            aria_pressed=str(game == scenario.game).lower(),
        )
        for index, (game, ui) in enumerate(GAMES.items())
    )
    return _menu("games", *choices, markup.aside("Each game keeps its own party, route and house rules."))


def _how_it_works(scenario: Scenario) -> Html:
    game = GAMES[scenario.game]
    scale = (
        tag("li", tag("span", each.label, class_="verdict", data_verdict=each.name), f" {_from(each)}")
        for each in Verdict
    )
    return _menu(
        "how",
        markup.heading(f"How survival works in {game.title}"),
        *(
            markup.paragraph(tag("strong", f"{topic}. "), words)
            for topic, words in game.primer(scenario).items()
        ),
        markup.heading("Our verdicts on a chance"),
        tag("ul", *scale, class_="scale"),
        tag("button", "Close", data_opens="how"),
    )


def _from(verdict: Verdict) -> str:
    return f"from {verdict.value:.0%}" if verdict.value else "below that"


def _share(visit: Visit) -> Iterator[Html]:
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
        ("Copy the answer and link", "answer-text page-link", "The answer is spelt out, for a chat."),
        ("Copy the link", "page-link", f"It holds only {page.shared.in_words}."),
        ("Copy a link to everything", "whole-link", "It holds every page, in both games."),
    ]
    for label, sources, note in choices:
        if (length := len(links[sources.split()[-1]])) > link.CHAT_MESSAGE:
            note += f" At {length:,} characters, it is too long for one Discord message."
        yield tag("button", label, data_copy=sources, data_most=str(link.CHAT_MESSAGE))
        yield markup.aside(note)
    yield tag("button", "Export a chart or table…", data_export="choose")
    yield tag("button", "Print this page", data_export="page")
    yield markup.aside("A link is a snapshot. Your later changes don't reach it.")
    if visit.page == Page.EXPEDITION:
        yield markup.aside("These links show the whole route. For your players, use Invite players, in Play.")
    yield from (markup.hidden(*each) for each in links.items())
