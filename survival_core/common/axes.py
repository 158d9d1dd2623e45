"""The inputs that a sweep can vary."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Generic, Self, TypeVar

from survival_core.common.rulebook import Path, RuleValue

C = TypeVar("C")
Value = int | str | None
RULE_REACH = 5
"""How far from its standard a rule's value is swept."""


@dataclass(frozen=True)
class Axis(Generic[C]):
    """One input that can be varied. A character's input is set for the whole party."""

    key: str
    label: str
    options: Mapping[Any, str]
    """The values worth showing, with their labels."""
    current: Value
    put: Callable[[C, Any], C]
    is_modifier: bool = True
    only_adds: bool = True
    """Whether it moves the difficulty by a fixed amount and does nothing else."""
    overrides: tuple[str, ...] = ()
    """The axes that this one would undo, and so can't be swept against."""

    def clashes_with(self, other: Self) -> bool:
        return other.key in (self.key, *self.overrides) or self.key in other.overrides

    @property
    def depends_on_rules(self) -> bool:
        """Whether the rules decide what its values mean."""
        return any(key.startswith(rule_key(())) for key in self.overrides)

    def over(self, options: Mapping[Any, str]) -> Self:
        return replace(self, options=options)


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def numbers(values: Iterable[int], label: Callable[[int], str] = str) -> dict[int, str]:
    return {value: label(value) for value in sorted(set(values))}


def rule_key(path: Path) -> str:
    """The key of the axis that varies a rule's value."""
    return ".".join(["rules", *path])


YES_NO = {False: "No", True: "Yes"}


@lru_cache(maxsize=512)
def rule_axis(rule: RuleValue) -> Axis[Any]:
    def put(case: Any, value: int) -> Any:
        return case.unchecked(rules=case.rules.with_values({rule.path: value}))

    (low, high), middle = rule.limits, rule.value if rule.standard is None else rule.standard
    near = range(max(low, middle - RULE_REACH), min(high, middle + RULE_REACH) + 1)
    options = YES_NO if len(rule.path) == 1 else numbers([*near, rule.value], signed if low < 0 else str)
    return Axis(rule_key(rule.path), f"Rule: {rule.label}", options, rule.value, put, is_modifier=False)
