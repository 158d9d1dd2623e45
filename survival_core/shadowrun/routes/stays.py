"""Some days in one scene. A sweep asks for hundreds, and most come to the same few sets of numbers."""

from collections.abc import Sequence
from functools import lru_cache

from survival_core.shadowrun.dependencies import Fields, beyond_the_tn
from survival_core.shadowrun.models import Leg, Runner, Scene
from survival_core.shadowrun.routes import route
from survival_core.shadowrun.rules import STANDARD, Rules
from survival_core.shadowrun.survival import group_test


def standing_after(party: Sequence[Runner], scene: Scene, days: int, rerolls: int, rules: Rules) -> float:
    """The chance that nobody has collapsed, testing together with plenty of rations."""
    test = group_test(party, scene, rules=rules)
    runners = tuple(map(beyond_the_tn, test.members))
    return _standing_after(
        runners, beyond_the_tn(scene), beyond_the_tn(rules), test.difficulty, bool(test.hazard), days, rerolls
    )


@lru_cache(maxsize=4096)
def _standing_after(
    runners: tuple[Fields, ...],
    scene: Fields,
    rules: Fields,
    difficulty: int,
    is_hazardous: bool,
    days: int,
    rerolls: int,
) -> float:
    """Works it out for a plain party on the plains, with the other modifier making up the TN."""
    party, house = [Runner.checked(dict(each)) for each in runners], STANDARD.unchecked(**dict(rules))
    plain = Scene(terrain="plains", exposure="2d6" if is_hazardous else "1d6", **dict(scene))
    as_hard = plain.unchecked(other=difficulty - group_test(party, plain, rules=house).difficulty)
    return route(party, [Leg(scene=as_hard, days=days)], karma_rerolls=rerolls, rules=house).through
