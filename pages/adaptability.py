"""One Alternity hero's way to mastery of an alien terrain."""

from collections.abc import Iterator

from survival_core.scenario import Campaign, Page, Scenario
from survival_core.scenario.edits.tracker import follow_the_study
from survival_core.scenario.excerpt import Shared
from survival_core.ui.editors import facts, roster
from survival_core.ui.games.alternity import adaptability, records, tracker
from survival_core.ui.page.definition import PageDefinition, Pane
from survival_core.ui.parts.blocks import Fold, box, form
from survival_core.ui.visit.visit import Visit


def panes(visit: Visit) -> list[Pane]:
    scenario = visit.scenario
    terrain, *rest_of_scene = adaptability.scene_inputs(scenario)
    setup = [
        box(
            "Scene and rules",
            form([*rest_of_scene, *adaptability.options(scenario)]),
            *adaptability.world_note(scenario),
        ),
        Fold("Character", [form(roster.member(scenario))]),
        records.box(scenario, scenario.alternity.student().scene.as_studied(), starts_open=False),
    ]
    return [
        Pane(
            "Log a day",
            [box("Log a day of study", form([roster.picker(scenario), terrain]), *tracker.blocks(scenario))],
        ),
        Pane("Setup", setup),
    ]


def inputs_used(scenario: Scenario) -> Iterator[facts.Fact]:
    yield from facts.of_character(scenario)
    yield from facts.of("Scene", adaptability.scene_inputs(scenario))


PAGE = PageDefinition(
    key=Page.ADAPTABILITY,
    title="Adaptability",
    path="adaptability",
    only_in="alternity",
    on_opening=follow_the_study,
    case=Campaign.student,
    reports={"alternity": adaptability.report},
    panes=panes,
    subjects=("character", "scene"),
    facts=inputs_used,
    restores="hero",
    features="study",
    shared=Shared(
        "this hero, the scene, the rules and any pins",
        has_study_log=True,
        campaign=("pins",),
        case=("safe_percent", "study_days"),
        settings=("deadline", "featured", "studied"),
    ),
)
