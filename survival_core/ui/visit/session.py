"""One visitor's scenario, kept in step with the link in their address bar."""

from collections import deque
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import numpy as np
import streamlit as st

from survival_core import link
from survival_core.common.model import InputError
from survival_core.scenario.campaign import Campaign, Game, Path, Scenario
from survival_core.scenario.examples import START
from survival_core.scenario.settings import Page

T = TypeVar("T")
REMEMBERED_RESULTS = 8
LIVE = "live"
"""The key of the fragment that holds whatever an edit changes."""


class Undo(NamedTuple):
    label: str
    earlier: Mapping[Path, Any]


@dataclass
class Session:
    """Only `scenario` matters after a reload, and it is all in the link."""

    scenario: Scenario = START
    code: str = link.encode(START)
    page: Page = "single"
    refusal: str | None = None
    """Why the last edit wasn't made."""
    undos: deque[Undo] = field(default_factory=lambda: deque(maxlen=30))
    rolled: tuple[Hashable, Any] | None = None
    """The last roll, with the case that it was made for."""
    can_redraw_part: bool = False
    """Whether the last whole run finished, so that redrawing part of the page is enough."""
    rng: np.random.Generator = field(default_factory=np.random.default_rng)
    _recent_codes: deque[str] = field(default_factory=lambda: deque(maxlen=4))
    _results: dict[Hashable, Any] = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return "alternity" if self.page == "journey" else self.scenario.game

    @property
    def campaign(self) -> Campaign[Any, Any]:
        campaign: Campaign[Any, Any] = getattr(self.scenario, self.game)
        return campaign

    def at(self, *steps: str | int) -> Path:
        """A path within this game's campaign."""
        return (self.game, *steps)

    def follow_link(self, page: Page) -> None:
        """Take up the link's scenario. Raises `InputError` if it can't be read."""
        code = st.query_params.get(link.PARAMETER, Session.code)
        moved, self.page = page != self.page, page
        if moved:
            self.refusal = None
        if code == self.code:
            return
        if moved and code in self._recent_codes:
            # The page link was clicked in the same breath as an edit, so it is one edit behind.
            self.keep()
            return
        self.scenario, self.code, self.refusal = link.decode(code), code, None
        self.undos.clear()

    def keep(self) -> None:
        """Put this scenario in the address bar. Every callback does, since the browser's copy may lag."""
        st.query_params[link.PARAMETER] = self.code

    def edit(self, changes: Mapping[Path, Any], undo: str | None = None) -> None:
        """Make the changes, or none of them and say why. `undo` labels a button that takes them back."""
        before = self.scenario
        if self._apply(changes):
            if undo:
                self.undos.append(Undo(undo, {path: before.get(path) for path in changes}))
            # Once a list is reordered or replaced, older paths into it mean something else.
            elif any(
                old[: len(new)] == new for each in self.undos for old in each.earlier for new in changes
            ):
                self.undos.clear()

    @property
    def undo_label(self) -> str | None:
        """None if there is nothing to undo in the game that is shown."""
        if self.undos and any(path[0] == self.game for path in self.undos[-1].earlier):
            return self.undos[-1].label
        return None

    def undo(self) -> None:
        if self.undos and self._apply(self.undos[-1].earlier):
            self.undos.pop()

    def refuse(self, message: str) -> None:
        self.refusal = message
        self.keep()

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        """Keep this visitor's last few slow results, so that changing tabs doesn't repeat them."""
        result: T = self._results.pop(key) if key in self._results else work()
        self._results[key] = result
        for old in list(self._results)[:-REMEMBERED_RESULTS]:
            self._results.pop(old, None)
        return result

    def _apply(self, changes: Mapping[Path, Any]) -> bool:
        try:
            scenario = self.scenario.edit(changes)
            code = link.encode(scenario)
        except InputError as error:
            self.refuse(str(error))
            return False
        self._recent_codes.append(self.code)
        self.scenario, self.code, self.refusal = scenario, code, None
        self.keep()
        return True


def current() -> Session:
    session: Session | None = st.session_state.get("session")
    if session is None:
        session = st.session_state["session"] = Session()
    return session
