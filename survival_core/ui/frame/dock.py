"""What stays at the foot of the window wherever the page is scrolled to: notices, Undo and Redo."""

from collections.abc import Sequence

import streamlit as st

from survival_core.ui.frame import draw
from survival_core.ui.inputs.controls import Button, button
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.visit.history import UndoEntry
from survival_core.ui.visit.visit import Action, Visit

# The server can't send these when they are needed, so the style sheet reveals them.
_STANDING_NOTICES = {
    "offline": "No connection. Trying again: nothing you entered is lost.",
    "waiting": "Waiting for the server. Your changes are kept in order until it answers.",
    "not-saving": "Your work isn't being saved: this browser's storage is blocked or full. Keep the link.",
    "missed": "Your last tap or entry didn't count, because the page changed first. Please repeat it.",
}


def show(visit: Visit, more_notices: Sequence[Html]) -> None:
    notices = [tag("div", markup.notice("info", text), id=name) for name, text in _STANDING_NOTICES.items()]
    notices += [tag("div", id="behind"), *more_notices]
    if visit.refusal:
        refusal = markup.notice("error", f"Not changed. {visit.refusal.message}")
        notices.append(tag("div", refusal, class_="overtaken") if visit.refusal.is_overtaken else refusal)
    elif visit.change.startswith(("Undo: ", "Redo: ")):  # A phone's buttons have no room to name it.
        done = visit.change.replace("Undo: ", "Undone: ", 1).replace("Redo: ", "Redone: ", 1)
        notices.append(tag("div", markup.notice("info", done), class_="overtaken undone"))
    draw.text(*notices)
    with st.container(key="offer", horizontal=True, horizontal_alignment="right", gap="xsmall"):
        if visit.refusal and visit.refusal.way_round:
            draw.block(Button("Leave it", lambda visit: None))
            draw.block(button("Go ahead", visit.refusal.way_round, style="primary"))
    with st.container(key="history", horizontal=True, gap="xsmall", wrap=False):
        _step("Undo", Visit.undo, visit.history.undos)
        _step("Redo", Visit.redo, visit.history.redos)


def _step(label: str, action: Action, steps: tuple[UndoEntry, ...]) -> None:
    """The change's name lies over the button. It holds users' text, and a label would be read as Markdown."""
    with st.container(key=f"step-{label}", gap=None):
        draw.block(Button(label, action, once=True, disabled=not steps, width="stretch"))
        draw.text(tag("small", steps[0].label if steps else "", id=label.lower()))


def pane_switch(labels: Sequence[str]) -> None:
    """For a phone. It needs no run: panes.js and the style sheet do the rest."""
    buttons = (tag("button", label, data_pane=str(index)) for index, label in enumerate(["Result", *labels]))
    draw.text(tag("nav", *buttons, class_="panes", aria_label="Show"))
