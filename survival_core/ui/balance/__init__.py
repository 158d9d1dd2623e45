"""The Balance page's four views. Each can show the house rules, the standard rules or their difference."""

from collections.abc import Callable

from survival_core.ui.balance import solving, space, sweep, worth
from survival_core.ui.balance.common import LAB, Balance, Finding
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.widgets import Input, inputs_at
from survival_core.ui.parts import boxes
from survival_core.ui.parts.report import Report, View
from survival_core.ui.visit.session import Session

VIEWS: dict[str, tuple[str, Callable[[Balance], Finding]]] = {
    "sweep": ("Sweep", sweep.finding),
    "space": ("All modifiers", space.finding),
    "worth": ("Worth", worth.finding),
    "solve": ("Solve", solving.finding),
}


def report(session: Session) -> Report:
    """Only the open view is worked out."""
    balance = Balance(session)
    found = VIEWS[boxes.open_tab(session, list(VIEWS))][1](balance)
    views = [View(key, label, found.draw, found.inputs) for key, (label, _) in VIEWS.items()]
    return Report(found.sentence, {}, views, balance.game.readings(balance.case))


def scene_inputs(session: Session) -> list[Input]:
    return [*GAMES[session.game].group_inputs(session), *inputs_at(session, LAB, "party_size")]
