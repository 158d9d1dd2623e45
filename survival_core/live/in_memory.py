"""Live tables for one process. A restart forgets them."""

import threading
import time
from collections.abc import Collection
from typing import NamedTuple

from survival_core.live import store
from survival_core.live.store import FullError, Listener, Store, Stored


class _Entry(NamedTuple):
    table: str
    rolls: dict[str, str]
    ends: float


class InMemory(Store):
    def __init__(self) -> None:
        self._lock, self._listeners = threading.Lock(), list[Listener]()
        self._entries: dict[str, _Entry] = {}
        """In the order in which they end."""

    def put(self, table_id: str, table: str) -> None:
        with self._lock:
            before = self._entry(table_id)
            if not before and len(self._entries) >= store.MAX_TABLES:
                raise FullError
            self._entries.pop(table_id, None)
            self._entries[table_id] = _Entry(
                table, before.rolls if before else {}, time.time() + store.LIFETIME
            )
        self._tell(table_id)

    def get(self, table_id: str) -> Stored | None:
        with self._lock:
            entry = self._entry(table_id)
            return entry and Stored(entry.table, dict(entry.rolls))

    def add_roll(self, table_id: str, key: str, roll: str) -> bool:
        with self._lock:
            if not (entry := self._entry(table_id)) or key in entry.rolls:
                return False
            entry.rolls[key] = roll
        self._tell(table_id)
        return True

    def remove_rolls(self, table_id: str, keys: Collection[str]) -> None:
        with self._lock:
            if entry := self._entry(table_id):
                for key in keys:
                    entry.rolls.pop(key, None)
        self._tell(table_id)

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def _entry(self, table_id: str) -> _Entry | None:
        """Every table whose time is up goes first."""
        while self._entries and self._entries[oldest := next(iter(self._entries))].ends <= time.time():
            del self._entries[oldest]
        return self._entries.get(table_id)

    def _tell(self, table_id: str) -> None:
        for listener in self._listeners:
            listener(table_id)
