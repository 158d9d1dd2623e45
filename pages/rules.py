"""The rules as a reference, and the house rules that change them."""

from survival_core.scenario import Campaign, Page
from survival_core.scenario.excerpt import ALONE, AS_A_PARTY, Shared
from survival_core.ui import rules
from survival_core.ui.page.definition import PageDefinition, Pane
from survival_core.ui.parts.blocks import box, form
from survival_core.ui.rules import editor, files
from survival_core.ui.visit.visit import Visit


def panes(visit: Visit) -> list[Pane]:
    scenario = visit.scenario
    change = [
        box("Change a table", form(editor.table_inputs(scenario)), *editor.variants(scenario)),
        box("Optional rules", form(editor.switches(scenario))),
    ]
    more = [
        box("Add a terrain or modifier", *editor.additions(scenario)),
        box("Save and load", *files.blocks(scenario)),
    ]
    return [Pane("Change", change), Pane("Add or save", more)]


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
        settings=("table",),
    ),
)
