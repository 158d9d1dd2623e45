"""What a store of live tables does. To a store, a table and a roll are just text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

MAX_TABLES = 500
LIFETIME = 12 * 3600
"""In seconds since a table was last put."""

Listener = Callable[[str | None], object]
"""It is given the id of a table that has changed, or None if any may have. It may run in any thread."""


class StoreError(Exception):
    """With a message for the GM."""


class FullError(StoreError):
    def __init__(self) -> None:
        super().__init__(f"This server already has {MAX_TABLES} live tables, which is its limit.")


class Stored(NamedTuple):
    table: str
    rolls: Mapping[str, str]


class Store(ABC):
    """Any method but `listen` may raise `StoreError`."""

    @abstractmethod
    def put(self, table_id: str, table: str) -> None:
        """Any rolls stay."""

    @abstractmethod
    def get(self, table_id: str) -> Stored | None: ...

    @abstractmethod
    def add_roll(self, table_id: str, key: str, roll: str) -> bool:
        """Says whether it counts. Only the first roll under a key does."""

    @abstractmethod
    def remove_rolls(self, table_id: str, keys: Collection[str]) -> None: ...

    @abstractmethod
    def listen(self, listener: Listener) -> None: ...
