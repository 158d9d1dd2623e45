"""Streamlit's widgets. Each run makes them show the scenario, and each change to one becomes an edit."""

from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from survival_core.ui.frame import session, turns
from survival_core.ui.inputs.controls import Button, Download, Menu, NewEntry, Upload
from survival_core.ui.inputs.fields import Input, as_entered, as_shown, by_label, int_if_whole
from survival_core.ui.visit.visit import Visit

_FITS_HALF_A_PHONE = 18
"""The letters of a choice."""


def field(item: Input) -> None:
    shown, labels = as_shown(item), list(by_label(item.options or {}))
    common = {
        "help": item.help,
        "label_visibility": "visible" if item.style == "usual" else "collapsed",
        **_bound(item),
    }
    if item.style in ("segments", "tabs", "hidden"):
        st.segmented_control(
            item.label,
            labels,
            required=True,
            width="stretch" if item.style == "tabs" else "content",
            **common,
        )
    elif isinstance(shown, list):
        st.multiselect(item.label, labels, placeholder="None", wrap=True, **common)
    elif labels:
        # No filter, or a phone would raise its keyboard over the list.
        st.selectbox(item.label, labels, filter_mode=None, **common)
    elif isinstance(shown, bool):
        st.toggle(item.label, wrap=True, **common)
    elif isinstance(shown, str):
        st.text_input(item.label, **common)
    else:
        _number(item.label, None if item.placeholder else shown, placeholder=item.placeholder, **common)


def button(it: Button) -> None:
    key = f"{'once' if it.once else 'tap'}-{it.key or it.label}"
    st.button(
        it.label,
        key,
        it.help,
        session.act,
        (it.action, key),
        type=it.style,
        disabled=it.disabled,
        width=it.width,
        wrap=it.wrap,
        size="medium",
    )


def menu(it: Menu) -> None:
    key = f"choose-{it.label}"

    def chosen(visit: Visit) -> None:
        it.choose(st.session_state[key], visit)

    st.menu_button(
        it.label,
        list(it.edits),
        key=key,
        on_click=session.act,
        args=(chosen, key),
        disabled=it.disabled,
        size="medium",
    )


def download(it: Download) -> None:
    st.download_button(
        it.label,
        it.content,
        it.file_name,
        it.mime,
        f"{'export' if it.is_export else 'download'} {it.file_name}",
        it.help,
        "ignore",
        disabled=it.disabled,
        size="medium",
    )


def upload(it: Upload) -> None:
    key = f"upload {st.session_state.setdefault('uploads', 0)}"

    def load(visit: Visit) -> None:
        file = st.session_state[key]
        st.session_state["uploads"] += (
            1  # A new uploader is empty, so that the same file can be loaded again.
        )
        visit.edit(it.edit(file.getvalue() if file else b""))

    st.file_uploader(
        it.label, it.suffixes, key=key, help=it.help, on_change=session.act, args=(load, "upload")
    )


def new_entry(it: NewEntry) -> None:
    def add(visit: Visit) -> None:
        kind, name, value = (st.session_state[f"new {part}"] for part in ("kind", "name", "value"))
        visit.edit(it.edit(kind, name, int_if_whole(value)))
        st.session_state["new name"] = ""

    with st.form("addition", border=False):
        st.text_input("New name", key="new name", help=it.name_help)
        with grid(2):
            st.selectbox("Kind", it.kinds, key="new kind", filter_mode=None)
            _number("New value", 2, key="new value", help=it.value_help)
        st.form_submit_button("Add", key="add", on_click=session.act, args=(add, "addition"))


def grid(most_columns: int) -> DeltaGenerator:
    return st.grid(most_columns, min_column_width=140, gap=("xsmall", "small"), vertical_alignment="bottom")


def _number(label: str, if_cleared: float | None, **more: Any) -> None:
    """It takes fractions and has no limits, or Streamlit would cut or ignore what ought to get a message."""
    st.number_input(
        label, value=None if if_cleared is None else float(if_cleared), step=1.0, format="%g", **more
    )


def _bound(item: Input) -> dict[str, Any]:
    """The arguments that make a widget show an input's value and report its edits."""
    key, drawn_for = session.key_for(item.key, item.member), session.subject()
    if item.style != "hidden" and any(
        len(label) > _FITS_HALF_A_PHONE for label in (item.options or {}).values()
    ):
        key += "-long-choices"

    def changed() -> None:
        if turns.is_echo(key) or session.subject() != drawn_for:
            session.stay()
            return
        edit = item.edit(as_entered(item, st.session_state[key]))
        session.act(lambda visit: visit.edit(edit), item.key)

    turns.overwrite(key, as_shown(item))
    return {"key": key, "on_change": changed}
