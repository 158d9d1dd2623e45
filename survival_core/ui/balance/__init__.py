"""The Balance page's views. Most can show the house rules, the standard rules or their difference."""

from collections.abc import Callable
from functools import cache, partial

from survival_core.common.case import Case
from survival_core.scenario import Page, Scenario, lenses
from survival_core.ui.balance import pinned, review, solving, space, sweep, worth
from survival_core.ui.balance.common import Balance, Outcome
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.fields import Input, field
from survival_core.ui.parts.blocks import Blocks, Group, box, form
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.visit.visit import Visit

VIEWS: dict[str, tuple[str, Callable[[Balance], list[Input]], Callable[[Balance], Outcome]]] = {
    "sweep": ("Compare", Balance.side_input, sweep.outcome),
    "review": ("Review", lambda balance: [], review.outcome),
    "space": ("Extremes", space.inputs, space.outcome),
    "worth": ("Modifiers", worth.inputs, worth.outcome),
    "solve": ("Skill needed", solving.inputs, solving.outcome),
}
COMPARED = {"sweep": pinned.at_the_cell, "worth": worth.compared}


def report(visit: Visit, case: Case) -> Report:
    """Only the open view is worked out, and the answer is that view's."""
    balance = Balance(visit, case, visit.scenario.campaign.settings.open_view(visit.page, VIEWS))
    _, inputs, find = VIEWS[balance.view]

    @cache
    def outcome() -> Outcome:
        return find(balance)

    items = inputs(balance)
    views = [
        View(
            key,
            label,
            lambda: outcome().blocks(),
            items,
            partial(COMPARED[key], balance) if key in COMPARED else None,
        )
        for key, (label, *_) in VIEWS.items()
    ]

    def answer() -> Answer:
        found = outcome()
        if balance.view == "review":
            return Answer(found.lead, found.sentence, found.note, is_about_the_rules=True)
        return Answer(found.lead, found.sentence, found.note, balance.side == "standard", found.varied)

    return Report(answer, views, () if balance.view == "review" else balance.readings())


def is_reviewing(scenario: Scenario) -> bool:
    return scenario.campaign.settings.open_view(Page.BALANCE, VIEWS) == "review"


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
