"""The parts that every answer has: a sentence, the main figures, the working and the readings."""

from collections.abc import Mapping, Sequence

import streamlit as st

from survival_core import link
from survival_core.common.case import signed
from survival_core.common.model import InputError, Line
from survival_core.common.rulebook import Rulebook
from survival_core.scenario.excerpt import excerpt
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.visit.session import Session
from survival_core.ui.visit.sitemap import PAGES


def sentence(session: Session, text: str) -> None:
    """With it go the links for the copy buttons, since they change whenever it does."""
    # Streamlit leaves the slash off the home page's address, and under a sub-path it is needed.
    here = (st.context.url or "").rstrip("/") + ("" if PAGES[session.page].path else "/")
    address = f"{here}?{link.PARAMETER}="
    try:
        page_code = link.encode(excerpt(session.scenario.but(game=session.game), session.page))
    except InputError:  # At the very limit, an excerpt can pack worse than the whole did.
        page_code = ""
    copy = tag("button", "Copy", data_copy="answer", aria_label="Copy the answer")
    markup.show(
        tag("p", tag("span", text, id="answer"), copy, class_="answer"),
        tag("span", address + page_code, id="page-link", hidden=""),
        tag("span", address + session.code, id="whole-link", hidden=""),
    )


def figures(values: Mapping[str, str]) -> None:
    tiles = [tag("div", tag("dt", label), tag("dd", value)) for label, value in values.items()]
    if tiles:
        markup.show(tag("dl", *tiles, class_="figures"))


def working(lines: Sequence[Line], total: str, first_is_base: bool = False) -> Html:
    """Each modifier on its own line, and their sum."""
    rows: list[tuple[object, object]] = [(line.label, signed(line.value)) for line in lines]
    if first_is_base:
        rows[0] = lines[0]
    value = sum(line.value for line in lines)
    rows.append((tag("strong", total), tag("strong", value if first_is_base else signed(value))))
    return markup.table(["Modifier", "Value"], rows)


def readings(rules: Rulebook, keys: Sequence[str] | None) -> None:
    if keys is not None:
        ours = [rules.ruling(key) for key in rules.rulings if key in keys]
        intro = (
            "Where the rules are silent, this result assumes:"
            if ours
            else "This result rests on none of them."
        )
        words = tag("div", markup.paragraph(intro), markup.bullets(ours), class_="readings")
        markup.show(markup.heading("Our readings"), words)
