"""A chance in a word or two. The bands are ours, and no game's."""

from enum import Enum

from survival_core.common.distribution import ROUNDING


class Verdict(Enum):
    """Best first, each with the chance that it starts from."""

    SAFE_BET = 0.9
    LIKELY = 0.65
    TOSS_UP = 0.35
    LONG_SHOT = 0.1
    HOPELESS = 0.0

    @property
    def label(self) -> str:
        return "Toss-up" if self is Verdict.TOSS_UP else self.name.replace("_", " ").capitalize()


def verdict_on(chance: float) -> Verdict:
    """It goes by the chance as it is printed, so that "90.0%" is always a safe bet."""
    return next(each for each in Verdict if round(chance + ROUNDING, 3) >= each.value)
