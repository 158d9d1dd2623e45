"""Rolling checks at the table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from survival_core.alternity.checks import Check, provides
from survival_core.alternity.dice import Grade, grade_of, grades, situation_die
from survival_core.alternity.foraging import Forage
from survival_core.common.model import InputError


class Roll(NamedTuple):
    """One check. It has no dice if it was rolled elsewhere, or if no check was possible."""

    grade: Grade
    control: int | None = None
    situation: tuple[int, ...] = ()
    step: int = 0
    score: int = 0
    is_real: bool = False

    @property
    def total(self) -> int:
        return (self.control or 0) + situation_die(self.step).sign * sum(self.situation)


def check_grade(name: str, grade: Grade, check: Check) -> None:
    """Refuses a result that the dice can't give, such as Amazing against a score of 3."""
    if check.score is not None and check.step is not None and not grades(check.score, check.step)[grade]:
        raise InputError(f"{name} can't roll {grade.label} with {check.roll}.")


def roll(check: Check, rng: np.random.Generator, last_resort: int = 0) -> Roll:
    if check.score is None or check.step is None:
        return Roll(Grade.FAILURE)
    die = situation_die(check.step)
    control, situation = (
        int(rng.integers(1, 21)),
        tuple(int(rng.integers(die.sides)) + 1 for _ in range(die.dice)),
    )
    grade = grade_of(control, die.sign * sum(situation), check.score, check.step)
    return Roll(grade.lifted(last_resort), control, situation, check.step, check.score)


def real_or_rolled(
    name: str, check: Check, real: Grade | None, rng: np.random.Generator, last_resort: int = 0
) -> Roll:
    """`real` is what dice at the table gave, before any Last Resort point. It needs a check to count."""
    if real is None or check.reason:
        return roll(check, rng, last_resort)
    check_grade(name, real, check)
    return Roll(real.lifted(last_resort), is_real=True)


def helped(forage: Forage, results: Iterable[Grade]) -> Check:
    """The leader's check, once the helpers have had these results."""
    check = forage.checks[0]
    if check.score is None or check.step is None:
        return check
    step = check.step + sum(forage.rules.assist[grade] for grade in results)
    return check._replace(step=step, grades=grades(check.score, step, forage.last_resort))


def roll_forage(
    forage: Forage,
    rng: np.random.Generator,
    real: Mapping[int, Grade] = {},
    own_rngs: Sequence[np.random.Generator] = (),
) -> dict[int, Roll]:
    """Each hero's roll, by index in the party, in the order that they are made.

    With `own_rngs`, one for each hero, nobody's dice depend on what anybody else rolls.
    """

    def result(index: int, check: Check) -> Roll:
        points, dice = 0 if index else forage.last_resort, own_rngs[index] if own_rngs else rng
        return real_or_rolled(f"Hero {index + 1}", check, real.get(index), dice, points)

    rolls = {index: result(index, forage.checks[index]) for index in forage.helpers}
    rolls[0] = result(0, helped(forage, [each.grade for each in rolls.values()]))
    return rolls | {index: result(index, forage.checks[index]) for index in range(1, len(forage.gathered))}


def provided_for(forage: Forage, rolls: Mapping[int, Roll]) -> int:
    gathered = (rolls[index].grade for index in range(len(forage.gathered)))
    return min(forage.size, sum(provides(grade, forage.rules) for grade in gathered))
