"""The Adaptability check, and a hero's progress in one alien terrain."""

from typing import NamedTuple

from survival_core.alternity.checks import IMPOSSIBLE, Check, check_names, gm_lines, skill_check, terrain_line
from survival_core.alternity.dice import Grade
from survival_core.alternity.models import Hero, Scene, Study
from survival_core.alternity.rules import STANDARD, Rules
from survival_core.common.model import MAX_DAYS

FAILURES_ALLOWED = 3


class StudyStatus(NamedTuple):
    penalty: int | None
    """The alien penalty. None before the first success; 0 is mastery."""
    to_next_step: int
    """Successes still needed to lower it. 0 at mastery."""
    failures_left: int | None
    """The Failures that would end the study; 0 if it has ended. None without the failure limit."""

    @property
    def mastered(self) -> bool:
        return self.penalty == 0

    @property
    def ended(self) -> bool:
        return self.failures_left == 0 and not self.mastered


def status_of(study: Study, rules: Rules = STANDARD) -> StudyStatus:
    penalty = rules.alien_penalty(study.successes)
    goal = 1 if penalty is None else rules.successes_for(penalty - 1)
    left = 0 if study.critical_failures else max(0, FAILURES_ALLOWED - study.failures)
    return StudyStatus(
        penalty, 0 if penalty == 0 else goal - study.successes, left if rules.failure_limit else None
    )


def study_check(hero: Hero, scene: Scene, *, rules: Rules = STANDARD) -> Check:
    """The daily Adaptability check."""
    check_names(hero, scene, rules)
    if scene.world == "impossible":
        return IMPOSSIBLE
    terrain = [terrain_line(scene, rules)] if rules.terrain_affects_study else []
    return skill_check(hero, hero.adaptability_rank, [*terrain, *gm_lines(scene, rules)])


def can_study(hero: Hero, scene: Scene, rules: Rules) -> bool:
    """Whether there is a check to make today."""
    now = status_of(hero.study(scene.terrain), rules)
    return not (now.mastered or now.ended or study_check(hero, scene, rules=rules).reason)


def successes_from(grade: Grade, rules: Rules) -> int:
    successes = rules.challenge.get(grade, 0)
    return min(1, successes) if rules.flat_successes else successes


def log_day(study: Study, grade: Grade, rules: Rules = STANDARD) -> Study:
    gained = successes_from(grade, rules)
    return _tally(study, grade, gained, 1, (*study.log, (grade, gained))[-MAX_DAYS:])


def undo_day(study: Study) -> Study:
    """Take back the last day logged."""
    return _tally(study, *study.log[-1], -1, study.log[:-1])


def take_back(study: Study, grade: Grade, gained: int) -> Study:
    """Take back a day of a trek. The study's own log may no longer end with it, or may have been left out."""
    is_last = study.log[-1:] == ((grade, gained),)
    return _tally(study, grade, gained, -1, study.log[:-1] if is_last else study.log)


def _tally(study: Study, grade: Grade, gained: int, sign: int, log: tuple[tuple[Grade, int], ...]) -> Study:
    # The totals may have been lowered by hand since the day was logged.
    return Study(
        successes=max(0, study.successes + sign * gained),
        failures=max(0, study.failures + sign * (grade is Grade.FAILURE)),
        critical_failures=max(0, study.critical_failures + sign * (grade is Grade.CRITICAL_FAILURE)),
        log=log,
    )
