"""What both games' Roll it views share. `subject` is the check in numbers: dice are shown while it stands."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import streamlit as st

from survival_core.ui.inputs import widgets
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts import boxes
from survival_core.ui.visit import session
from survival_core.ui.visit.visit import Action

_CLEARED = "real dice cleared"


def button(subject: object, primary: bool = True) -> None:
    widgets.action_button(
        "Roll the dice", lambda visit: visit.roll(subject), type="primary" if primary else "secondary"
    )


def real_dice(draw_inputs: Callable[[], object], take_up: Action) -> None:
    """Inputs for dice that were rolled at the table."""

    def draw() -> None:
        with widgets.grid(3):
            draw_inputs()
        widgets.action_button("Use these dice", take_up, once=True)

    boxes.folded("Enter real dice", draw)


def key_for(what: str) -> str:
    """The key of an input that `clear` blanks."""
    return f"real {what} {st.session_state.get(_CLEARED, 0)}"


def clear() -> None:
    st.session_state[_CLEARED] = st.session_state.get(_CLEARED, 0) + 1


def named_number(name: str, key: str) -> None:
    """Blank leaves the roll to the app."""
    with _under(name) as label:
        widgets.number(
            label, None, key=key, placeholder="Roll it", on_change=session.stay, label_visibility="collapsed"
        )


def named_choice(name: str, options: Sequence[str], key: str, index: int = 0) -> None:
    with _under(name) as label:
        st.selectbox(
            label,
            options,
            index,
            key=key,
            on_change=session.stay,
            filter_mode=None,
            label_visibility="collapsed",
        )


@contextmanager
def _under(name: str) -> Iterator[str]:
    """A label is Markdown, so a name goes above as text. Gives a label of its letters alone."""
    with st.container(gap="xxsmall"):
        markup.show(tag("small", name))
        yield " ".join(re.findall(r"[^\W_]+", name)) or "Result"


def die(face: object, hit: bool = False) -> Html:
    return tag("span", face, " ✓", class_="die hit") if hit else tag("span", face, class_="die")


def outcome(*parts: object) -> Html:
    return tag("div", *parts, id="outcome", role="status")
