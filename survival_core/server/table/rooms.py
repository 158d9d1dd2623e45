"""Passing a table's changes on to its phones.

A room reads its table once for each change, and keeps only the latest. Each phone takes that at its own
pace, so one that stops reading holds nobody up and makes nothing pile up.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from typing import NamedTuple, TypeVar, TypeVarTuple

from anyio import CapacityLimiter, to_thread
from sse_starlette import JSONServerSentEvent

from survival_core import live
from survival_core.server.table import limits
from survival_core.ui.table import parts
from survival_core.ui.table.table import Snapshot

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_CHECK_EVERY = 30
"""In seconds. Nobody announces that a table's time is up."""
_THREADS = CapacityLimiter(4)
_WORDS = {
    "missing": "Waiting for the GM to open this table. If they have replaced the link, ask for the new one.",
    "closed": "The GM has closed this table, or replaced its link.",
    "down": "The server can't reach this table just now. Trying again…",
    "table full": f"This table already has {limits.PHONES_AT_A_TABLE} phones, which is its limit.",
    "server full": f"This server already has {limits.PHONES_IN_ALL:,} phones, which is its limit.",
}


class View(NamedTuple):
    """A table as it is now."""

    state: str
    """Either "live", or why it isn't."""
    game: str = ""
    for_players: Mapping[str, str] = {}
    for_the_board: Mapping[str, str] = {}
    board_pass: str = ""

    @property
    def words(self) -> str:
        return _WORDS.get(self.state, "")

    def message(self, changed: Mapping[str, str]) -> JSONServerSentEvent:
        return JSONServerSentEvent(
            {"state": self.state, "words": self.words, "game": self.game, "parts": changed}
        )


async def in_a_thread(work: Callable[[*Ts], T], *arguments: *Ts) -> T:
    return await to_thread.run_sync(work, *arguments, limiter=_THREADS)


async def look(table_id: str) -> View:
    return await in_a_thread(_view, table_id)


def _view(table_id: str) -> View:
    try:
        snapshot = Snapshot.load(table_id)
    except live.StoreError:
        return View("down")
    if not snapshot or not (shown := snapshot.table.shown):
        return View("closed" if snapshot else "missing")
    turns, board_pass = snapshot.turns, snapshot.table.source.board_pass
    return View(
        "live", shown.game, parts.for_players(shown, turns), parts.for_the_board(shown, turns), board_pass
    )


class _Room:
    def __init__(self, table_id: str, view: View) -> None:
        self.view, self.listeners = view, Counter[bool]()
        """Counted by whether they are the GM's board."""
        self.is_stale, self._is_new = asyncio.Event(), asyncio.Event()
        self.is_stale.set()  # It may have changed since that view was read.
        self.reading = asyncio.create_task(self._keep_reading(table_id))

    async def after(self, view: View) -> View:
        while self.view is view:
            await self._is_new.wait()
        return self.view

    async def _keep_reading(self, table_id: str) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_CHECK_EVERY):
                    await self.is_stale.wait()
            self.is_stale.clear()
            if (view := await look(table_id)) != self.view:
                self._is_new.set()
                self.view, self._is_new = view, asyncio.Event()


class _Rooms:
    """Only a table that has a listener has a room."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._rooms, self._phones = dict[str, _Room](), 0
        live.tables().listen(
            lambda table_id: loop.is_closed() or loop.call_soon_threadsafe(self._mark_stale, table_id)
        )

    def refusal(self, table_id: str, is_board: bool) -> View | None:
        there = self._rooms[table_id].listeners[is_board] if table_id in self._rooms else 0
        if there >= (limits.BOARDS_AT_A_TABLE if is_board else limits.PHONES_AT_A_TABLE):
            return View("table full")
        return View("server full") if not is_board and self._phones >= limits.PHONES_IN_ALL else None

    @contextmanager
    def listening(self, table_id: str, view: View, is_board: bool) -> Iterator[_Room]:
        room = self._rooms[table_id] = self._rooms.get(table_id) or _Room(table_id, view)
        room.listeners[is_board] += 1
        self._phones += not is_board
        try:
            yield room
        finally:
            room.listeners[is_board] -= 1
            self._phones -= not is_board
            if not room.listeners.total():
                self._rooms.pop(table_id).reading.cancel()

    def _mark_stale(self, table_id: str | None) -> None:
        for each in self._rooms.keys() & {table_id} if table_id else self._rooms:
            self._rooms[each].is_stale.set()


_rooms_on = cache(_Rooms)


async def messages(table_id: str, board_pass: str | None) -> AsyncIterator[JSONServerSentEvent]:
    """Every part, and then each that changes. If the table isn't live, a last message says why."""
    rooms, view = _rooms_on(asyncio.get_running_loop()), await look(table_id)
    is_board = board_pass == view.board_pass
    if view.state == "live":
        view = rooms.refusal(table_id, is_board) or view
    if view.state == "live":
        with rooms.listening(table_id, view, is_board) as room:
            view, sent = room.view, dict[str, str]()
            while view.state == "live":
                now = dict.fromkeys(sent, "") | dict(view.for_the_board if is_board else view.for_players)
                if changed := {name: part for name, part in now.items() if sent.get(name) != part}:
                    yield view.message(changed)
                view, sent = await room.after(view), now
    yield view.message({})
