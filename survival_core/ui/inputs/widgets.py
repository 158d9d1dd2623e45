"""Streamlit's widgets, made to show the scenario and to hold no state of their own."""

from collections.abc import Iterable
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from survival_core.scenario.edits import Edit
from survival_core.ui.inputs.fields import Input, as_entered, as_shown, by_label
from survival_core.ui.visit import session, turns
from survival_core.ui.visit.visit import Action


def show(item: Input, **looks: Any) -> None:
    shown, labels = as_shown(item), list(by_label(item.options or {}))
    common = {"help": item.help, **_bound(item), **looks}
    if isinstance(shown, list):
        st.multiselect(item.label, labels, placeholder="None", wrap=True, **common)
    elif labels:
        # No filter, or a phone would raise its keyboard over the list.
        st.selectbox(item.label, labels, filter_mode=None, **common)
    elif isinstance(shown, bool):
        st.toggle(item.label, wrap=True, **common)
    elif isinstance(shown, str):
        st.text_input(item.label, **common)
    else:
        number(item.label, None if item.placeholder else shown, placeholder=item.placeholder, **common)


def number(label: str, if_cleared: float | None, **more: Any) -> None:
    """It takes fractions and has no limits, or Streamlit would cut or ignore what ought to get a message."""
    st.number_input(
        label, value=None if if_cleared is None else float(if_cleared), step=1.0, format="%g", **more
    )


def form(items: Iterable[Input], most_columns: int = 6) -> None:
    with grid(most_columns):
        for item in items:
            show(item)


def segments(item: Input, **looks: Any) -> None:
    """A choice with every option in sight. The labels are Markdown, so they must be ours."""
    labels = list(by_label(item.options or {}))
    st.segmented_control(
        item.label, labels, required=True, label_visibility="collapsed", **_bound(item), **looks
    )


def button(label: str, edit: Edit, **more: Any) -> None:
    action_button(label, lambda visit: visit.edit(edit), **more)


def action_button(label: str, action: Action, key: str = "", once: bool = False, **looks: Any) -> None:
    """With `once`, a double tap counts as one."""
    key = f"{'once' if once else 'tap'}-{key or label}"
    st.button(label, key=key, on_click=session.act, args=(action, key), size="medium", **looks)


def grid(most_columns: int = 2) -> DeltaGenerator:
    return st.grid(most_columns, min_column_width=140, gap=("xsmall", "small"), vertical_alignment="bottom")


def row() -> DeltaGenerator:
    return st.container(horizontal=True, gap="xsmall", vertical_alignment="center")


def _bound(item: Input) -> dict[str, Any]:
    """The arguments that make a widget show an input's value and report its edits."""

    key, drawn_for = session.key_for(item.key, item.member), session.subject()

    def changed() -> None:
        if turns.is_echo(key) or session.subject() != drawn_for:
            session.stay()
            return
        edit = item.edit(as_entered(item, st.session_state[key]))
        session.act(lambda visit: visit.edit(edit), item.key)

    turns.overwrite(key, as_shown(item))
    return {"key": key, "on_change": changed}
