"""Alternity's switches and tables."""

from pydantic import Field

from survival_core.common.model import FrozenMap, new_field
from survival_core.common.rulebook import Rulebook, Values, in_order, read_rulings, read_tables


class Rules(Rulebook):
    """The standard rules, or house rules: `Rules(feeds={"good": 4})`. See tables.toml for the keys."""

    tables = read_tables(__package__)
    rulings = read_rulings(__package__)

    flat_successes: bool = Field(
        default=False,
        title="Each success counts once",
        description="On: Good and Amazing study checks count no more than an Ordinary one.",
    )
    failure_limit: bool = Field(
        default=False,
        title="Failures end the study",
        description="On: the third Failure, or one Critical Failure, ends the study of a terrain for good.",
    )
    terrain_affects_study: bool = Field(
        default=True,
        title="Terrain affects study",
        description="On: the Adaptability check takes the terrain's steps.",
    )
    terrain_affects_trailblazing: bool = Field(
        default=False,
        title="Terrain affects Trailblazing",
        description="On: the guide's check takes the terrain's steps.",
    )
    lasting_fatigue: bool = new_field(
        False,
        title="Starting fatigue lasts",
        description="On: the fatigue that a hero brings counts every day, as for hunger or illness. Off: a "
        "night clears it.",
    )
    feeds: Values = FrozenMap()
    adaptability: Values = FrozenMap()
    challenge: Values = FrozenMap()
    trailblazing: Values = FrozenMap()
    assist: Values = FrozenMap()

    @property
    def is_orderly(self) -> bool:
        """Whether a better result is never worse. A house rule can turn any table round."""
        return in_order(*self.feeds.values()) and all(
            in_order(*reversed(list(steps.values()))) for steps in (self.trailblazing, self.assist)
        )

    def successes_for(self, penalty: int) -> int:
        """The successes that bring the alien penalty down to `penalty`. At 0, that is mastery."""
        return 1 + (self.adaptability["first_penalty"] - penalty) * self.adaptability["successes_per_step"]

    def alien_penalty(self, successes: int) -> int | None:
        """The extra steps after so many successes. None before the first, when no check is possible."""
        if not successes:
            return None
        steps_off = (successes - 1) // self.adaptability["successes_per_step"]
        return max(0, self.adaptability["first_penalty"] - steps_off)


STANDARD = Rules()
