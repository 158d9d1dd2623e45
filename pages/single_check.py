"""One character, one day."""

from collections.abc import Iterator

from survival_core.scenario import Campaign, Page, Scenario
from survival_core.scenario.excerpt import ALONE, Shared
from survival_core.ui.editors import facts, roster
from survival_core.ui.games.alternity import single as alternity
from survival_core.ui.games.registry import GAMES
from survival_core.ui.games.shadowrun import single as shadowrun
from survival_core.ui.page.definition import PageDefinition, Pane
from survival_core.ui.parts.blocks import box, form
from survival_core.ui.visit.visit import Visit


def panes(visit: Visit) -> list[Pane]:
    scenario = visit.scenario
    character = box("Character", form(roster.lone_character(scenario)))
    return [
        Pane("Scene", [box("Scene", form(GAMES[scenario.game].scene_inputs(scenario)))]),
        Pane("Character", [character, *roster.more_boxes(scenario)]),
    ]


def inputs_used(scenario: Scenario) -> Iterator[facts.Fact]:
    yield from facts.of_character(scenario, roster.lone_options(scenario))
    yield from facts.of("Scene", GAMES[scenario.game].scene_inputs(scenario))


PAGE = PageDefinition(
    key=Page.SINGLE,
    title="Single check",
    path="",
    case=Campaign.single,
    reports={"shadowrun": shadowrun.report, "alternity": alternity.report},
    panes=panes,
    subjects=("character", "scene"),
    facts=inputs_used,
    features="day",
    shared=Shared(
        "this character, the scene and the rules",
        case=(*ALONE, "at_least"),
        more_of_scene=("travel_penalty", "fatigue_checks", "pace", "hours"),
        settings=("modifier", "metric", "check", "featured", "plan"),
    ),
)
