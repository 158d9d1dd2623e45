"""What planning and tuning share: measuring each thing once, and the form of their results."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar, overload

from survival_core.common import progress

T = TypeVar("T")


class Memo(ABC, Generic[T]):
    """Measures one case under many changes. Changes with the same `key` are measured once."""

    def __init__(self) -> None:
        self._values: dict[Hashable, float] = {}

    @abstractmethod
    def key(self, changes: T) -> Hashable:
        """Equal for changes that come to the same calculation."""

    @abstractmethod
    def _measure(self, changes: T) -> float: ...

    def knows(self, changes: T) -> bool:
        return self.key(changes) in self._values

    def value(self, changes: T) -> float:
        if (key := self.key(changes)) not in self._values:
            progress.checkpoint()
            self._values[key] = self._measure(changes)
        return self._values[key]


@dataclass(frozen=True)
class Results(Sequence[T]):
    """What a search found, best first."""

    found: tuple[T, ...]
    cut_short: bool
    """Whether time ran out before everything was tried."""

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[T]: ...

    def __getitem__(self, index: int | slice) -> T | Sequence[T]:
        return self.found[index]

    def __len__(self) -> int:
        return len(self.found)
