"""Keeping a live table up to date with the GM's page."""

import secrets

from survival_core import live
from survival_core.scenario.calls import day_of
from survival_core.ui.parts.report import Lead
from survival_core.ui.table import shown
from survival_core.ui.table.table import Shown, Snapshot, Source, Table
from survival_core.ui.visit.invitation import Invitation, id_of
from survival_core.ui.visit.visit import Visit

MAX_OLD_ROLLS = 300
"""A roll for another day or target is kept, since Undo may bring that back."""


class Publisher:
    """One for each of the GM's tabs."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._tab = visit, secrets.token_hex(4)
        self._closed: Invitation | None = None
        """The last invitation whose old tables have all been closed."""
        self.trouble = ""
        """Why the table isn't up to date, if it isn't."""

    def odds(self) -> Lead | None:
        """If the players may see them. It can be slow."""
        table = self._visit.table
        if not (table and table.shows_odds):
            return None
        return shown.odds(self._visit, shown.followed(self._visit.scenario, table))

    def publish(self, odds: Lead | None) -> None:
        self.trouble = ""
        if not (invitation := self._visit.invitation):
            return
        try:
            self._close_old_tables(invitation)
            if self._visit.table:
                scenario = shown.followed(self._visit.scenario, invitation)
                self._put(invitation, shown.of(scenario, invitation.shows_legs, odds))
        except live.StoreError as error:
            self.trouble = str(error)

    def _source(self, invitation: Invitation, edited: int) -> Source:
        return Source(
            tab=self._tab, decided=invitation.decided, edited=edited, board_pass=invitation.board_pass
        )

    def _close_old_tables(self, invitation: Invitation) -> None:
        if invitation == self._closed:
            return
        closed = Table(source=self._source(invitation, edited=0), shown=None)
        for table_id in map(id_of, [*invitation.replaced, *([] if invitation.is_open else [invitation.key])]):
            if (before := Snapshot.load(table_id)) and before.table.source.decided < invitation.decided:
                live.tables().put(table_id, closed.model_dump_json())
        self._closed = invitation

    def _put(self, invitation: Invitation, now: Shown) -> None:
        table = Table(source=self._source(invitation, self._visit.version.at), shown=now)
        before = Snapshot.load(invitation.table_id)
        if before and not table.source.may_replace(before.table.source):
            return
        live.tables().put(invitation.table_id, table.model_dump_json())
        unused = (before.rolls.keys() if before else set()) - {call.key for call in now.calls}
        if len(unused) <= MAX_OLD_ROLLS:
            unused = {key for key in unused if day_of(key) < now.day - 1}
        if unused:
            live.tables().remove_rolls(invitation.table_id, unused)
