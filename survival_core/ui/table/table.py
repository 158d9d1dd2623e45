"""All that the server keeps of a live table. The players may see every part of it but `Source`."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from survival_core import live
from survival_core.common.model import Model
from survival_core.scenario import Game
from survival_core.scenario.calls import AnyCall, Rolls, Turn, turns
from survival_core.ui.parts.party import Row
from survival_core.ui.visit.invitation import read_rolls


class Source(Model):
    """Which of the GM's tabs put a table there, so that one which has fallen behind can't overwrite it."""

    tab: str
    decided: int
    """That of its invitation."""
    edited: int
    """That of its campaign's version."""
    board_pass: str

    def may_replace(self, other: Self) -> bool:
        """The GM's latest choice of what to show always wins, so that hiding something can't fail."""
        if self.decided != other.decided:
            return self.decided > other.decided
        return self.edited >= other.edited or self.tab == other.tab


class Shown(Model):
    game: Game
    day: int
    parts: Mapping[str, str]
    """Our own markup for the parts of the page that no roll changes, by their ids."""
    rows: tuple[Row, ...]
    calls: tuple[AnyCall, ...]
    no_roll: Mapping[int, str]
    """By id, why a member has no call."""


class Table(Model):
    source: Source
    shown: Shown | None
    """None once it is closed."""


class Snapshot(NamedTuple):
    table: Table
    rolls: Rolls

    @staticmethod
    def load(table_id: str) -> "Snapshot | None":
        """Raises `StoreError`."""
        stored = live.tables().get(table_id)
        return stored and Snapshot(Table.model_validate_json(stored.table), read_rolls(stored))

    @property
    def turns(self) -> list[Turn]:
        return turns(self.table.shown.calls, self.rolls) if self.table.shown else []
