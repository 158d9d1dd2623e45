"""The inputs of an Alternity case that can be varied."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from survival_core.alternity.advancement import with_broad_skill, with_con, with_rank, with_score
from survival_core.alternity.checks import MAX_LAST_RESORT
from survival_core.alternity.models import Hero, Study
from survival_core.common.case import YES_NO, Axis, numbers
from survival_core.common.model import FrozenMap

if TYPE_CHECKING:
    from survival_core.alternity.case import Case


def all_of(case: "Case") -> "list[Axis[Case]]":
    def for_heroes(
        key: str,
        label: str,
        options: Mapping[Any, str],
        read: Callable[[Hero], Any],
        put: Callable[[Hero, Any], Hero],
    ) -> "Axis[Case]":
        now = [read(hero) for hero in case.party]
        return case.party_axis(
            key, label, options, now, lambda c, value: c.with_each(lambda hero: put(hero, value))
        )

    def rank_here(hero: Hero) -> int:
        return hero.training.get(case.scene.terrain, hero.survival_rank)

    ranks, scores = numbers(range(13)), numbers(range(4, 25, 2))
    score = for_heroes("score", "Survival score", scores, lambda hero: hero.con + rank_here(hero), with_score)
    trained = for_heroes("trained", "Broad skill", YES_NO, lambda hero: hero.trained, with_broad_skill)
    abilities = [
        for_heroes("con", "CON", numbers(range(4, 17)), lambda hero: hero.con, with_con),
        replace(trained, overrides=("skill", "adaptability_rank")),
        for_heroes("skill", "Survival rank", ranks, rank_here, lambda h, n: with_rank(h, "survival_rank", n)),
        for_heroes(
            "adaptability_rank",
            "Adaptability rank",
            ranks,
            lambda hero: hero.adaptability_rank,
            lambda hero, rank: with_rank(hero, "adaptability_rank", rank),
        ),
        replace(score, options=scores, overrides=("con", "trained", "skill")),
        case.option_axis("last_resort", numbers(range(MAX_LAST_RESORT + 1))),
        case.option_axis("dependants", numbers([0, 1, 2, 4, 6, 7, 10, 15, 20, case.dependants])),
        case.option_axis("assist", YES_NO),
    ]
    fatigue = for_heroes(
        "fatigue",
        "Fatigue",
        numbers(range(min(8, max(hero.fatigue_boxes for hero in case.party)) + 1)),
        lambda hero: hero.fatigue,
        lambda hero, points: hero.but(fatigue=min(points, hero.fatigue_boxes)),
    )
    return [*(replace(axis, is_modifier=False) for axis in abilities), fatigue, _stage(case)]


def _stage(case: "Case") -> "Axis[Case]":
    """The kind of world, and on an alien one how far the study has come."""
    rules, world = case.rules, case.scene.world
    penalties = [None, *range(rules.adaptability["first_penalty"], -1, -1)]
    keys = {p: "unstudied" if p is None else f"alien+{p}" if p else "mastered" for p in penalties}
    studies = {
        key: FrozenMap(
            dict.fromkeys(rules.terrains, Study(successes=0 if p is None else rules.successes_for(p)))
        )
        for p, key in keys.items()
    }
    stages = ["familiar", *studies, *["impossible"] * (world == "impossible")]
    options = {stage: stage.capitalize().replace("+", " +") for stage in stages}

    def put(each: "Case", stage: str) -> "Case":
        if stage not in studies:
            return each.with_scene(world=stage)
        return each.with_scene(world="alien").with_everyone(studies=studies[stage])

    now = [
        keys[rules.alien_penalty(hero.study(case.scene.terrain).successes)] if world == "alien" else world
        for hero in case.party
    ]
    return replace(case.party_axis("stage", "Adaptability stage", options, now, put), only_adds=False)
