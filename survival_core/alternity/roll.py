"""Rolling checks at the table."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from survival_core.alternity.checks import Check, provides
from survival_core.alternity.dice import Grade, grade_of, situation_die
from survival_core.alternity.foraging import Forage


class Roll(NamedTuple):
    """One check. It has no dice if it was rolled elsewhere, or if no check was possible."""

    grade: Grade
    control: int | None = None
    situation: tuple[int, ...] = ()
    step: int = 0
    score: int = 0

    @property
    def total(self) -> int:
        return (self.control or 0) + situation_die(self.step).sign * sum(self.situation)


def roll(check: Check, rng: np.random.Generator, last_resort: int = 0, help_: int = 0) -> Roll:
    if check.score is None or check.step is None:
        return Roll(Grade.FAILURE)
    step = check.step + help_
    die = situation_die(step)
    control, situation = (
        int(rng.integers(1, 21)),
        tuple(int(rng.integers(die.sides)) + 1 for _ in range(die.dice)),
    )
    grade = grade_of(control, die.sign * sum(situation), check.score, step)
    return Roll(grade.lifted(last_resort), control, situation, step, check.score)


def roll_forage(
    forage: Forage, rng: np.random.Generator, entered: Mapping[int, Grade] = {}
) -> dict[int, Roll]:
    """Each hero's roll, by place in the party, in the order that they are made.

    `entered` has the results of any real dice. One for a hero who can't check counts for nothing.
    """

    def result(place: int, help_: int = 0) -> Roll:
        points = 0 if place else forage.last_resort
        if place in entered and place in forage.rollers:
            return Roll(entered[place].lifted(points))
        return roll(forage.checks[place], rng, points, help_)

    helpers = {place: result(place) for place in forage.helpers}
    help_ = sum(forage.rules.assist[each.grade] for each in helpers.values())
    return helpers | {place: result(place, help_) for place in range(len(forage.gathered))}


def provided_for(forage: Forage, rolls: Mapping[int, Roll]) -> int:
    gathered = (rolls[place].grade for place in range(len(forage.gathered)))
    return min(forage.size, sum(provides(grade, forage.rules) for grade in gathered))
