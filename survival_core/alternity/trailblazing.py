"""A day's travel: the guide's check, and the fatigue checks that it eases."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from survival_core.alternity import dice
from survival_core.alternity.checks import MAX_LAST_RESORT, Check, check_names, skill_check, terrain_line
from survival_core.alternity.dice import Grade
from survival_core.alternity.models import Hero, Scene
from survival_core.alternity.rules import STANDARD, Rules
from survival_core.common.distribution import Distribution, any_of, chance
from survival_core.common.model import check_range
from survival_core.common.progress import checkpoint

FATIGUE_COST = {Grade.CRITICAL_FAILURE: 2, Grade.FAILURE: 1}


class Trail(NamedTuple):
    check: Check | None
    """The guide's check, if there is a guide."""
    penalty: Distribution[int]
    """The steps that remain on the traveller's first fatigue check."""
    fatigue: Distribution[int]
    """The traveller's points at the day's end."""
    exhausted: float

    @property
    def grades(self) -> Distribution[Grade]:
        return self.check.grades if self.check else dice.CERTAIN_FAILURE


def guide_check(guide: Hero, scene: Scene, last_resort: int = 0, *, rules: Rules = STANDARD) -> Check:
    check_names(guide, scene, rules)
    terrain = [terrain_line(scene, rules)] if rules.terrain_affects_trailblazing else []
    return skill_check(guide, guide.trailblazing_rank, terrain, last_resort)


def trail_steps(grade: Grade, scene: Scene, rules: Rules) -> int:
    """What the guide's result does to fatigue checks. In easy going nothing is taken off."""
    return rules.trailblazing[grade] if scene.travel_penalty else max(0, rules.trailblazing[grade])


def remaining_penalty(scene: Scene, trail_steps: int, fatigue: int = 0) -> int:
    """On the day's first fatigue check."""
    return max(0, scene.travel_penalty + fatigue + trail_steps)


def trailblaze(
    guide: Hero | None, traveller: Hero, scene: Scene, *, last_resort: int = 0, rules: Rules = STANDARD
) -> Trail:
    """One traveller's day behind a guide, or behind none. `last_resort` is spent on the guide's check."""
    check_range("Last Resort points", last_resort, 0, MAX_LAST_RESORT)
    check_names(traveller, scene, rules)
    check, trails = _trails(guide, scene, rules, last_resort)
    fatigue = Distribution.of_parts(
        (points, p * q) for steps, p in trails for points, q in _fatigue(traveller, scene, steps).items()
    )
    penalty = Distribution.of_parts(
        (remaining_penalty(scene, steps, traveller.fatigue), p) for steps, p in trails
    )
    return Trail(check, penalty, fatigue, fatigue[traveller.fatigue_boxes])


def anyone_exhausted(guide: Hero | None, party: Sequence[Hero], scene: Scene, rules: Rules) -> float:
    """The chance for one day. Travellers share the guide's result, and are otherwise independent."""
    marchers = tuple([(Marcher.of(hero, scene, 0), hero.fatigue, hero.fatigue_boxes) for hero in party])
    return _anyone_exhausted(tuple(_trails(guide, scene, rules)[1]), marchers, scene.fatigue_checks)


@lru_cache(maxsize=4096)
def _anyone_exhausted(
    trails: tuple[tuple[int, float], ...], marchers: tuple[tuple["Marcher", int, int], ...], checks: int
) -> float:
    some = none = 0.0
    for steps, p in trails:
        checkpoint()
        risk = any_of(
            _march(marcher._replace(penalty=marcher.penalty + steps), points, boxes, checks)[boxes]
            for marcher, points, boxes in marchers
        )
        some, none = some + p * risk, none + p * (1 - risk)
    return chance(some, none)


def _trails(
    guide: Hero | None, scene: Scene, rules: Rules, last_resort: int = 0
) -> tuple[Check | None, list[tuple[int, float]]]:
    """The guide's check, and the steps that each result gives with its chance."""
    if guide is None:
        return None, [(0, 1.0)]
    check = guide_check(guide, scene, last_resort, rules=rules)
    return check, [(trail_steps(grade, scene, rules), p) for grade, p in check.grades.items()]


class Marcher(NamedTuple):
    """A hero's fatigue checks in numbers."""

    score: int
    own_steps: int
    """Those that no guide changes: the hero's own, and one for having no rank."""
    penalty: int
    """The travel penalty, with what the trail does to it."""

    @staticmethod
    def of(hero: Hero, scene: Scene, trail_steps: int) -> "Marcher":
        own_steps = hero.endurance_steps + (0 if hero.endurance_rank else 1)
        return Marcher(hero.con + hero.endurance_rank, own_steps, scene.travel_penalty + trail_steps)

    def check(self, checks_made: int, points: int) -> Check:
        step = max(0, self.penalty + checks_made + points) + self.own_steps
        return Check(dice.grades(self.score, step), self.score, step)


def _fatigue(hero: Hero, scene: Scene, trail_steps: int) -> Distribution[int]:
    return _march(
        Marcher.of(hero, scene, trail_steps), hero.fatigue, hero.fatigue_boxes, scene.fatigue_checks
    )


@lru_cache(maxsize=8192)
def _march(marcher: Marcher, points: int, boxes: int, checks: int) -> Distribution[int]:
    now = [float(each == points) for each in range(boxes + 1)]
    for made in range(checks):
        after = [0.0] * boxes + [now[boxes]]
        for marked, p in enumerate(now[:boxes]):
            if p:
                for grade, q in marcher.check(made, marked).grades.items():
                    after[min(boxes, marked + FATIGUE_COST.get(grade, 0))] += p * q
        now = after
    return Distribution(dict(enumerate(now)))
