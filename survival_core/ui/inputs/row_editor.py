"""A list of models as an editable table: a row for each, and a column for each input."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
import streamlit as st

from survival_core.scenario.campaign import Path
from survival_core.ui.inputs.widgets import Input, as_shown, by_label, key_of
from survival_core.ui.visit.session import Session


def show(session: Session, base: Path, items: Sequence[Input], row_names: Sequence[str], alt: str) -> None:
    by_title = {item.label: item for item in items}
    cells = [
        {item.label: as_shown(item, session.scenario.get((*base, row, *item.path))) for item in items}
        for row in range(len(row_names))
    ]

    # The grid lays its record of edits over whatever it is given. Start a new grid once that would mislead.
    counter = f"{key_of(base)}.grids"
    record = _edits(f"{counter}.{st.session_state.setdefault(counter, 0)}")
    if any(row >= len(cells) or cells[row].get(title) != value for row, title, value in record):
        st.session_state[counter] += 1
    key = f"{counter}.{st.session_state[counter]}"

    def apply() -> None:
        changes = {}
        for row, title, value in _edits(key):
            changes[(*base, row, *by_title[title].path)] = _stored(by_title[title], value, cells[0][title])
        session.edit(changes)

    st.data_editor(
        pd.DataFrame([{"#": name} | row for name, row in zip(row_names, cells, strict=True)]),
        column_config={"#": st.column_config.TextColumn(disabled=True, pinned=True)}
        | {item.label: _column(item, cells[0][item.label]) for item in items},
        hide_index=True,
        key=key,
        on_change=apply,
        alt=alt,
    )


def _edits(key: str) -> list[tuple[int, str, Any]]:
    edited = st.session_state.get(key, {}).get("edited_rows", {})
    return [(int(row), title, value) for row, cells in edited.items() for title, value in cells.items()]


def _stored(item: Input, value: Any, sample: Any) -> Any:
    if isinstance(sample, list):
        return value or ()
    if item.options:
        return by_label(item.options).get(value, value)
    return value or "" if isinstance(sample, str) else value


def _column(item: Input, sample: Any) -> Any:
    """No limits here: the grid would quietly clamp a value, where the model refuses it by name."""
    kinds, help_ = st.column_config, item.help
    if item.options is not None:
        kind = kinds.MultiselectColumn if isinstance(sample, list) else kinds.SelectboxColumn
        return kind(options=list(by_label(item.options)), help=help_)
    if isinstance(sample, bool):
        return kinds.CheckboxColumn(help=help_)
    return kinds.NumberColumn(help=help_) if isinstance(sample, int) else kinds.TextColumn(help=help_)
