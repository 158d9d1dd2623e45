"""The rolls that players are asked for at a live table, and which of their answers count."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from survival_core.alternity import Check, Grade
from survival_core.alternity.dice import grades
from survival_core.alternity.roll import Roll, roll
from survival_core.common.model import Model
from survival_core.common.words import digest
from survival_core.scenario.throws import Die, Value
from survival_core.shadowrun.dice import Pool
from survival_core.shadowrun.roll import Hand, roll_pool


class PlayerRoll(Model):
    """What a player's real dice gave, or else the seed of the dice that the server rolled for them."""

    real: Value | None = None
    seed: int = 0


Rolls = Mapping[str, PlayerRoll]
"""By the key of the call that each answers."""
NO_ROLLS: Rolls = {}


class Call(Model):
    """One roll that a member has to make."""

    day: int
    member: int
    die: Die
    entered: Value | None = None
    """What the GM has entered for it, which counts in place of the player's roll."""
    after_study: Grade | None = None
    """A student's Survival dice depend on their study, so there is a call for each result of that."""

    @property
    def occasion(self) -> str:
        return f"{self.day}.{self.member}.{self.die}."

    @property
    def key(self) -> str:
        """It changes with the day, the dice and the target, so a roll counts for no others."""
        return self.occasion + digest(self._dice())

    def result(self, rolled: PlayerRoll) -> Value:
        return self._result_of(rolled.seed) if rolled.real is None else rolled.real

    @abstractmethod
    def possible_results(self) -> list[Value]: ...

    @abstractmethod
    def _dice(self) -> object: ...

    @abstractmethod
    def _result_of(self, seed: int) -> Value: ...


class PoolCall(Call):
    """Shadowrun's. Its result is the runner's own successes."""

    pool: Pool
    is_helping: bool

    def possible_results(self) -> list[Value]:
        return [*range(self.pool.dice + 1)]

    def hand(self, seed: int) -> Hand:
        return roll_pool(0, self.pool, np.random.default_rng(seed))

    def _dice(self) -> object:
        return self.pool.dice, self.pool.target, self.pool.rerolls, *self.pool.open_dice

    def _result_of(self, seed: int) -> Value:
        return self.hand(seed).successes


class CheckCall(Call):
    """Alternity's. Its result is a grade."""

    score: int
    step: int

    @property
    def check(self) -> Check:
        return Check(grades(self.score, self.step), self.score, self.step)

    def possible_results(self) -> list[Value]:
        return [grade.value for grade in Grade if self.check.grades[grade]]

    def roll(self, seed: int) -> Roll:
        return roll(self.check, np.random.default_rng(seed))

    def _dice(self) -> object:
        return self.score, self.step

    def _result_of(self, seed: int) -> Value:
        return self.roll(seed).grade.value


AnyCall = PoolCall | CheckCall


class Turn(NamedTuple):
    """A call that applies now, and its answer if it has one."""

    call: Call
    rolled: PlayerRoll | None
    is_again: bool = False
    """Whether the player has made this roll today with other dice, or against another target."""

    @property
    def is_the_players(self) -> bool:
        """Whether a player answered it, and not the GM."""
        return self.rolled is not None and self.call.entered is None


def turns(calls: Iterable[Call], rolls: Rolls) -> list[Turn]:
    """`calls` has each hero's study before their Survival."""
    found, studied = [], dict[int, Value]()
    for call in calls:
        if call.after_study not in (None, studied.get(call.member)):
            continue
        rolled = rolls.get(call.key) if call.entered is None else PlayerRoll(real=call.entered)
        if rolled and call.die == "study":
            studied[call.member] = call.result(rolled)
        found.append(Turn(call, rolled, not rolled and any(key.startswith(call.occasion) for key in rolls)))
    return found


def day_of(key: str) -> int:
    return int(key.partition(".")[0])
