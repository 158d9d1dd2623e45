"""A route as it is being played: how the party set out, and a record of each day."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from survival_core.common.case import C, Case
from survival_core.common.events import MAX_EVENTS, MAX_LOGGED_DAYS, Days, Event, Harm, WeatherSet
from survival_core.common.leg import Leg
from survival_core.common.model import MAX_PARTY, Character, MemberId, Model, Name, new_field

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
    is_camp: bool = new_field(False)
    on_real_dice: tuple[MemberIndex, ...] = new_field((), max_length=MAX_PARTY, fail_fast=True)
    """Those who rolled at the table, and not in the app."""

    def without_dice(self) -> Self:
        """Only the latest day keeps each die."""
        return self

    def taken_off(self, member: Character) -> Character:
        """A member without what this day did to them. Whatever else has happened to them stays."""
        return member


class Trek(Model):
    """Each game adds the fields of its case that play changes, as they were at the start."""

    route: int = Field(ge=0, le=1)
    party: tuple[Character, ...]
    names: tuple[tuple[MemberId, Name], ...] = Field(
        default=(), max_length=MAX_IN_A_LOG, fail_fast=True, title="Members in the log"
    )
    """Those who have left the roster stay in the log."""
    chances: tuple[Annotated[float, Field(ge=0, le=1)], ...] = Field(
        default=(), max_length=MAX_LOGGED_DAYS, fail_fast=True
    )
    """Of getting through, as it stood each morning. There is one for every day played."""
    days: tuple[Day, ...] = Field(default=(), max_length=MAX_LOGGED_DAYS, fail_fast=True)
    """The latest days. Older ones go if a link can't hold them all."""
    events: tuple[Event, ...] = new_field(
        (), max_length=MAX_EVENTS, fail_fast=True, title="Events in the log"
    )
    delays: tuple[Days, Days] = new_field((0, 0))
    """For each route, the days played that covered none of it: camps, and any before it began."""
    drawn: Name | None = new_field(None)
    """Today's weather, once it has been drawn."""

    @model_validator(mode="after")
    def _days_fit(self) -> Self:
        present = {member for day in self.days for member in day.members}
        present |= {each.member for each in self.events if isinstance(each, Harm)}
        longest = max(len(self.days), *self.delays, *(each.day for each in self.events))
        if longest > self.played or present - dict(self.names).keys():
            raise ValueError("The log doesn't match its days and names")
        if any(
            isinstance(each, Harm) and len(each.marked) != len(self.party[0].tracks) for each in self.events
        ):
            raise ValueError("A logged event doesn't fit this game")
        if not all(
            max((day.leader, *day.on_real_dice)) < len(day.members) == len(set(day.members))
            for day in self.days
        ):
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

    @property
    def todays_events(self) -> list[Event]:
        return [each for each in self.events if each.day == self.played]

    @property
    def is_empty(self) -> bool:
        return not (self.played or self.events or self.drawn)

    def days_along(self, route: int) -> int:
        return self.played - self.delays[route]

    def on_today(self, case: C, is_same_leg: bool) -> C:
        """The route ahead, with whatever the log says about its first day."""
        return case

    def a_day_longer(self, day: Day, chance: float) -> Self:
        earlier = (*self.days[:-1], *(each.without_dice() for each in self.days[-1:]))
        delays = [each + day.is_camp for each in self.delays]
        return self.but(chances=(*self.chances, chance), days=(*earlier, day), delays=delays, drawn=None)

    def a_day_shorter(self) -> Self:
        """What has happened since that day stays, but for the weather of the morning after."""
        played, kept = (
            self.played - 1,
            [each for each in self.events if not (isinstance(each, WeatherSet) and each.day == self.played)],
        )
        return self.but(
            chances=self.chances[:-1],
            days=self.days[:-1],
            events=[each.but(day=min(each.day, played)) for each in kept],
            delays=[max(0, min(played, each - self.days[-1].is_camp)) for each in self.delays],
            drawn=None,
        )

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
        events = [each for each in self.events if each.day >= self.played - len(kept)]
        return None if kept == self.days else self.but(days=kept, events=events)


def next_legs(case: Case) -> tuple[Leg, ...]:
    """What is left of a route after its first day."""
    first, *rest = case.legs
    return (first.after(1), *rest) if first.days > 1 else tuple(rest)
