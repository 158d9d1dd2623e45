"""Which of our readings a result rests on. The keys are those of rulings.toml."""

from collections.abc import Sequence

from survival_core.shadowrun.models import Leg, Runner, Scene
from survival_core.shadowrun.rules import STANDARD, Rules
from survival_core.shadowrun.survival import group_test


def of_test(party: Sequence[Runner], scene: Scene, rules: Rules) -> set[str]:
    test = group_test(party, scene, rules=rules)
    is_group = len(test.indexes) > 1
    house_dice = any(rules.damage[key] != STANDARD.damage[key] for key in ("dice", "hazardous_dice", "sides"))
    applies = {
        "other": scene.other or scene.modifiers,
        "no_roll": test.target is None,
        "hazard": scene.exposure == "auto",
        "fixed_exposure": scene.exposure != "auto" and house_dice,
        "partial_gear": is_group and test.halves.gear == "partial",
        "split_food": len(test.halves.foods) > 1,
        "clothing": is_group and test.halves.clothing,
        "leader_wounds": is_group and any(runner.stun or runner.physical for runner in test.members),
        "collapsed_member": is_group and any(runner.collapsed for runner in test.members),
        "new_leader": test.indexes[0],
        "the_dead": any(runner.dead for runner in party),
        "helpers": test.pool.helpers,
    }
    return {key for key, matters in applies.items() if matters}


def of_route(
    party: tuple[Runner, ...], legs: Sequence[Leg], together: bool, rations: int | None, rules: Rules
) -> set[str]:
    applies = {
        "route": len(party) > 1,
        "leader_wounds": len(party) > 1 and together,
        "leg_food": any(leg.food for leg in legs),
        "changing_weather": any(leg.weather_odds for leg in legs),
        "rations": rations is not None,
        "haven": any(leg.haven for leg in legs),
        "healing": rules.healing,
        "distance": any(leg.km for leg in legs),
        "after_a_collapse": any(runner.condition == "collapsed" for runner in party),
    }
    groups = [party] if together else [(runner,) for runner in party]
    days = [
        of_test(leg.feed(group), scene, rules) for group in groups for leg in legs for scene, _ in leg.scenes
    ]
    return {key for key, matters in applies.items() if matters}.union(*days)
