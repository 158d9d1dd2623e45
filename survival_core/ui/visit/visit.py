"""One visitor's page, scenario and history, and all that they can do to them. It needs no Streamlit."""

import secrets
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np

from survival_core import link
from survival_core.common.model import InputError, Model
from survival_core.scenario import START, Page, Scenario
from survival_core.scenario.edits import BlockedError, Edit
from survival_core.ui.visit.history import History, Step
from survival_core.ui.visit.sitemap import PAGES

T = TypeVar("T")
Action = Callable[["Visit"], object]

REMEMBERED_RESULTS = 12
SECONDS_TO_READ = 5


class Refusal(NamedTuple):
    message: str
    control: str
    at: float
    way_round: Edit | None = None
    is_overtaken: bool = False
    """Whether the user has since done something else."""


class Throw(Model):
    """Dice that were rolled and not yet used. The view that asked for them works out what they show."""

    subject: str
    """The check that they were for. Any other check ignores them."""
    seed: int
    entered: tuple[int | str, ...] = ()
    """The results, if real dice were rolled at the table."""

    def rng(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)


@dataclass
class Visit:
    scenario: Scenario = START
    page: Page = Page.SINGLE
    address: str | None = None
    """The code in the address bar. A bare address has none."""
    history: History = field(default_factory=History)
    refusal: Refusal | None = None
    throw: Throw | None = None
    origin: Literal["opened", "edited", "new"] = "opened"
    """How the scenario came to be. The browser saves the user's own work, and not what was only opened."""
    _has_arrived: bool = False
    _results: dict[Hashable, Any] = field(default_factory=dict)

    def follow(self, page: Page, address: str | None) -> None:
        """Show what an address holds: the first, or one that Back or Forward led to.

        Raises `InputError` if it can't be read.
        """
        if self._has_arrived and (page, address) == (self.page, self.address):
            return
        self.page = page
        scenario = self._fitted(START if address is None else link.decode(address))
        if self._has_arrived:
            self._record(scenario, "Back or Forward", afresh=True)
        self.scenario, self.address, self.refusal, self._has_arrived = scenario, address, None, True

    def attempt(self, action: Action, control: str) -> None:
        """Act, or say why not. A hurried next tap leaves a refusal up until there was time to read it."""
        last = self.refusal
        if last and (
            last.way_round or last.control == control or time.monotonic() > last.at + SECONDS_TO_READ
        ):
            self.refusal = None
        elif last:
            self.refusal = last._replace(is_overtaken=True)
        try:
            action(self)
        except BlockedError as error:
            self.refuse(str(error), control, error.way_round)
        except InputError as error:
            self.refuse(str(error), control)

    def refuse(self, message: str, control: str, way_round: Edit | None = None) -> None:
        self.refusal = Refusal(message, control, time.monotonic(), way_round)

    def edit(self, edit: Edit) -> None:
        scenario, label, afresh = edit(self.scenario)
        fitted = link.fit(scenario)
        self._record(scenario, label, afresh)
        self._show(*fitted)

    def go(self, page: Page) -> None:
        self.page = page
        self._show(*link.fit(self._fitted(self.scenario)))

    def undo(self) -> None:
        if self.history.undos:
            self._step(self.history.undos[0], self.history.undone)

    def redo(self) -> None:
        if self.history.redos:
            self._step(self.history.redos[0], self.history.redone)

    def roll(self, subject: object, *entered: int | str) -> None:
        self.throw = Throw(subject=repr(subject), seed=secrets.randbits(63), entered=entered)

    def thrown_for(self, subject: object) -> Throw | None:
        return self.throw if self.throw and self.throw.subject == repr(subject) else None

    def use(self, throw: Throw, edit: Edit) -> None:
        """Make the edit that some dice call for, once only."""
        if throw == self.throw:
            self.edit(edit)
            self.throw = None

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        """Keep the last few slow results, so that changing views doesn't repeat them."""
        result: T = self._results.pop(key) if key in self._results else work()
        self._results[key] = result
        for old in list(self._results)[:-REMEMBERED_RESULTS]:
            self._results.pop(old, None)
        return result

    def _record(self, scenario: Scenario, label: str, afresh: bool) -> None:
        if scenario.entries != self.scenario.entries:
            self.history = self.history.after(Step(label, link.encode(self.scenario), afresh))
            self.origin = "opened" if afresh else "edited"

    def _step(self, step: Step, stepped: Callable[[str], History]) -> None:
        history = stepped(link.encode(self.scenario))
        self._show(*link.fit(link.decode(step.code).with_tabs_of(self.scenario)))
        self.history, self.origin = history, "opened" if step.afresh else "edited"

    def _fitted(self, scenario: Scenario) -> Scenario:
        """A page that only one game has is about that game."""
        return scenario.but(game=PAGES[self.page].only_in or scenario.game)

    def _show(self, scenario: Scenario, address: str) -> None:
        self.scenario, self.address = scenario, address
        if self._fitted(scenario).game != scenario.game:
            self.page = Page.SINGLE
