"""Changing the rules: table values, added terrains and modifiers, switches, and house-rule files."""

from collections.abc import Mapping

import streamlit as st

from survival_core import house_rules
from survival_core.common.model import InputError, tidy_name
from survival_core.common.rulebook import Difference, Rulebook, Table
from survival_core.scenario.campaign import Path
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.widgets import Input, inputs_at, offered
from survival_core.ui.outputs import markup, wording
from survival_core.ui.parts import boxes
from survival_core.ui.visit.session import Session

ANNOUNCED = 4
ADDITIONS = {"Terrain": "added_terrains", "Modifier": "modifiers"}


def describe(difference: Difference) -> str:
    if isinstance(difference.value, bool):
        return f"{difference.label}: {'on' if difference.value else 'off'}"
    was = "" if difference.standard is None else f"{wording.amount(difference.standard)} → "
    return f"{difference.label}: {was}{wording.amount(difference.value)}"


def summary(rules: Rulebook, most: int) -> str:
    changes = [describe(difference) for difference in rules.differences()]
    return "; ".join(changes[:most]) + (f"; and {len(changes) - most} more" if len(changes) > most else "")


def banner(session: Session) -> None:
    if changes := summary(session.campaign.case.rules, ANNOUNCED):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
            markup.show(markup.notice("info", markup.tag("strong", "House rules. "), changes, "."))
            reset: tuple[object, ...] = ({session.at("case", "rules"): {}}, "Undo the reset")
            st.button(
                "Reset", on_click=session.edit, args=reset, help="Back to the standard rules", size="medium"
            )


def table_inputs(session: Session) -> list[Input]:
    tables = session.campaign.case.rules.tables
    name = offered(session.campaign.views.table, tables)
    table, base = tables[name], session.at("case", "rules", name)
    rows = [
        Input((*base, key), row.label, _help(table, key), table.limits(key)[0])
        for key, row in table.rows.items()
    ]
    return [
        *inputs_at(session, ("views",), "table", table={key: each.title for key, each in tables.items()}),
        *rows,
    ]


def _help(table: Table, key: str) -> str:
    row, (low, high) = table.rows[key], table.limits(key)
    return f"{f'{row.note}.' if row.note else table.note} From {low} to {high}; the standard is {row.value}."


def variants(session: Session) -> None:
    rules = session.campaign.case.rules
    for title, changes in rules.ready_made.items():
        edit = {
            session.at("case", "rules", name, key): v
            for name, rows in changes.items()
            for key, v in rows.items()
        }
        st.button(
            f"Use the variant: {title}", on_click=session.edit, args=(edit, "Undo the variant"), wrap=True
        )


def additions(session: Session) -> None:
    def add() -> None:
        kind, name, value = (st.session_state[f"new {part}"] for part in ("kind", "name", "value"))
        path = session.at("case", "rules", ADDITIONS[kind])
        # The model would see a name that it already has only once, with the new value.
        if tidy_name(name) in session.scenario.get(path):
            session.refuse(f"There is already a {kind.lower()} called “{name}”.")
            return
        session.edit({(*path, name): value})
        if not session.refusal:
            st.session_state["new name"] = ""

    with st.form("addition", border=False):
        st.text_input(
            "New name", key="new name", help="A terrain of your own, or a modifier that a scene can take."
        )
        with boxes.grid():
            st.selectbox("Kind", ADDITIONS, key="new kind", filter_mode=None)
            st.number_input("New value", value=2, key="new value", help="As in the tables: higher is harder.")
        st.form_submit_button("Add", on_click=add)

    rules = session.campaign.case.rules
    added = {
        f"{name} ({kind.lower()})": (field, name)
        for kind, field in ADDITIONS.items()
        for name in getattr(rules, field)
    }
    if added:
        with boxes.grid():
            label = st.selectbox("Added so far", added, key="added", on_change=session.keep, filter_mode=None)
            field, name = added[label]
            path = session.at("case", "rules", field)
            widgets.form(session, [Input((*path, name), "Value")])

        def remove() -> None:
            kept = {key: value for key, value in session.scenario.get(path).items() if key != name}
            session.edit({path: kept}, "Undo the removal")

        st.button("Remove", on_click=remove)


def switches(session: Session) -> list[Input]:
    return inputs_at(session, ("case", "rules"), *session.campaign.case.rules.switches())


def files(session: Session) -> None:
    def load() -> None:
        upload = st.session_state[uploader]
        # A new uploader is empty, so that the same file can be loaded again.
        st.session_state["uploads"] += 1
        try:
            loaded = house_rules.load(upload.getvalue() if upload else b"")
        except InputError as error:
            session.refuse(str(error))
            return
        if not loaded:
            session.refuse("That file holds no house rules: it has no [shadowrun] or [alternity] section.")
            return
        changes: dict[Path, object] = {(game, "case", "rules"): rules for game, rules in loaded.items()}
        changes[("game",)] = session.game if session.game in loaded else next(iter(loaded))
        session.edit(changes, "Undo the file")

    by_game: Mapping[str, Rulebook] = {game: session.scenario.get((game, "case", "rules")) for game in GAMES}
    st.download_button(
        "Save house rules",
        lambda: house_rules.dump(by_game),
        "house-rules.toml",
        "application/toml",
        help="The changes to both games",
        on_click="ignore",
        disabled=not any(rules.differences() for rules in by_game.values()),
    )
    uploader = f"upload {st.session_state.setdefault('uploads', 0)}"
    help_ = "It replaces the rules of each game that it names."
    st.file_uploader(
        "Load house rules (TOML, up to 64 KB)", ["toml", "txt"], key=uploader, help=help_, on_change=load
    )
