"""Members or legs as an editable table: a row for each, and a column for each input."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import pandas as pd
import streamlit as st

from survival_core.common.model import InputError
from survival_core.scenario.edits import Edit, combined
from survival_core.ui.frame import session
from survival_core.ui.inputs.fields import Input, as_entered, as_shown, by_label


def show(title: str, rows: Mapping[str, Sequence[Input]]) -> None:
    """`rows` has each row's heading and inputs. A cell is blank where its row has no such input."""
    inputs = [{item.label: item for item in row} for row in rows.values()]
    columns = _columns(rows.values())
    cells = [{label: as_shown(row[label]) if label in row else None for label in columns} for row in inputs]

    def unlike(row: int, label: str, value: object) -> bool:
        return row >= len(cells) or cells[row].get(label) != value

    # The editor lays its record of edits over whatever it is given. Start a new one once that would mislead.
    counter, drawn_for = f"editors of {title}", session.subject()
    if any(
        unlike(*each) for each in _record(f"{title} {drawn_for} {st.session_state.setdefault(counter, 0)}")
    ):
        st.session_state[counter] += 1
    key = f"{title} {drawn_for} {st.session_state[counter]}"

    def apply() -> None:
        if session.subject() != drawn_for:
            session.stay()
            return
        changes = [(row, label, value) for row, label, value in _record(key) if unlike(row, label, value)]
        session.act(lambda visit: visit.edit(combined(*(entered(*each) for each in changes))), title)

    def entered(row: int, label: str, value: object) -> Edit:
        if not (item := inputs[row].get(label)):
            raise InputError(f"{label} doesn't apply to row {list(rows)[row]}.")
        return item.edit(as_entered(item, value))

    table = pd.DataFrame([{"#": heading} | row for heading, row in zip(rows, cells, strict=True)])
    st.data_editor(
        # Whole-number columns would cut a fraction without a word.
        table.astype(dict.fromkeys(table.select_dtypes("integer"), float)),
        column_config={"#": st.column_config.TextColumn(disabled=True, pinned=True)}
        | {label: _column(item) for label, item in columns.items()},
        hide_index=True,
        key=key,
        on_change=apply,
        placeholder="–",
        alt=title,
    )


def _columns(rows: Iterable[Sequence[Input]]) -> dict[str, Input]:
    """Every input that any row has, each after the one that it follows there."""
    found: list[Input] = []
    for row in rows:
        after = 0
        for item in row:
            labels = [each.label for each in found]
            if item.label in labels:
                after = labels.index(item.label) + 1
            else:
                found.insert(after, item)
                after += 1
    return {item.label: item for item in found}


def _record(key: str) -> list[tuple[int, str, Any]]:
    edited = st.session_state.get(key, {}).get("edited_rows", {})
    return [(int(row), label, value) for row, cells in edited.items() for label, value in cells.items()]


def _column(item: Input) -> Any:
    """No limits here: the editor would quietly clamp a value, where the model refuses it by name."""
    kinds = st.column_config
    if item.options is not None:
        kind = kinds.MultiselectColumn if isinstance(item.value, tuple) else kinds.SelectboxColumn
        return kind(options=list(by_label(item.options)), help=item.help)
    if isinstance(item.value, bool):
        return kinds.CheckboxColumn(help=item.help)
    return (
        kinds.NumberColumn(help=item.help)
        if isinstance(item.value, int | float) or item.placeholder
        else kinds.TextColumn(help=item.help)
    )
