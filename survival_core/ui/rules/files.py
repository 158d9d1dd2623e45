"""Saving house rules to a file, and loading them."""

import streamlit as st

from survival_core import house_rules
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import GAMES
from survival_core.scenario.edits import rules as edits
from survival_core.ui.visit import session
from survival_core.ui.visit.visit import Visit


def show(visit: Visit) -> None:
    by_game: dict[str, Rulebook] = {game: visit.scenario.campaign_of(game).case.rules for game in GAMES}
    st.download_button(
        "Save house rules",
        lambda: house_rules.dump(by_game),
        "house-rules.toml",
        "application/toml",
        key="save house rules",
        help="The changes to both games",
        on_click="ignore",
        disabled=not any(rules.differences() for rules in by_game.values()),
    )
    uploader = f"upload {st.session_state.setdefault('uploads', 0)}"

    def load(visit: Visit) -> None:
        upload = st.session_state[uploader]
        # A new uploader is empty, so that the same file can be loaded again.
        st.session_state["uploads"] += 1
        visit.edit(edits.load(house_rules.load(upload.getvalue() if upload else b"")))

    st.file_uploader(
        f"Load house rules (TOML, up to {house_rules.MAX_BYTES // 1024} KB)",
        ["toml", "txt"],
        key=uploader,
        help="It replaces the rules of each game that it names.",
        on_change=session.act,
        args=(load, "upload"),
    )
