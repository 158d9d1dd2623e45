"""Changing the rules: table values, added terrains and modifiers, and switches."""

from functools import partial

import streamlit as st

from survival_core.common.rulebook import Table
from survival_core.scenario import Scenario, places
from survival_core.scenario.edits import rules as edits
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import Input, fields, setting, whole
from survival_core.ui.outputs import markup
from survival_core.ui.visit import session
from survival_core.ui.visit.visit import Visit

_KINDS = {kind.capitalize(): kind for kind in edits.ADDITIONS}


def table_inputs(scenario: Scenario) -> list[Input]:
    tables = scenario.campaign.case.rules.tables
    picker = setting(scenario, places.SETTINGS, "table", {key: each.title for key, each in tables.items()})
    name = str(picker.value)
    table, values = tables[name], places.table(name).read(scenario)
    rows = [
        Input(f"rule-{key}", row.label, values[key], partial(edits.set_value, name, key), _help(table, key))
        for key, row in table.rows.items()
    ]
    return [picker._replace(edit=edits.pick_table), *rows]


def _help(table: Table, key: str) -> str:
    row, (low, high) = table.rows[key], table.limits(key)
    return f"{f'{row.note}.' if row.note else table.note} From {low} to {high}; the standard is {row.value}."


def variants(visit: Visit) -> None:
    for title, variant in visit.scenario.campaign.case.rules.ready_made.items():
        widgets.button(f"Use the variant: {title}", edits.use_variant(title), wrap=True)
        markup.show(markup.aside(variant.origin))


def additions(visit: Visit) -> None:
    with st.form("addition", border=False):
        st.text_input(
            "New name", key="new name", help="A terrain of your own, or a modifier that a scene can take."
        )
        with widgets.grid():
            st.selectbox("Kind", _KINDS, key="new kind", filter_mode=None)
            widgets.number("New value", 2, key="new value", help="As in the tables: higher is harder.")
        st.form_submit_button("Add", key="add", on_click=session.act, args=(_add, "addition"))

    added = {
        f"{name} ({kind})": (kind, name, value)
        for kind, table in edits.ADDITIONS.items()
        for name, value in places.table(table).read(visit.scenario).items()
    }
    if added:
        with widgets.grid():
            label = st.selectbox("Added so far", added, key="added", on_change=session.stay, filter_mode=None)
            kind, name, value = added[label]
            widgets.show(
                Input("added value", "Value", value, partial(edits.set_value, edits.ADDITIONS[kind], name))
            )
        widgets.button("Remove", edits.remove(kind, name), key="remove addition", once=True)


def _add(visit: Visit) -> None:
    kind, name, value = (st.session_state[f"new {part}"] for part in ("kind", "name", "value"))
    visit.edit(edits.add(_KINDS[kind], name, whole(value)))
    st.session_state["new name"] = ""


def switches(scenario: Scenario) -> list[Input]:
    return fields(scenario, places.RULES, *scenario.campaign.case.rules.switches())
