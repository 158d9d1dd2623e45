"""Some days in one scene. A sweep asks for hundreds, and most come to the same few sets of numbers."""

from collections.abc import Sequence
from functools import lru_cache

from survival_core.common.model import FrozenMap
from survival_core.shadowrun.models import Leg, Runner, Scene
from survival_core.shadowrun.routes import route
from survival_core.shadowrun.rules import STANDARD, Rules
from survival_core.shadowrun.survival import group_test

_FIELDS = ("skill", "willpower", "body", "stun", "physical", "overflow")
_BEYOND_THE_TN = ("wounds", "defaulting", "damage", "open_dice", "helpers_need_leader_success")


def standing_after(party: Sequence[Runner], scene: Scene, days: int, rules: Rules) -> float:
    """The chance that nobody has collapsed, testing together with plenty of rations."""
    test = group_test(party, scene, rules=rules)
    runners = tuple([tuple([getattr(runner, name) for name in _FIELDS]) for runner in test.members])
    tables = FrozenMap({name: getattr(rules, name) for name in _BEYOND_THE_TN})
    return _standing_after(runners, test.difficulty, bool(test.hazard), days, tables)


@lru_cache(maxsize=4096)
def _standing_after(
    runners: tuple[tuple[int, ...], ...],
    difficulty: int,
    is_hazardous: bool,
    days: int,
    tables: FrozenMap[object],
) -> float:
    party, rules = (
        [Runner.checked(dict(zip(_FIELDS, each, strict=True))) for each in runners],
        STANDARD.unchecked(**tables),
    )
    plain = Scene(terrain="plains", exposure="2d6" if is_hazardous else "1d6")
    scene = plain.unchecked(other=difficulty - group_test(party, plain, rules=rules).difficulty)
    return route(party, [Leg(scene=scene, days=days)], rules=rules).standing[-1]
