"""A game's rules as data: tables that house rules can change, and the rulings behind the engine."""

import difflib
import re
import tomllib
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import BeforeValidator, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from survival_core.common.model import MAX_ADDED, ByName, FrozenMap, InputError, Model, Scene

Source = Literal["survival", "core", "reading", "house"]
MODIFIER_RANGE = (-10, 10)
Path = tuple[str, ...]
"""A table and its row, or just a switch."""


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a whole number")
    return value


Values = ByName[Annotated[int, BeforeValidator(_not_a_switch)]]


class Row(Model):
    label: str
    value: int
    note: str = ""
    range: tuple[int, int] | None = None


class RuleTable(Model):
    """One table as the game prints it, and how far a house rule may move its values."""

    title: str
    source: Source
    note: str = ""
    range: tuple[int, int] = MODIFIER_RANGE
    is_ranked: bool = False
    """Whether its rows are degrees of one thing, so that their order means something."""
    rows: dict[str, Row]

    def limits(self, key: str) -> tuple[int, int]:
        return self.rows[key].range or self.range


class Ruling(Model):
    """One rule in words. A ruling named after a switch has other words for when the switch is off."""

    topic: str
    source: Source
    text: str
    switched_off: str | None = None
    depends_on: tuple[str, str] | None = None
    """A table and row. A house rule that changes it makes the text untrue, and `otherwise` holds."""
    otherwise: str = ""


class Variant(NamedTuple):
    """Ready-made house rules."""

    origin: str
    tables: Mapping[str, Mapping[str, int]]


class RuleValue(NamedTuple):
    """One number or switch in some rules. The standard ones may have no such entry."""

    path: Path
    label: str
    standard: int | None
    value: int
    limits: tuple[int, int]

    @property
    def range(self) -> range:
        return range(self.limits[0], self.limits[1] + 1)


class Reads(NamedTuple):
    """The table values that a figure may depend on. It depends on no others."""

    adding: frozenset[Path]
    """Those of which only the sum matters."""
    others: frozenset[Path]


def read_toml(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath(name).read_text(encoding="utf-8"))


def read_tables(package: str) -> dict[str, RuleTable]:
    return {key: RuleTable(**table) for key, table in read_toml(package, "tables.toml").items()}


def read_rulings(package: str) -> dict[str, Ruling]:
    return {key: Ruling(**ruling) for key, ruling in read_toml(package, "rulings.toml").items()}


