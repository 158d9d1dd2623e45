"""A skill check's score and step, and the daily Survival check."""

from collections.abc import Iterable
from typing import NamedTuple

from survival_core.alternity import dice
from survival_core.alternity.dice import Grade
from survival_core.alternity.models import Hero, Scene
from survival_core.alternity.rules import STANDARD, Rules
from survival_core.common.distribution import Distribution
from survival_core.common.model import Line, check_range
from survival_core.common.rulebook import unknown

MAX_LAST_RESORT = 2


class Check(NamedTuple):
    """One skill check. Where none is possible it is a certain Failure, with a `reason` and no score."""

    grades: Distribution[Grade]
    score: int | None = None
    step: int | None = None
    """The sum of `working`, before the end of the ladder caps it."""
    rank: int = 0
    working: tuple[Line, ...] = ()
    reason: str | None = None

    @property
    def roll(self) -> str:
        """The dice to pick up: "d20 + d6 against 12/6/3"."""
        return "no check" if self.score is None else f"{self.dice_rolled} against {self.scores}"

    @property
    def dice_rolled(self) -> str:
        die = str(dice.situation_die(self.step or 0))
        return f"d20 {die[0]} {die[1:]}" if self.step else "d20"

    @property
    def scores(self) -> str:
        """For Ordinary, Good and Amazing: "12/6/3"."""
        return "/".join(map(str, dice.thresholds(self.score or 0)))


IMPOSSIBLE = Check(dice.CERTAIN_FAILURE, reason="nothing can be done on this world")
UNSTUDIED = Check(
    dice.CERTAIN_FAILURE, reason="it takes one Adaptability success to forage in this alien terrain"
)


def check_names(hero: Hero, scene: Scene, rules: Rules) -> None:
    rules.check_scene(scene)
    for terrain in (*hero.training, *hero.studies):
        if terrain not in rules.terrains:
            raise unknown("terrain", terrain, rules.terrains)


def after_a_night(hero: Hero, rules: Rules) -> Hero:
    return hero if rules.lasting_fatigue or not hero.fatigue else hero.unchecked(fatigue=0)


def bought_rank(hero: Hero, scene: Scene) -> int:
    """The Survival rank that counts in a scene. On an alien world that is the best from any terrain."""
    if scene.world == "alien":
        return max([hero.survival_rank, *hero.training.values()])
    return hero.training.get(scene.terrain, hero.survival_rank)


def rank_used(hero: Hero, scene: Scene, rules: Rules) -> int:
    """With mastery's rank 1, and also where no check is possible yet."""
    return max(bought_rank(hero, scene), check(hero, scene, rules=rules).rank)


def terrain_line(scene: Scene, rules: Rules) -> Line:
    return Line(rules.label("terrain", scene.terrain), rules.terrains[scene.terrain])


def gm_lines(scene: Scene, rules: Rules) -> list[Line]:
    """The GM's own steps: the other modifier, and any named by house rules."""
    lines = [Line(name, rules.modifiers[name]) for name in scene.modifiers]
    return [*lines, Line("Other modifier", scene.other)] if scene.other else lines


def skill_check(hero: Hero, rank: int, situation: Iterable[Line], last_resort: int = 0) -> Check:
    """A check of any specialty under the Survival broad skill."""
    working = [*situation]
    if not rank:
        working.append(Line("Broad skill only" if hero.trained else "Untrained", 1))
    if hero.fatigue:
        working.append(Line("Fatigue", hero.fatigue))
    score = hero.con + rank if rank or hero.trained else hero.con // 2
    step = sum([line.value for line in working])
    return Check(dice.grades(score, step, last_resort), score, step, rank, tuple(working))


def survival_check(hero: Hero, scene: Scene, successes: int, rules: Rules, last_resort: int = 0) -> Check:
    """The Survival check of a hero who has so many Adaptability successes in this terrain."""
    if scene.world == "impossible":
        return IMPOSSIBLE
    situation = [terrain_line(scene, rules), *gm_lines(scene, rules)]
    if scene.world == "familiar":
        return skill_check(hero, bought_rank(hero, scene), situation, last_resort)
    if (penalty := rules.alien_penalty(successes)) is None:
        return UNSTUDIED
    if penalty:
        situation.append(Line("Alien penalty", penalty))
    mastery = 0 if penalty else 1
    return skill_check(hero, max(bought_rank(hero, scene), mastery), situation, last_resort)


def check(hero: Hero, scene: Scene, last_resort: int = 0, *, rules: Rules = STANDARD) -> Check:
    """The daily Survival check."""
    check_range("Last Resort points", last_resort, 0, MAX_LAST_RESORT)
    check_names(hero, scene, rules)
    return survival_check(hero, scene, hero.study(scene.terrain).successes, rules, last_resort)


def provides(grade: Grade, rules: Rules) -> int:
    """How many people one Survival result provides for."""
    return rules.feeds.get("good" if grade is Grade.AMAZING else grade, 0)
