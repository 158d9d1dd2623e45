"""Rolling checks at the table."""

from collections.abc import Iterable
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


def roll_forage(forage: Forage, rng: np.random.Generator) -> dict[int, Roll]:
    """Each hero's roll, by place in the party, in the order that they are made."""
    helpers = {place: roll(forage.checks[place], rng) for place in forage.helpers}
    help_ = sum(forage.rules.assist[each.grade] for each in helpers.values())
    return helpers | {
        place: roll(forage.checks[place], rng, help_=help_) for place in range(len(forage.gathered))
    }


def provided_for(forage: Forage, gathered: Iterable[Grade]) -> int:
    return min(forage.size, sum(provides(grade, forage.rules) for grade in gathered))
