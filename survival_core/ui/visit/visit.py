"""One visitor's page, scenario and history, and all that they can do to them. It needs no Streamlit."""

import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from survival_core import link
from survival_core.common.model import InputError
from survival_core.scenario import START, Page, Scenario
from survival_core.scenario.edits import BlockedError, Edit
from survival_core.scenario.edits.events import with_changes_logged
from survival_core.ui.visit.history import History, UndoEntry
from survival_core.ui.visit.invitation import Invitation
from survival_core.ui.visit.page_info import PageInfo
from survival_core.ui.visit.version import PARAMETER as VERSION_PARAMETER
from survival_core.ui.visit.version import Version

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


@dataclass
class Visit:
    pages: Mapping[Page, PageInfo]
    scenario: Scenario = START
    page: Page = Page.SINGLE
    address: str | None = None
    """The code in the address bar. A bare address has none."""
    history: History = field(default_factory=History)
    refusal: Refusal | None = None
    version: Version = field(default_factory=Version.new)
    change: str = ""
    """The edit that made this version. Empty if it was only opened, and the browser then saves nothing."""
    unfolded: set[str] = field(default_factory=set)
    """The labels of the folds that are open."""
    invitation: Invitation | None = None
    """The last that the browser sent. It may be another campaign's."""
    _unsaved: Version = field(init=False)
    """What an address that names no campaign stands for, so that Back to it doesn't start another."""
    _has_arrived: bool = False
    _results: dict[Hashable, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._unsaved = self.version

    @property
    def query(self) -> dict[str, str]:
        """What the address bar should hold."""
        code = {} if self.address is None else {link.PARAMETER: self.address}
        return code if self.version == self._unsaved else code | {VERSION_PARAMETER: str(self.version)}

    @property
    def table(self) -> Invitation | None:
        """This campaign's live table, if it is open."""
        sent = self.invitation
        return sent if sent and sent.is_open and sent.campaign == self.version.campaign else None

    def save(self, label: str) -> None:
        """Have the browser save the campaign, though nothing in it has changed."""
        self.version, self.change = self.version.edited(), label
        self._show(*link.fit(self.scenario))

    def follow(self, page: Page, address: str | None, version: Version | None = None) -> None:
        """Show what an address holds: the first, or one that Back or Forward led to.

        Raises `InputError` if it can't be read.
        """
        version = version if version and address is not None else self._unsaved
        if self._has_arrived and (page, address, version) == (self.page, self.address, self.version):
            return
        self.page = page
        scenario = self._fitted(START if address is None else link.decode(address))
        if self._has_arrived and scenario.entries != self.scenario.entries:
            self._record("Back or Forward", is_jump=True)
        if version != self.version:
            self.version, self.change = version, ""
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
        scenario, label = edit(self.scenario)
        scenario = with_changes_logged(self.scenario, scenario)
        fitted = link.fit(scenario)
        if scenario.entries != self.scenario.entries:
            self._record(label)
            self.version, self.change = self.version.edited(), label or "An edit"
        if scenario.name != self.scenario.name:
            self._unsaved = Version.new()  # Once a campaign has a name, where it began is no part of it.
        self._show(*fitted)

    def start(self, scenario: Scenario, page: Page, label: str) -> None:
        """Leave this campaign as it is, for a new one."""
        self._record(label, is_jump=True)
        self.page, self.version, self.change = page, Version.new(), ""
        self._show(*link.fit(scenario))

    def go(self, page: Page) -> None:
        was_elsewhere, self.page = page != self.page, page
        scenario = self._fitted(self.scenario)
        self._show(*link.fit(self.pages[page].on_opening(scenario).scenario if was_elsewhere else scenario))

    def undo(self) -> None:
        if self.history.undos:
            self.history = self.history.undone(self._take(self.history.undos[0], "Undo"))

    def redo(self) -> None:
        if self.history.redos:
            self.history = self.history.redone(self._take(self.history.redos[0], "Redo"))

    def address_of(self, page: Page, scenario: Scenario) -> str:
        """From any other page. Raises `InputError` if it is too long."""
        return f"./{self.pages[page].path}?{link.PARAMETER}={link.encode(scenario)}"

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        """Keep the last few slow results, so that changing views doesn't repeat them."""
        result: T = self._results.pop(key) if key in self._results else work()
        self._results[key] = result
        for old in list(self._results)[:-REMEMBERED_RESULTS]:
            self._results.pop(old, None)
        return result

    def _record(self, label: str, is_jump: bool = False) -> None:
        self.history = self.history.after(UndoEntry(label, link.encode(self.scenario), self.version, is_jump))

    def _take(self, step: UndoEntry, verb: str) -> UndoEntry:
        """Gives the step that leads back."""
        way_back = step._replace(code=link.encode(self.scenario), version=self.version)
        scenario = link.decode(step.code)
        if step.version.campaign == self.version.campaign:
            scenario = scenario.with_tabs_of(self.scenario)
        self._show(*link.fit(scenario))
        if step.is_jump:
            self.version, self.change = step.version, ""
        else:
            latest = step.version._replace(at=max(step.version.at, self.version.at))
            self.version, self.change = latest.edited(), f"{verb}: {step.label}"
        return way_back

    def _fitted(self, scenario: Scenario) -> Scenario:
        """A page that only one game has is about that game."""
        return scenario.but(game=self.pages[self.page].only_in or scenario.game)

    def _show(self, scenario: Scenario, address: str) -> None:
        self.scenario, self.address = scenario, address
        if self._fitted(scenario).game != scenario.game:
            self.page = Page.SINGLE
