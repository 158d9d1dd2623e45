"""What a page is made of."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from survival_core.ui.inputs.widgets import Input
from survival_core.ui.visit.session import Session


class View(NamedTuple):
    """One tab. Only the open one is drawn, below its inputs."""

    key: str
    label: str
    draw: Callable[[], object]
    inputs: Sequence[Input] = ()
    may_be_slow: bool = False


class Report(NamedTuple):
    sentence: str
    """The scenario and its result, fit to paste into a chat."""
    figures: Mapping[str, str]
    views: Sequence[View]
    readings: Sequence[str] | None = None
    """The keys of the rulings that the result rests on. None if there is no result."""


class Form(NamedTuple):
    """Inputs. `buttons` may depend only on what the inputs show."""

    label: str
    inputs: Callable[[Session], Sequence[Input]]
    buttons: Callable[[Session], object] | None = None
    opened: bool = True


class Panel(NamedTuple):
    """Anything else that folds away."""

    label: str
    draw: Callable[[Session], object]
    opened: bool = True
    depends_on: Callable[[Session], object] | None = None
    """All that it shows, so that it is redrawn only when that changes. Otherwise every edit redraws it."""
