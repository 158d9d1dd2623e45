"""A party, a scene, the rules and perhaps a route: the data behind any odds, in any game."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Self, TypeVar

from pydantic import Field

from survival_core.common.axes import Axis
from survival_core.common.forecast import Forecast
from survival_core.common.leg import Leg
from survival_core.common.metrics import Metric, Span
from survival_core.common.model import MAX_DAYS, SAFETY, Character, Model, Scene, led_by, new_field
from survival_core.common.reviewable import Reviewable
from survival_core.common.rulebook import Rulebook
from survival_core.common.steps import Plannable, Played
from survival_core.common.sweepable import Sweepable
from survival_core.common.words import listed

C = TypeVar("C", bound="Case")


class Case(Model):
    """Everything that some odds depend on. Each game adds its own options."""

    party: tuple[Character, ...]
    scene: Scene
    rules: Rulebook
    legs: tuple[Leg, ...] = Field(default=(), exclude=True)
    safe_percent: int = Field(
        default=round(100 * SAFETY),
        ge=1,
        le=99,
        title="Wanted safety, %",
        description="How sure you want to be. It sets the supplies to pack, and the last safe day.",
    )
    stay_days: int = new_field(7, ge=1, le=MAX_DAYS, title="Days", description="How long they are out there.")

    @abstractmethod
    def for_sweeps(self) -> Sweepable[Self]: ...

    @abstractmethod
    def for_plans(self) -> Plannable[Self]: ...

    @abstractmethod
    def for_reviews(self) -> Reviewable[Self]: ...

    def axes(self) -> dict[str, Axis[Self]]:
        """The inputs that can be varied, in the order in which they are applied."""
        return {axis.key: axis for axis in self.for_sweeps().axes()}

    def metrics(self, *spans: Span) -> dict[str, Metric[Self]]:
        return {each.key: each for each in self.for_sweeps().metrics() if not spans or each.span in spans}

    @property
    def step_kinds(self) -> Mapping[str, str]:
        return self.for_plans().kinds

    @abstractmethod
    def forecast(self) -> Forecast:
        """Of the route that its legs make."""

    @property
    @abstractmethod
    def stock(self) -> int | None:
        """The food carried, in person-days. None is plenty."""

    @property
    def has_plenty(self) -> bool:
        """Whether anybody eats from a stock that isn't counted."""
        return False

    @abstractmethod
    def with_stock(self, stock: int | None) -> Self: ...

    @abstractmethod
    def staying(self) -> Self:
        """On a route of `stay_days` in the scene, with no option that only a route has."""

    @abstractmethod
    def readings(self) -> set[str]:
        """The keys of the readings that one day's odds rest on, or with legs the route's."""

    @abstractmethod
    def alone(self, member: int) -> Self:
        """One member, with no option that only a group has."""

    @abstractmethod
    def as_group(self) -> Self:
        """The party, with no option that only a lone character has, unless it is a party of one."""

    @abstractmethod
    def on_leg(self, index: int) -> Self:
        """The first day of a leg, before any harm on the way."""

    def with_members(self, indexes: Sequence[int]) -> Self:
        """The members now at these indexes, in this order."""
        return self.unchecked(party=tuple(self.party[index] for index in indexes))

    def led_by(self, leader: int) -> Self:
        return self.with_members(led_by(range(len(self.party)), leader))

    @property
    def leader(self) -> int:
        """The index of whoever leads."""
        return 0

    @property
    def safety(self) -> float:
        return self.safe_percent / 100

    @property
    def headcount(self) -> int:
        return len(self.party)

    @property
    def mouths(self) -> int:
        """How many eat from the stock."""
        return self.headcount

    def name_members(self, indexes: Collection[int]) -> str:
        if len(indexes) == len(self.party) > 1:
            return "everyone"
        names = [self.party[index].called(index) for index in sorted(indexes)]
        return listed([*names[:2], f"{len(names) - 2} others"] if names[3:] else names)

    def name_leg(self, index: int, played: Played) -> str:
        return f"leg {played.legs + index + 1}"

    def questions(self) -> dict[str, int]:
        """The fields that say what is asked, and change no odds."""
        return {"safe_percent": self.safe_percent, "stay_days": self.stay_days}

    def with_scene(self, **changes: Any) -> Self:
        """Changed in the scene and on every leg."""
        if not self.legs:
            return self.unchecked(scene=self.scene.unchecked(**changes))
        legs = tuple(leg.unchecked(scene=leg.scene.unchecked(**changes)) for leg in self.legs)
        return self.unchecked(scene=self.scene.unchecked(**changes), legs=legs)

    def with_each(self, change: Callable[[Any], Character]) -> Self:
        """Changed for every member. Copies of one character stay one object, which keeps sweeps fast."""
        changed = {key: change(member) for key, member in {id(m): m for m in self.party}.items()}
        return self.unchecked(party=tuple([changed[id(member)] for member in self.party]))

    def with_some(self, indexes: Collection[int], **changes: Any) -> Self:
        party = (each.unchecked(**changes) if i in indexes else each for i, each in enumerate(self.party))
        return self.unchecked(party=tuple(party))

    def with_leg_scene(self, index: int, scene: Scene) -> Self:
        leg = self.legs[index].unchecked(scene=scene)
        return self.unchecked(legs=(*self.legs[:index], leg, *self.legs[index + 1 :]))

    def with_everyone(self, **changes: Any) -> Self:
        return self.with_each(lambda member: member.unchecked(**changes))

    def with_copies(self, size: int) -> Self:
        """A party of so many like its leader."""
        return self.with_members([0] * size)
