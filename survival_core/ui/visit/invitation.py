"""A GM's choices about their live table. Their browser keeps them, and sends them to each server."""

import base64
import hashlib
from typing import Annotated

from pydantic import Field

from survival_core import live
from survival_core.common.model import Model
from survival_core.scenario import Game
from survival_core.scenario.calls import PlayerRoll, Rolls

Key = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
"""The GM's secret. Only whoever has it can change the table."""


def id_of(key: str) -> str:
    """What the players' link ends with. Its 80 bits can't be guessed, or turned back into the key."""
    return _derived("table", key)


def read_rolls(stored: live.Stored) -> Rolls:
    return {key: PlayerRoll.model_validate_json(text) for key, text in stored.rolls.items()}


class Invitation(Model):
    campaign: str = Field(max_length=20)
    key: Key
    replaced: tuple[Key, ...] = Field(default=(), max_length=5)
    """The keys of the latest links that this one has replaced. Their tables must be closed."""
    is_open: bool
    game: Game
    route: int = Field(ge=0, le=1)
    """The one that the players follow, until a trek begins."""
    shows_odds: bool = False
    shows_legs: bool = False
    decided: int
    """When the GM last changed any of this, in milliseconds since 1970."""
    needs_saving: bool = False
    """Whether the browser has no save of the campaign, and so would lose the table with it."""

    @property
    def table_id(self) -> str:
        return id_of(self.key)

    @property
    def board_pass(self) -> str:
        """It lets the GM's board listen, however many phones are at the table. It can change nothing."""
        return _derived("board", self.key)

    def rolls(self) -> Rolls:
        """Raises `StoreError`."""
        stored = live.tables().get(self.table_id)
        return read_rolls(stored) if stored else {}


def _derived(purpose: str, key: str) -> str:
    return base64.b32encode(hashlib.sha256(f"{purpose} {key}".encode()).digest()[:10]).decode().lower()