def fold(name: str) -> str:
    """One form for all the ways to type a key: "High Mountains" is high_mountains."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def unknown(kind: str, name: str, known: Iterable[str], where: str = "") -> InputError:
    folded = {fold(key): key for key in known}
    nearest = difflib.get_close_matches(fold(name)[:80], folded, n=1, cutoff=0)
    hint = f" The nearest is “{folded[nearest[0]]}”." if nearest else ""
    return InputError(f"There is no {kind} “{name[:80]}” {where}".rstrip() + f".{hint}")


def in_order(*values: int) -> bool:
    return list(values) == sorted(values)


def _check_value(label: str, value: int, limits: tuple[int, int]) -> None:
    if not limits[0] <= value <= limits[1]:
        raise ValueError(f"{label} must be from {limits[0]} to {limits[1]}")


class Rulebook(Model):
    """The base of each game's `Rules`. A table given in part keeps its other standard values."""

    model_config = ConfigDict(validate_default=True)
    tables: ClassVar[Mapping[str, RuleTable]]
    rulings: ClassVar[Mapping[str, Ruling]]
    ready_made: ClassVar[Mapping[str, Variant]] = {}

    terrain: Values = FrozenMap()
    added_terrains: Values = Field(default=FrozenMap(), title="Added terrains")
    modifiers: Values = Field(default=FrozenMap(), title="Named modifiers")

    @field_validator("*")
    @classmethod
    def _complete_table(cls, given: Any, info: ValidationInfo) -> Any:
        if (table := cls.tables.get(info.field_name or "")) is None:
            return given
        for key, value in given.items():
            if key not in table.rows:
                raise unknown("row", key, table.rows)
            _check_value(table.rows[key].label, value, table.limits(key))
        return FrozenMap({key: given.get(key, row.value) for key, row in table.rows.items()})

    @model_validator(mode="after")
    def _check_additions(self) -> Self:
        if len(self.added_terrains) + len(self.modifiers) > MAX_ADDED:
            raise ValueError(f"House rules can add {MAX_ADDED} terrains and modifiers in all")
        standard = self.tables["terrain"]
        printed = {fold(name) for key, row in standard.rows.items() for name in (key, row.label)}
        for kind, added, taken, limits in (
            ("terrain", self.added_terrains, printed, standard.range),
            ("modifier", self.modifiers, set(), MODIFIER_RANGE),
        ):
            for name, value in added.items():
                if not name:
                    raise ValueError(f"A new {kind} needs a name")
                if fold(name) in taken:
                    raise ValueError(f"There is already a {kind} called “{name}”")
                taken.add(fold(name))
                _check_value(f"The {kind} “{name}”", value, limits)
        return self

    @classmethod
    def switches(cls) -> list[str]:
        return [name for name, field in cls.model_fields.items() if field.annotation is bool]

    @property
    @abstractmethod
    def is_orderly(self) -> bool:
        """Whether better gear, health or results never make the odds worse. A house rule can undo that."""

    @cached_property
    def terrains(self) -> Mapping[str, int]:
        """Every terrain's value, added ones last."""
        return FrozenMap({**self.terrain, **self.added_terrains})

    def label(self, table: str, key: str) -> str:
        """What to call a row. An added terrain goes by the name it was given."""
        row = self.tables[table].rows.get(key)
        return row.label if row else key

    def ruling(self, key: str) -> str:
        """A ruling in words, with these rules' numbers and switches."""
        ruling = self.rulings[key]
        text = ruling.switched_off if ruling.switched_off and not getattr(self, key) else ruling.text
        return (ruling.otherwise if ruling.depends_on and self.overrules(key) else text).format_map(
            dict(self)
        )

    def overrules(self, key: str) -> bool:
        """Whether a house rule has given a ruling other words."""
        return any(each.path in ((key,), self.rulings[key].depends_on) for each in self.differences())

    def check_scene(self, scene: Scene) -> None:
        if scene.terrain not in self.terrains:
            raise unknown("terrain", scene.terrain, self.terrains)
        for name in scene.modifiers:
            if name not in self.modifiers:
                raise unknown("modifier", name, self.modifiers)

    def paths(self, *tables: str) -> set[Path]:
        return {(table, key) for table in tables for key in getattr(self, table)}

    def terrain_path(self, terrain: str) -> Path:
        return ("terrain" if terrain in self.terrain else "added_terrains", terrain)

    @cached_property
    def values(self) -> Sequence[RuleValue]:
        fields = type(self).model_fields
        found = [
            RuleValue((name,), str(fields[name].title), fields[name].default, getattr(self, name), (0, 1))
            for name in self.switches()
        ]
        found += [
            RuleValue(
                (name, key),
                f"{table.title}, {row.label}",
                row.value,
                getattr(self, name)[key],
                table.limits(key),
            )
            for name, table in self.tables.items()
            for key, row in table.rows.items()
        ]
        return found + [
            RuleValue((name, key), f"{kind} {key}", None, value, limits)
            for name, kind, limits in (
                ("added_terrains", "New terrain", self.tables["terrain"].range),
                ("modifiers", "New modifier", MODIFIER_RANGE),
            )
            for key, value in getattr(self, name).items()
        ]

    def differences(self) -> list[RuleValue]:
        """The house rules: everything here that the standard rules don't have."""
        return [each for each in self.values if each.value != each.standard]

    def unchecked(self, **changes: Any) -> Self:
        changed = super().unchecked(**changes)
        for cached in ("terrains", "values"):  # A copy would keep them.
            vars(changed).pop(cached, None)
        return changed

    def with_values(self, values: Mapping[Path, int]) -> Self:
        """For values known to be within their limits."""
        changes: dict[str, Any] = {}
        for (name, *row), value in values.items():
            changes[name] = (
                FrozenMap({**changes.get(name, getattr(self, name)), row[0]: value}) if row else value
            )
        return self.unchecked(**changes)

    def tables_out_of_order(self) -> list[str]:
        """The titles of the ranked tables in which two rows have changed places."""
        return [
            table.title for name, table in self.tables.items() if table.is_ranked and self.swapped_rows(name)
        ]

    def swapped_rows(self, name: str) -> tuple[str, str] | None:
        """The first two rows of a table that have changed places, in their standard order."""
        rows, values = self.tables[name].rows, getattr(self, name)
        rising = sorted(rows, key=lambda key: rows[key].value)
        return next(((a, b) for a, b in pairwise(rising) if values[a] > values[b]), None)

    def with_variant(self, title: str) -> Self:
        tables = self.ready_made[title].tables
        return self.but(**{name: {**getattr(self, name), **rows} for name, rows in tables.items()})

    def with_additions_of(self, other: Self) -> Self:
        """These rules, with any terrain or modifier that only `other` adds, so that its scenes work here.

        Such a terrain keeps its value, and such a modifier counts for nothing.
        """
        return self.unchecked(
            added_terrains=FrozenMap({**other.added_terrains, **self.added_terrains}),
            modifiers=FrozenMap({**dict.fromkeys(other.modifiers, 0), **self.modifiers}),
        )

    def baseline(self) -> Self:
        """The standard rules, with whatever these add."""
        return type(self)().with_additions_of(self)
