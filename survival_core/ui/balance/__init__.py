"""The Balance page's four views. Each can show the house rules, the standard rules or their difference."""

from collections.abc import Callable

from survival_core.ui.balance import solving, space, sweep, worth
from survival_core.ui.balance.bench import LAB, Bench, Finding
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.widgets import Input, inputs_at
from survival_core.ui.parts import layout
from survival_core.ui.parts.report import Report, View
from survival_core.ui.visit.session import Session

VIEWS: dict[str, tuple[str, Callable[[Bench], Finding]]] = {
    "sweep": ("Sweep", sweep.finding),
    "space": ("All modifiers", space.finding),
    "worth": ("Worth", worth.finding),
    "solve": ("Solve", solving.finding),
}


def report(session: Session) -> Report:
    """Only the open view is worked out."""
    bench = Bench(session)
    found = VIEWS[layout.open_tab(session, list(VIEWS))][1](bench)
    views = [View(key, label, found.draw, found.inputs) for key, (label, _) in VIEWS.items()]
    return Report(found.sentence, {}, views, bench.game.readings(bench.case))


def scene_inputs(session: Session) -> list[Input]:
    return [*GAMES[session.game].group_inputs(session), *inputs_at(session, LAB, "party_size")]
