"""What a review of the rules asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar

from survival_core.common.findings import Chance, Check

C = TypeVar("C")


class Reviewable(ABC, Generic[C]):
    lasting: str
    """The metric for getting through some days in one scene."""
    tables_of_dice: tuple[str, ...] = ()
    """Those that decide what a step of difficulty is worth."""
    tables_of_days: tuple[str, ...] = ()
    """Those that decide what a day's result does to a party."""
    tables_of_skill: tuple[str, ...] = ()
    """Those that decide what a rank is worth."""
    checks: Mapping[str, Check]
    """For faults that only this game can have, by key."""

    def __init__(self, case: C) -> None:
        self.case = case

    @abstractmethod
    def ordinary(self) -> C:
        """A capable character, alone on an ordinary day, under the case's rules."""

    def together_and_apart(self) -> tuple[Chance, Chance] | None:
        """The sample party's journey both ways, if the game lets a party choose."""
        return None
