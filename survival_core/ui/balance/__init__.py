"""The Balance page's four views. Each can show the house rules, the standard rules or their difference."""

from functools import cache, partial

from survival_core.common.case import Case
from survival_core.scenario import Scenario, lenses
from survival_core.ui.balance import pinned, solving, space, sweep, worth
from survival_core.ui.balance.common import Balance, Finding
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.fields import Input, field
from survival_core.ui.parts.blocks import Blocks, Group, box, form
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.visit.visit import Visit

VIEWS = {
    "sweep": ("Compare", Balance.side_input, sweep.finding),
    "space": ("Extremes", space.inputs, space.finding),
    "worth": ("Modifiers", worth.inputs, worth.finding),
    "solve": ("Skill needed", solving.inputs, solving.finding),
}
COMPARED = {"sweep": pinned.at_the_cell, "worth": worth.compared}


def report(visit: Visit, case: Case) -> Report:
    """Only the open view is worked out, and the answer is that view's."""
    balance = Balance(visit, case, visit.scenario.campaign.settings.open_view(visit.page, VIEWS))
    _, inputs, find = VIEWS[balance.view]

    @cache
    def finding() -> Finding:
        return find(balance)

    items = inputs(balance)
    views = [
        View(
            key,
            label,
            lambda: finding().blocks(),
            items,
            partial(COMPARED[key], balance) if key in COMPARED else None,
        )
        for key, (label, *_) in VIEWS.items()
    ]

    def answer() -> Answer:
        found = finding()
        return Answer(found.lead, found.sentence, found.note, balance.side == "standard", found.varied)

    return Report(answer, views, balance.readings())


def axes_box(visit: Visit) -> Blocks:
    """Compare's choices are with the controls, so that its chart is the first thing under the answer."""
    campaign = visit.scenario.campaign
    view = campaign.settings.open_view(visit.page, VIEWS)
    yield Group(
        [box("What to compare", form(sweep.choices(Balance(visit, campaign.balance(), view))))]
        if view == "sweep"
        else [],
        key="axes",
    )


def scene_inputs(scenario: Scenario) -> list[Input]:
    return [*GAMES[scenario.game].group_inputs(scenario), field(scenario, lenses.BALANCE, "party_size")]
