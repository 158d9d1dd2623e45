"""The dice that an occasion calls for, and what those on the table come to. Each game has a module."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from survival_core.common.model import InputError
from survival_core.common.words import listed
from survival_core.scenario.throws import Die, Throw, Value


class Slot(NamedTuple):
    """One result that real dice can give."""

    member: int
    member_index: int
    """In the party that rolls."""
    die: Die
    label: str
    """Such as "Scout's successes"."""
    hint: str
    """What to roll."""
    check: Callable[[Any], object] = lambda value: None
    """Raises `InputError` if the dice can't give a value."""
    options: Mapping[Any, str] | None = None
    """The label of each result, unless it is a number."""


class Tray(NamedTuple):
    throw: Throw
    slots: Sequence[Slot]

    def value(self, slot: Slot) -> Value | None:
        value = self.throw.entered(slot.member, slot.die)
        fits = isinstance(value, int) if slot.options is None else value in slot.options
        return value if fits else None

    @property
    def filled(self) -> list[Slot]:
        return [slot for slot in self.slots if self.value(slot) is not None]

    @property
    def empty(self) -> list[Slot]:
        return [slot for slot in self.slots if self.value(slot) is None]

    @property
    def is_complete(self) -> bool:
        return self.throw.is_rolled or not self.empty

    def results(self, die: Die) -> dict[int, Any]:
        """By index. Raises `InputError` for one that a later change has made impossible."""
        slots = [slot for slot in self.filled if slot.die == die]
        for slot in slots:
            slot.check(self.value(slot))
        return {slot.member_index: self.value(slot) for slot in slots}

    def entered(self, member: int, die: Die) -> Value | None:
        slots = (slot for slot in self.slots if (slot.member, slot.die) == (member, die))
        return next(map(self.value, slots), None)

    def check_complete(self) -> None:
        if not self.is_complete:
            missing = listed(slot.label for slot in self.empty)
            raise InputError(f"Not in yet: {missing}. Enter the rest, or tap Roll the dice.")
