"""What a file in pages/ says about its page. No other file needs to know one page from another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from survival_core.common.metrics import Span
from survival_core.scenario import Game
from survival_core.scenario.edits.restore import Restores
from survival_core.scenario.excerpt import Shared, Subject
from survival_core.ui.editors.facts import FactsOf
from survival_core.ui.parts.blocks import Block
from survival_core.ui.parts.report import Report
from survival_core.ui.visit.page_info import PageInfo
from survival_core.ui.visit.visit import Visit


class Pane(NamedTuple):
    """Controls that are beside the views on a desk. A phone shows them in place of the views, at one tap."""

    label: str
    boxes: Sequence[Block]


@dataclass(frozen=True, kw_only=True)
class PageDefinition(PageInfo):
    reports: Mapping[Game, Callable[[Visit, Any], Report]]
    """Each game's answer and views, given the page's case."""
    panes: Callable[[Visit], Sequence[Pane]]
    shared: Shared
    """The fields that its link holds."""
    subjects: tuple[Subject, ...]
    """What it is about. The page says which of these are still the app's samples."""
    facts: FactsOf = lambda scenario: ()
    """The inputs behind its figures, for a printout, a chart's picture and the table of pins."""
    tables: Callable[[Visit], Sequence[Block]] = lambda visit: ()
    """Editors that are too wide for a pane."""
    restores: Restores = "rules"
    """What restoring a pin brings back here."""
    features: Span | None = None
    """The kind of figure that it leads with, if it is opened from a cell of Balance."""
    has_charts: bool = True

    @property
    def in_a_tab(self) -> str:
        return f"{self.title} · Survival Odds"

    def report(self, visit: Visit) -> Report:
        return self.reports[visit.scenario.game](visit, self.case(visit.scenario.campaign))
