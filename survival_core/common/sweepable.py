"""What sweeps, the modifier space and tuning ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Generic, TypeVar

from survival_core.common.axes import Axis
from survival_core.common.metrics import Metric
from survival_core.common.rulebook import Reads

C = TypeVar("C")


class Sweepable(ABC, Generic[C]):
    difficulties: range
    """Those worth charting."""
    main_metrics: tuple[str, ...]
    """The few that sum up how a character fares."""

    def __init__(self, case: C) -> None:
        self.case = case

    @abstractmethod
    def axes(self) -> list[Axis[C]]:
        """The inputs that can be varied. One has the key `skill`."""

    @abstractmethod
    def modifiers(self) -> list[Axis[C]]:
        """The game's own modifiers over all their legal values, with the neutral value first."""

    @abstractmethod
    def metrics(self) -> list[Metric[C]]:
        """The first is the chance of success."""

    @abstractmethod
    def difficulty(self) -> int:
        """The sum of the terrain and all modifiers, before any floor or cap."""

    @abstractmethod
    def name_difficulty(self, difficulty: int) -> str: ...

    @abstractmethod
    def name_skill(self, metric: Metric[C]) -> str:
        """What the leader rolls for a metric, such as "Survival 4"."""

    @abstractmethod
    def beyond_difficulty(self) -> Hashable:
        """Whatever else the terrain and modifiers decide about a day's odds."""

    @abstractmethod
    def rules_read(self, metric: Metric[C]) -> Reads:
        """For a metric in one scene. It must hold however the tables' values change."""
