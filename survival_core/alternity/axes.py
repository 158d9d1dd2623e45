"""The inputs of Alternity's heroes that can be varied."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic

from survival_core.alternity.advancement import with_broad_skill, with_con, with_rank, with_score
from survival_core.alternity.checks import bought_rank
from survival_core.alternity.models import Hero, Scene, Study
from survival_core.alternity.rules import Rules
from survival_core.common.axes import YES_NO, Axis, numbers, rule_key
from survival_core.common.case import C
from survival_core.common.model import FrozenMap
from survival_core.common.shared_axes import party_axis


@dataclass(frozen=True)
class HeroAxes(Generic[C]):
    """The axes of `case`, given its party, scene and rules."""

    case: C
    party: tuple[Hero, ...]
    scene: Scene
    rules: Rules

    def abilities(self) -> list[Axis[C]]:
        def rank_here(hero: Hero) -> int:
            return bought_rank(hero, self.scene)

        ranks, scores = numbers(range(13)), numbers(range(4, 25, 2))
        con = self._axis("con", "CON", numbers(range(4, 17)), lambda hero: hero.con, with_con)
        trained = self._axis("trained", "Broad skill", YES_NO, lambda hero: hero.trained, with_broad_skill)
        skill = self._axis("skill", "Survival rank", ranks, rank_here, _with_survival)
        adaptability = self._axis(
            "adaptability_rank",
            "Adaptability rank",
            ranks,
            lambda hero: hero.adaptability_rank,
            _with_adaptability,
        )
        score = self._axis(
            "score", "Survival score", scores, lambda hero: hero.con + rank_here(hero), with_score
        )
        axes = [
            con,
            replace(trained, overrides=("skill", "adaptability_rank")),
            skill,
            adaptability,
            replace(score, options=scores, overrides=("con", "trained", "skill")),
        ]
        return [replace(axis, is_modifier=False) for axis in axes]

    def fatigue(self) -> Axis[C]:
        points = numbers(range(min(8, max(hero.fatigue_boxes for hero in self.party)) + 1))
        return self._axis("fatigue", "Fatigue", points, lambda hero: hero.fatigue, _with_fatigue)

    def stage(self) -> Axis[C]:
        """The kind of world, and on an alien one how far the study has come."""
        rules, world = self.rules, self.scene.world
        penalties = [None, *range(rules.adaptability["first_penalty"], -1, -1)]
        keys = {p: "unstudied" if p is None else f"alien+{p}" if p else "mastered" for p in penalties}
        successes = {key: 0 if p is None else rules.successes_for(p) for p, key in keys.items()}
        stages = ["familiar", *successes, *(["impossible"] if world == "impossible" else [])]
        options = {stage: stage.capitalize().replace("+", " +") for stage in stages}

        def put(case: C, stage: str) -> C:
            if stage not in successes:
                return case.with_scene(world=stage)
            studies = FrozenMap(dict.fromkeys(rules.terrains, Study(successes=successes[stage])))
            return case.with_scene(world="alien").with_everyone(studies=studies)

        now = [
            keys[rules.alien_penalty(hero.study(self.scene.terrain).successes)] if world == "alien" else world
            for hero in self.party
        ]
        return replace(
            party_axis("stage", "Adaptability stage", options, now, put),
            only_adds=False,
            overrides=tuple(map(rule_key, sorted(rules.paths("adaptability")))),
        )

    def _axis(
        self,
        key: str,
        label: str,
        options: Mapping[Any, str],
        read: Callable[[Hero], Any],
        put: Callable[[Hero, Any], Hero],
    ) -> Axis[C]:
        def for_everyone(case: C, value: Any) -> C:
            return case.with_each(lambda hero: put(hero, value))

        return party_axis(key, label, options, list(map(read, self.party)), for_everyone)


def _with_survival(hero: Hero, rank: int) -> Hero:
    return with_rank(hero, "survival_rank", rank)


def _with_adaptability(hero: Hero, rank: int) -> Hero:
    return with_rank(hero, "adaptability_rank", rank)


def _with_fatigue(hero: Hero, points: int) -> Hero:
    return hero.unchecked(fatigue=min(points, hero.fatigue_boxes))
