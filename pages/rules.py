"""The rules as a reference, and the house rules that change them."""

from survival_core.scenario import Campaign, Page
from survival_core.scenario.excerpt import ALONE, AS_A_PARTY, Shared
from survival_core.ui import rules
from survival_core.ui.page.definition import PageDefinition, Pane
from survival_core.ui.visit.visit import Visit


def panes(visit: Visit) -> list[Pane]:
    return [Pane(*each) for each in rules.panes(visit.scenario).items()]


PAGE = PageDefinition(
    key=Page.RULES,
    title="Rules",
    path="rules",
    case=Campaign.single,
    reports={"shadowrun": rules.report, "alternity": rules.report},
    panes=panes,
    has_charts=False,
    subjects=("targets", "character", "scene"),
    shared=Shared(
        "the rules, any targets and pins, and the party and scene of the GM's screen",
        has_party=True,
        campaign=("targets", "pins"),
        case=(*ALONE, *AS_A_PARTY, "stay_days", "study_days"),
        settings=("table", "review"),
    ),
)
