"""How a game describes itself, so that analysis and charts need know nothing about it."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, ClassVar, Self, TypeVar

from pydantic import Field

from survival_core.common.axes import YES_NO, Axis, numbers, rule_axis, signed
from survival_core.common.levers import Behind, Lever
from survival_core.common.metrics import Metric, Span
from survival_core.common.model import MAX_DAYS, SAFETY, Character, Leg, Model, Scene, added, led_by
from survival_core.common.rulebook import Reads, Rulebook
from survival_core.common.words import listed

C = TypeVar("C", bound="Case")
LARGEST_SWEPT_PARTY = 10


class Case(Model):
    """Everything that some odds depend on. Each game adds its own options."""

    ladder: ClassVar[range]
    """The difficulties worth charting."""
    stock: ClassVar[str]
    """The field that counts the food carried."""
    step_kinds: ClassVar[Mapping[str, str]]
    """What a plan can be made of, with labels."""
    days_aim: ClassVar[str]
    """The metric that says whether one day went well."""
    sets_out_with: ClassVar[tuple[str, ...]]
    """The fields that starting a trek over puts back."""

    main_metrics: ClassVar[tuple[str, ...]]
    """The few that sum up how a character fares."""
    questions: ClassVar[tuple[str, ...]]
    """The fields that say what is asked, and change no odds."""

    party: tuple[Character, ...]
    scene: Scene
    rules: Rulebook
    legs: tuple[Leg, ...] = Field(default=(), exclude=True)
    safe_percent: int = Field(
        default=round(100 * SAFETY),
        ge=1,
        le=99,
        title="Safe means, %",
        description="How likely something must be for the page to call it safe.",
    )
    stay_days: int = added(7, ge=1, le=MAX_DAYS, title="Days", description="How long they are out there.")

    @abstractmethod
    def own_axes(self) -> list[Axis[Self]]:
        """The game's inputs, among them one with the key `skill`."""

    @abstractmethod
    def own_factors(self) -> list[Axis[Self]]:
        """The game's modifiers over all their legal values, with the neutral value first."""

    @abstractmethod
    def own_metrics(self) -> list[Metric[Self]]:
        """The first is the chance of success."""

    @abstractmethod
    def levers(self, metric: Metric[Self], behind: Behind) -> list[Lever[Self]]:
        """What is within the characters' reach and not yet done, in the order that a plan takes it."""

    @abstractmethod
    def is_orderly(self) -> bool:
        """Whether the rules keep better things better, as the standard ones do."""

    @abstractmethod
    def rules_read(self, metric: Metric[Self]) -> Reads:
        """For a metric in one scene. It must hold however the tables' values change."""

    @abstractmethod
    def staying(self) -> Self:
        """On a route of `stay_days` in the scene, with no option that only a route has."""

    @abstractmethod
    def readings(self) -> set[str]:
        """The keys of the readings that one day's odds rest on, or with legs the route's."""

    @abstractmethod
    def difficulty(self) -> int:
        """The sum of the terrain and all modifiers, before any floor or cap."""

    @abstractmethod
    def regime(self) -> Hashable:
        """Whatever else the terrain and modifiers decide about a day's odds."""

    @abstractmethod
    def name_difficulty(self, difficulty: int) -> str: ...

    @abstractmethod
    def name_roll(self) -> str: ...

    @abstractmethod
    def alone(self, member: int) -> Self:
        """One member, with no option that only a group has."""

    @abstractmethod
    def as_group(self) -> Self:
        """The party, with no option that only a lone character has, unless it is a party of one."""

    @abstractmethod
    def on_leg(self, place: int) -> Self:
        """The first day of a leg, before any harm on the way."""

    def with_members(self, places: Sequence[int]) -> Self:
        """The members now at these places, in this order."""
        return self.unchecked(party=tuple(self.party[place] for place in places))

    def led_by(self, leader: int) -> Self:
        return self.with_members(led_by(range(len(self.party)), leader))

    @property
    def leader(self) -> int:
        """The place of whoever leads."""
        return 0

    @property
    def safety(self) -> float:
        return self.safe_percent / 100

    @property
    def headcount(self) -> int:
        return len(self.party)

    def name_members(self, places: Collection[int]) -> str:
        if len(places) == len(self.party) > 1:
            return "everyone"
        names = [self.party[place].called(place) for place in sorted(places)]
        return listed([*names[:2], f"{len(names) - 2} others"] if names[3:] else names)

    def name_leg(self, place: int, behind: Behind) -> str:
        return f"leg {behind.legs + place + 1}"

    def terrains_known(self, member: int) -> Iterator[str]:
        """The terrains that a character's own record names."""
        return iter(())

    def terrains_on_record(self) -> set[str]:
        return {terrain for member in range(len(self.party)) for terrain in self.terrains_known(member)}

    def terrains_studied(self) -> set[str]:
        return set()

    def forgetting(self, terrain: str) -> Self:
        """With no character's record naming a terrain."""
        return self

    def forgetting_beyond(self, rules: Rulebook) -> Self:
        """With no character's record naming a terrain that some rules don't have."""
        return reduce(type(self).forgetting, self.terrains_on_record() - rules.terrains.keys(), self)

    def without_logs(self, keeping: str | None = None) -> Self:
        """With no character's day-by-day records, but for one terrain's."""
        return self

    def axes(self) -> dict[str, Axis[Self]]:
        """In the order in which they are applied."""
        terrains = {terrain: self.rules.label("terrain", terrain) for terrain in self.rules.terrains}
        sizes = numbers([*range(1, LARGEST_SWEPT_PARTY + 1), len(self.party)])
        found = [
            *self.own_axes(),
            Axis(
                "party_size", "Party size", sizes, len(self.party), type(self).with_copies, is_modifier=False
            ),
            replace(self.scene_axis("terrain", terrains), is_modifier=False, only_adds=False),
            self.scene_axis("other", numbers([*range(-5, 6), self.scene.other], signed)),
        ]
        ours = {axis.label for axis in found}
        for axis in map(self._named_modifier_axis, self.rules.modifiers):
            found.append(replace(axis, label=f"{axis.label} (house rule)") if axis.label in ours else axis)
        found += map(rule_axis, self.rules.values)
        return {axis.key: axis for axis in found}

    def factors(self, with_other: bool) -> list[Axis[Self]]:
        """The dimensions of the modifier space, terrain first."""
        axes = self.axes()
        other = axes["other"].over({0: "0"} | numbers(range(-10, 11), signed))
        named = [axes[f"modifier:{name}"] for name in self.rules.modifiers]
        return [axes["terrain"], *self.own_factors(), *named, *([other] if with_other else [])]

    def metrics(self, *spans: Span) -> dict[str, Metric[Self]]:
        return {metric.key: metric for metric in self.own_metrics() if not spans or metric.span in spans}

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

    def with_some(self, places: Collection[int], **changes: Any) -> Self:
        party = (each.unchecked(**changes) if i in places else each for i, each in enumerate(self.party))
        return self.unchecked(party=tuple(party))

    def with_leg_scene(self, place: int, scene: Scene) -> Self:
        leg = self.legs[place].unchecked(scene=scene)
        return self.unchecked(legs=(*self.legs[:place], leg, *self.legs[place + 1 :]))

    def with_everyone(self, **changes: Any) -> Self:
        return self.with_each(lambda member: member.unchecked(**changes))

    def with_copies(self, size: int) -> Self:
        """A party of so many like its leader."""
        return self.with_members([0] * size)

    def scene_axis(self, field: str, options: Mapping[Any, str]) -> Axis[Self]:
        title = str(type(self.scene).model_fields[field].title)
        return Axis(
            field, title, options, getattr(self.scene, field), lambda c, v: c.with_scene(**{field: v})
        )

    def option_axis(self, field: str, options: Mapping[Any, str]) -> Axis[Self]:
        title = str(type(self).model_fields[field].title)
        return Axis(
            field,
            title,
            options,
            getattr(self, field),
            lambda c, v: c.unchecked(**{field: v}),
            is_modifier=False,
        )

    def member_axis(self, field: str, options: Mapping[Any, str]) -> Axis[Self]:
        title = str(type(self.party[0]).model_fields[field].title)
        values = [getattr(member, field) for member in self.party]
        return self.party_axis(field, title, options, values, lambda c, v: c.with_everyone(**{field: v}))

    def party_axis(
        self,
        key: str,
        label: str,
        options: Mapping[Any, str],
        values: list[Any],
        put: Callable[[Self, Any], Self],
    ) -> Axis[Self]:
        """An axis that can always show the party as it is now, given each member's present value."""
        if len(set(values)) > 1:
            return Axis(
                key, label, {None: "Now", **options}, None, lambda c, v: c if v is None else put(c, v)
            )
        return Axis(
            key, label, options if values[0] in options else numbers([*options, values[0]]), values[0], put
        )

    def _named_modifier_axis(self, name: str) -> Axis[Self]:
        def put(case: Self, applies: bool) -> Self:
            others = tuple(each for each in case.scene.modifiers if each != name)
            return case.with_scene(modifiers=(*others, name) if applies else others)

        return Axis(f"modifier:{name}", name, YES_NO, name in self.scene.modifiers, put)
