"""What a hero has for each terrain: Survival training, and Adaptability study."""

from functools import partial

from survival_core.alternity import Hero, Rules, Scene, Study
from survival_core.alternity.checks import rank_used
from survival_core.alternity.study import status_of
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import tracker
from survival_core.ui.inputs.fields import Input, by_label, fields
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.wording import count
from survival_core.ui.parts.blocks import Blocks, Choice, Fold, Text


def box(scenario: Scenario, scene: Scene, starts_open: bool) -> Fold:
    rules = scenario.alternity.case.rules
    terrains = by_label({terrain: rules.label("terrain", terrain) for terrain in rules.terrains})
    choice = Choice(
        "Which terrain",
        f"record {scene.terrain}",
        list(terrains),
        lambda label: _record(scenario, scene.unchecked(terrain=terrains[label])),
        first=list(rules.terrains).index(scene.terrain),
    )
    return Fold("Training and study by terrain", [choice], starts_open)


def _record(scenario: Scenario, scene: Scene) -> Blocks:
    picked = scenario.alternity.picked
    hero, rank = scenario.alternity.case.party[picked], lenses.training(picked, scene.terrain)
    used = rank_used(hero, scene, scenario.alternity.case.rules)
    yield Input(
        rank.role,
        "Rank in that terrain",
        rank.read(scenario),
        partial(tracker.train, picked, scene.terrain),
        f"{Hero.model_fields['training'].description} Leave it blank to use that rank.",
        placeholder=str(used),
        member=hero.id,
    )
    yield from fields(
        scenario, lenses.study(picked, scene.terrain), "successes", "failures", "critical_failures"
    )
    words = (
        f"{hero.called(picked)}: {in_words(scenario, picked) or 'no training or study in any one terrain'}."
    )
    if scene.world == "alien":
        words += (
            f" The odds use rank {used}. On an alien world, a hero uses their best rank from any terrain."
        )
    yield Text(markup.aside(words))


def in_words(scenario: Scenario, index: int) -> str:
    hero, rules = scenario.alternity.case.party[index], scenario.alternity.case.rules
    notes = [f"{rules.label('terrain', name)} rank {rank}" for name, rank in hero.training.items()]
    return "; ".join([*notes, *(_study(terrain, study, rules) for terrain, study in hero.studies.items())])


def _study(terrain: str, study: Study, rules: Rules) -> str:
    name = rules.label("terrain", terrain)
    return (
        f"alien {name} mastered, which gives rank 1"
        if status_of(study, rules).mastered
        else f"{count(study.successes, 'success', 'successes')} in alien {name}"
    )
