"""A route as it is being played: how the party set out, and a record of each day."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from survival_core.common.case import C, Case
from survival_core.common.model import MAX_DAYS, MAX_PARTY, Character, Leg, MemberId, Model, Name, new_field

MAX_IN_A_LOG = 500
MemberIndex = Annotated[int, Field(ge=0, lt=MAX_PARTY)]
"""On the roster as it was that day."""


class Day(Model):
    terrain: Name
    eaten: int = Field(default=0, ge=0)
    from_plenty: bool = new_field(False)
    """Whether nobody was counting the food, so that taking the day back returns none."""
    members: tuple[MemberId, ...] = Field(default=(), max_length=MAX_PARTY, fail_fast=True)
    """The ids of the roster that day, in order. The trek fills it in."""
    leader: MemberIndex = new_field(0)

    def without_dice(self) -> Self:
        """Only the latest day keeps each die."""
        return self

    def taken_off(self, member: Character) -> Character:
        """A member without what this day did to them. Whatever else has happened to them stays."""
        return member

    def carried_into(self, case: C) -> C:
        """The next day of the same leg, with whatever this one settled."""
        return case


class Trek(Model):
    """Each game adds the fields of its case that play changes, as they were at the start."""

    route: int = Field(ge=0, le=1)
    party: tuple[Character, ...]
    names: tuple[tuple[MemberId, Name], ...] = Field(
        default=(), max_length=MAX_IN_A_LOG, fail_fast=True, title="Members in the log"
    )
    """Those who have left the roster stay in the log."""
    chances: tuple[Annotated[float, Field(ge=0, le=1)], ...] = Field(
        default=(), max_length=MAX_DAYS, fail_fast=True
    )
    """Of getting through, as it stood each morning. There is one for every day played."""
    days: tuple[Day, ...] = Field(default=(), max_length=MAX_DAYS, fail_fast=True)
    """The latest days. Older ones go if a link can't hold them all."""

    @model_validator(mode="after")
    def _days_fit(self) -> Self:
        present = {member for day in self.days for member in day.members}
        if len(self.days) > len(self.chances) or present - dict(self.names).keys():
            raise ValueError("The log doesn't match its days and names")
        if not all(day.leader < len(day.members) == len(set(day.members)) for day in self.days):
            raise ValueError("A logged day doesn't say who was there")
        return self

    @classmethod
    def setting_out(cls, case: Case, route: int) -> Self:
        """It keeps whichever of the case's fields it has too."""
        return cls.checked(
            {name: value for name, value in case if name in cls.model_fields} | {"route": route}
        )

    def restarted(self, case: C) -> C:
        """The case as it set out."""
        return case.unchecked(**{name: value for name, value in self if name in type(case).model_fields})

    @property
    def played(self) -> int:
        return len(self.chances)

    @property
    def dropped(self) -> int:
        return self.played - len(self.days)

    def names_on(self, day: Day) -> list[str]:
        names = dict(self.names)
        return [names[member] for member in day.members]

    def naming(self, party: Sequence[Character]) -> Self:
        """With these members in the log, under the names that they have now."""
        names = dict(self.names) | {member.id: member.name for member in party}
        return self.unchecked(names=tuple(names.items()))

    def lightened(self) -> Self | None:
        """Less the oldest quarter of the days' detail, or at the last the dice. None if nothing can go."""
        kept = self.days[max(1, len(self.days) // 4) :] or tuple(day.without_dice() for day in self.days)
        return None if kept == self.days else self.but(days=kept)


def next_legs(case: Case) -> tuple[Leg, ...]:
    """What is left of a route after its first day."""
    first, *rest = case.legs
    return (first.unchecked(days=first.days - 1), *rest) if first.days > 1 else tuple(rest)
