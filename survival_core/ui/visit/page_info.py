"""The part of a page's definition that a visit and its views can ask about."""

from collections.abc import Callable
from dataclasses import dataclass

from survival_core.common.case import Case
from survival_core.scenario import AnyCampaign, Game, Page
from survival_core.scenario.edits import Edit, Edited


@dataclass(frozen=True, kw_only=True)
class PageInfo:
    key: Page
    title: str
    path: str
    """It is part of every link, so it never changes."""
    case: Callable[[AnyCampaign], Case]
    """The case that the page asks about."""
    only_in: Game | None = None
    on_opening: Edit = Edited
    """Picks what it opens on, from another page. It must change no entry."""
