"""The live table, on the GM's page. A hidden field brings the invitation from the browser, which keeps it."""

import json
from contextlib import suppress
from urllib.parse import urlsplit

import streamlit as st
from pydantic import ValidationError
from streamlit import net_util

from survival_core.common import progress
from survival_core.ui.frame import session
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.table import menu
from survival_core.ui.table.publishing import Publisher
from survival_core.ui.visit.crowd import SLOW
from survival_core.ui.visit.invitation import Invitation
from survival_core.ui.visit.time_limit import TimeLimit, TooSlowError
from survival_core.ui.visit.visit import Visit

_FIELD, _PUBLISHER = "hidden-invitation", "publisher"
_THIS_MACHINE, _EVERY_INTERFACE = ("localhost", "127.0.0.1", "::1", "0.0.0.0"), ("0.0.0.0", "::")


class LiveTable:
    """One run's dealings with the table. Making one draws the field."""

    def __init__(self, visit: Visit) -> None:
        st.text_input("Invitation", key=_FIELD, on_change=session.act, args=(_save_if_needed, _FIELD))
        visit.invitation = _sent() or visit.invitation
        self._visit, self._owes_odds = visit, False
        self._publisher: Publisher = st.session_state.setdefault(_PUBLISHER, Publisher(visit))

    def publish(self) -> None:
        """Before the page is drawn, so that the players don't wait for it. Slow odds follow later."""
        odds, self._owes_odds = None, True
        with suppress(TooSlowError), progress.watched_by(TimeLimit(SLOW)):
            odds, self._owes_odds = self._publisher.odds(), False
        self._publisher.publish(odds)

    def publish_slow_odds(self) -> None:
        if self._owes_odds:
            self._publisher.publish(self._publisher.odds())

    def notices(self) -> list[Html]:
        if not (trouble := self._publisher.trouble):
            return []
        words = (
            f"Your players' phones aren't being updated. {trouble} You can play on: the app rolls for them."
        )
        return [tag("div", markup.notice("info", words), id="table-trouble")]

    def state(self) -> Html:
        """For the scripts."""
        visit, sent, table = self._visit, self._visit.invitation, self._visit.table
        state = {
            "heard": sent and f"{sent.campaign} {sent.decided}",
            "trek": {"game": visit.scenario.game, "route": visit.scenario.campaign.playing},
            "table": table and {"id": table.table_id, "pass": table.board_pass},
        }
        return markup.hidden("live-table", json.dumps(state))

    def menu(self) -> Html:
        visit, table = self._visit, self._visit.table
        site = (st.context.url or "").rstrip("/").removesuffix(f"/{PAGES[visit.page].path}") + "/"
        parts = menu.parts(visit.scenario, table, *for_phones(site)) if table else menu.WHILE_OPENING
        return tag("div", *parts, class_="menu menu-table")


def for_phones(site: str) -> tuple[str, str]:
    """The app's address for another device. Where there is none, also the command that would give it one."""
    address = urlsplit(site)
    if address.hostname not in _THIS_MACHINE:
        return site, ""
    port = st.get_option("server.port")
    if st.get_option("server.address") in _EVERY_INTERFACE:
        host = f"{net_util.get_internal_ip()}:{address.port or port}"
        return address._replace(netloc=host).geturl(), ""
    return site, ".venv/bin/survival-odds --hosted" + ("" if port == 8501 else f" --server.port {port}")


def _sent() -> Invitation | None:
    """The field ends with a time, so that sending the same invitation again is still a change."""
    with suppress(ValidationError):  # A new page's field is blank.
        return Invitation.model_validate_json(st.session_state[_FIELD].rpartition(" ")[0])
    return None


def _save_if_needed(visit: Visit) -> None:
    if (sent := _sent()) and sent.needs_saving and sent.campaign == visit.version.campaign:
        visit.save("Invite players")
