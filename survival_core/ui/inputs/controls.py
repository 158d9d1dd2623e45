"""The controls other than an `Input`. Labels are read as Markdown, so they never hold users' text."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from survival_core.scenario import Page
from survival_core.scenario.edits import Edit, open_view
from survival_core.ui.inputs.fields import Input
from survival_core.ui.visit.visit import Action, Visit


class Button(NamedTuple):
    label: str
    action: Action
    key: str = ""
    """Needed if another button on the page has the same label."""
    once: bool = False
    """Whether a double tap counts as one."""
    disabled: bool = False
    help: str | None = None
    style: Literal["primary", "secondary", "tertiary"] = "secondary"
    width: Literal["content", "stretch"] = "content"
    wrap: bool | None = None


def button(label: str, edit: Edit, **more: Any) -> Button:
    """One that makes an edit."""
    return Button(label, lambda visit: visit.edit(edit), **more)


def going_to(page: Page, view: str) -> Action:
    def go(visit: Visit) -> None:
        visit.edit(open_view(page, view))
        visit.go(page)

    return go


class Menu(NamedTuple):
    """A button that offers several edits, by label."""

    label: str
    edits: Mapping[str, Edit]
    disabled: bool = False
    afterwards: Action = lambda visit: None

    def choose(self, label: str, visit: Visit) -> None:
        visit.edit(self.edits[label])
        self.afterwards(visit)


class Link(NamedTuple):
    """It opens in a new tab."""

    label: str
    address: str
    key: str


class Download(NamedTuple):
    label: str
    file_name: str
    mime: str
    content: Callable[[], str | bytes]
    help: str | None = None
    disabled: bool = False
    is_export: bool = False
    """Whether it is offered under Export, and not where it stands."""


class Upload(NamedTuple):
    label: str
    suffixes: Sequence[str]
    edit: Callable[[bytes], Edit]
    help: str


class InputTable(NamedTuple):
    """Each row's heading and inputs. A cell is blank where its row has no such input."""

    title: str
    rows: Mapping[str, Sequence[Input]]


class NewEntry(NamedTuple):
    """A name, a kind and a value, which count only once Add is pressed."""

    kinds: Sequence[str]
    edit: Callable[[str, str, int], Edit]
    """Given the kind, the name and the value."""
    name_help: str
    value_help: str


Control = Input | Button | Menu | Link | Download | Upload | InputTable | NewEntry
