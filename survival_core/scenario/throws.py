"""Dice that are on the table: rolled here or entered, and not yet used. They go by their roller's id."""

from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import Field

from survival_core.common.model import MAX_ID, MAX_PARTY, MemberId, Model

Die = Literal["successes", "exposure", "check", "study", "guide", "fatigue"]
Owner = Annotated[int, Field(ge=0, le=MAX_ID)]
"""A member's id, or `PARTY`."""
Value = int | Annotated[str, Field(max_length=20)]

PARTY = 0
SEED_BITS = 32
MAX_THROWS = 3 * MAX_PARTY + 3


class Occasion(NamedTuple):
    """What some dice are for."""

    kind: Literal["single", "trail", "study", "group", "play", "played"]
    member: Owner = PARTY


GROUP_TEST, PLAY = Occasion("group"), Occasion("play")
PLAYED = Occasion("played")
"""The real dice that the last day used, which come back if it is undone."""


class RealDie(NamedTuple):
    member: Owner
    die: Die
    value: Value


class Throw(Model):
    occasion: Occasion
    real: tuple[RealDie, ...] = Field(default=(), max_length=4 * MAX_PARTY + 2, fail_fast=True)
    is_rolled: bool = False
    """Whether the app has rolled whatever isn't real."""
    seed: int = Field(default=0, ge=0, lt=2**SEED_BITS)
    spent: tuple[tuple[MemberId, Annotated[int, Field(ge=1, le=3)]], ...] = Field(
        default=(), max_length=MAX_PARTY, fail_fast=True
    )
    """The Karma re-rolls or Last Resort points that members took after seeing their roll."""

    def entered(self, member: int, die: Die) -> Value | None:
        return next((each.value for each in self.real if (each.member, each.die) == (member, die)), None)

    def spent_by(self, member: int) -> int:
        return dict(self.spent).get(member, 0)

    def rng(self, member: int = PARTY) -> np.random.Generator:
        """The same faces every time, so a roll survives a new target, leader or Karma re-roll."""
        return np.random.default_rng([self.seed, member])
