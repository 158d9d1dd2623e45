"""The whole roster, one day."""

from collections.abc import Iterator

from survival_core.scenario import Campaign, Page, Scenario
from survival_core.scenario.excerpt import ALONE, AS_A_PARTY, Shared
from survival_core.ui.editors import facts, roster
from survival_core.ui.games.alternity import group as alternity
from survival_core.ui.games.registry import GAMES
from survival_core.ui.games.shadowrun import group as shadowrun
from survival_core.ui.inputs.fields import Input
from survival_core.ui.page.definition import PageDefinition, Pane
from survival_core.ui.parts.blocks import box, form
from survival_core.ui.visit.visit import Visit


def options(scenario: Scenario) -> list[Input]:
    """A party of one has a lone character's."""
    return roster.lone_options(scenario) if len(scenario.campaign.case.party) == 1 else []


def panes(visit: Visit) -> list[Pane]:
    scenario = visit.scenario
    party = box("Party", *roster.party(scenario, scenario.campaign.case.scene, options(scenario)))
    return [
        Pane("Scene", [box("Scene", form(GAMES[scenario.game].group_inputs(scenario)))]),
        Pane("Party", [party, *roster.more_boxes(scenario)]),
    ]


def inputs_used(scenario: Scenario) -> Iterator[facts.Fact]:
    yield from facts.of_party(scenario, options(scenario))
    yield from facts.of("Scene", GAMES[scenario.game].group_inputs(scenario))


PAGE = PageDefinition(
    key=Page.GROUP,
    title="Group test",
    path="group",
    case=Campaign.group,
    reports={"shadowrun": shadowrun.report, "alternity": alternity.report},
    panes=panes,
    tables=lambda visit: [roster.as_table(visit.scenario)],
    subjects=("party", "scene"),
    facts=inputs_used,
    features="day",
    shared=Shared(
        "the party, the scene and the rules",
        has_party=True,
        case=(*ALONE, *AS_A_PARTY, "at_least"),
        settings=("modifier", "metric", "featured", "plan"),
    ),
)
