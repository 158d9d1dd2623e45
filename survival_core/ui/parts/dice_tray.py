"""What both games' Roll it views share. `subject` is the check in numbers: dice are shown while it stands."""

import re
from collections.abc import Callable, Sequence

import streamlit as st

from survival_core.ui.inputs import widgets
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts import boxes
from survival_core.ui.visit import session
from survival_core.ui.visit.visit import Action


def button(subject: object, primary: bool = True) -> None:
    widgets.action_button(
        "Roll the dice", lambda visit: visit.roll(subject), type="primary" if primary else "secondary"
    )


def real_dice(draw_inputs: Callable[[], object], take_up: Action) -> None:
    """A form for dice that were rolled at the table."""

    def draw() -> None:
        with st.form("real dice", border=False), widgets.grid(3):
            draw_inputs()
            st.form_submit_button(
                "Use this result", key="use real dice", on_click=session.act, args=(take_up, "real dice")
            )

    boxes.folded("Enter real dice", draw)


def named_choice(name: str, options: Sequence[str], key: str, index: int = 0) -> None:
    """A label is Markdown, so the name goes above as text. Screen readers get its letters."""
    with st.container(gap="xxsmall"):
        markup.show(tag("small", name))
        label = " ".join(re.findall(r"[^\W_]+", name)) or "Result"
        st.selectbox(label, options, index, key=key, filter_mode=None, label_visibility="collapsed")


def die(face: object, hit: bool = False) -> Html:
    return tag("span", face, " ✓", class_="die hit") if hit else tag("span", face, class_="die")


def outcome(*parts: object) -> Html:
    return tag("div", *parts, id="outcome", role="status")
