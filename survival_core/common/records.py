"""What characters have on record for each terrain, such as training and study. Not every game has any."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Self

from survival_core.common.case import C, Case
from survival_core.common.model import Character
from survival_core.common.rulebook import Rulebook


class KeepsRecords(Character):
    @abstractmethod
    def terrains_trained(self) -> Collection[str]: ...

    @abstractmethod
    def terrains_studied(self) -> Collection[str]: ...

    @abstractmethod
    def keeping_only(self, terrains: Collection[str]) -> Self:
        """With no record of any other terrain."""

    @abstractmethod
    def without_logs(self, but_for: str | None) -> Self:
        """With the totals, and the day-by-day log of one terrain at most."""


def terrains_of(member: Character) -> list[str]:
    return (
        [*member.terrains_trained(), *member.terrains_studied()] if isinstance(member, KeepsRecords) else []
    )


def studied(case: Case) -> set[str]:
    return {name for each in case.party if isinstance(each, KeepsRecords) for name in each.terrains_studied()}


def unknown_terrains(case: Case, rules: Rulebook) -> list[str]:
    """Those on anybody's record that the rules don't have."""
    return sorted({name for member in case.party for name in terrains_of(member)} - rules.terrains.keys())


def within(case: C, rules: Rulebook) -> C:
    """With no record of a terrain that the rules don't have."""
    if not unknown_terrains(case, rules):
        return case
    return case.with_each(lambda member: member.keeping_only(rules.terrains))


def without_logs(case: C, but_for: str | None = None) -> C:
    return case.with_each(lambda each: each.without_logs(but_for) if isinstance(each, KeepsRecords) else each)
