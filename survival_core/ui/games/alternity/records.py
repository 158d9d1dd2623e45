"""What a hero has for each terrain: Survival training, and Adaptability study."""

from functools import partial

import streamlit as st

from survival_core.alternity import Hero, Rules, Study
from survival_core.alternity.checks import rank_used
from survival_core.alternity.study import progress
from survival_core.scenario import Page, Scenario, places
from survival_core.scenario.edits import tracker
from survival_core.ui.games.alternity.forms import scene_in_view
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import Input, by_label, fields
from survival_core.ui.outputs import markup
from survival_core.ui.parts.report import Box
from survival_core.ui.visit import session
from survival_core.ui.visit.visit import Visit


def boxes(visit: Visit) -> list[Box]:
    """It starts open where an alien world makes study matter, unless the tracker is there to show it."""
    needed = scene_in_view(visit.scenario, visit.page).world == "alien" and visit.page != Page.ADAPTABILITY
    return [Box("Training and study by terrain", draw=_draw, opened=needed)]


def _draw(visit: Visit) -> None:
    scenario, scene = visit.scenario, scene_in_view(visit.scenario, visit.page)
    scene, here = scene.as_studied() if visit.page == Page.ADAPTABILITY else scene, scene.terrain
    picked, rules = scenario.alternity.picked, scenario.alternity.case.rules
    hero = scenario.alternity.case.party[picked]
    terrains = by_label({terrain: rules.label("terrain", terrain) for terrain in rules.terrains})

    with widgets.grid():
        index = list(rules.terrains).index(here)
        label = st.selectbox(
            "In terrain", terrains, index, key=f"record {here}", on_change=session.stay, filter_mode=None
        )
        rank = places.training(picked, terrains[label])
        used = rank_used(hero, scene.unchecked(terrain=terrains[label]), rules)
        widgets.show(
            Input(
                rank.role,
                "Rank there",
                rank.read(scenario),
                partial(tracker.train, picked, terrains[label]),
                f"{Hero.model_fields['training'].description} Leave it blank to use that rank.",
                placeholder=str(used),
                member=hero.id,
            )
        )
        for item in fields(
            scenario, places.study(picked, terrains[label]), "successes", "failures", "critical_failures"
        ):
            widgets.show(item)

    words = f"{hero.called(picked)}: {in_words(scenario, picked) or 'nothing yet'}."
    if scene.world == "alien":
        words += (
            f" The odds there use rank {used}: on an alien world, the best from any terrain or from mastery."
        )
    markup.show(markup.aside(words))


def in_words(scenario: Scenario, place: int) -> str:
    hero, rules = scenario.alternity.case.party[place], scenario.alternity.case.rules
    notes = [f"{rules.label('terrain', name)} rank {rank}" for name, rank in hero.training.items()]
    return "; ".join([*notes, *(_study(terrain, study, rules) for terrain, study in hero.studies.items())])


def _study(terrain: str, study: Study, rules: Rules) -> str:
    name = rules.label("terrain", terrain)
    return (
        f"alien {name} mastered, for rank 1"
        if progress(study, rules).mastered
        else f"{name} study at {study.successes}"
    )
