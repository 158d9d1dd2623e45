"""The rules designer's workbench."""

from collections.abc import Iterator

from survival_core.scenario import Campaign, Page, Scenario
from survival_core.scenario.excerpt import ALONE, AS_A_PARTY, Shared
from survival_core.ui import balance, rules
from survival_core.ui.editors import facts, roster
from survival_core.ui.page.definition import PageDefinition, Pane
from survival_core.ui.parts.blocks import box, form
from survival_core.ui.visit.visit import Visit


def panes(visit: Visit) -> list[Pane]:
    scenario = visit.scenario
    if balance.is_reviewing(scenario):
        return [Pane(*each) for each in rules.panes(scenario).items()]
    character = box("Character", form(roster.lone_character(scenario)))
    scene = box("Scene", form(balance.scene_inputs(scenario)))
    return [
        Pane("Setup", [*balance.axes_box(visit), scene]),
        Pane("Character", [character, *roster.more_boxes(scenario)]),
    ]


def inputs_used(scenario: Scenario) -> Iterator[facts.Fact]:
    yield from facts.of_character(scenario, roster.lone_options(scenario))
    yield from facts.of("Scene", balance.scene_inputs(scenario))


PAGE = PageDefinition(
    key=Page.BALANCE,
    title="Balance",
    path="balance",
    case=Campaign.balance,
    reports={"shadowrun": balance.report, "alternity": balance.report},
    panes=panes,
    subjects=("character", "scene"),
    facts=inputs_used,
    shared=Shared(
        "this character, the scene, the rules and any pins",
        campaign=("pins",),
        case=(*ALONE, *AS_A_PARTY, "at_least", "stay_days", "study_days"),
        settings=("balance", "finding", "review"),
    ),
)
