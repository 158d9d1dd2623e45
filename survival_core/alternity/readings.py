"""Which of our readings a result rests on. The keys are those of rulings.toml."""

from collections.abc import Sequence

from survival_core.alternity.checks import check
from survival_core.alternity.models import Hero, Leg, Scene
from survival_core.alternity.rules import Rules


def of_foraging(party: Sequence[Hero], scene: Scene, assist: bool, rules: Rules) -> set[str]:
    possible = any(not check(hero, scene, rules=rules).reason for hero in party)
    applies = {
        "one_terrain": possible,
        "critical_failure": possible,
        "amazing": possible,
        "untrained": possible and _has_a_half_to_round(party),
        "helpers": assist and len(party) > 1,
        "first_success": scene.world == "alien",
        "alien_rank": scene.world == "alien" and possible,
    }
    return {key for key, matters in applies.items() if matters}


def of_trail(guided: bool) -> set[str]:
    guiding = {"penalties", "terrain_affects_trailblazing"} if guided else set()
    return {"travel_penalty", "exhausted"} | guiding


def of_route(party: Sequence[Hero], legs: Sequence[Leg], guided: bool, rules: Rules) -> set[str]:
    days = [of_foraging(party, leg.scene, False, rules) for leg in legs]
    distance = {"distance"} if any(leg.km for leg in legs) else set()
    return {"route", "supplies", "lasting_fatigue"}.union(distance, of_trail(guided), *days)


def of_study(hero: Hero, scene: Scene) -> set[str]:
    if scene.world == "impossible":
        return {"impossible"}
    switches = {"flat_successes", "failure_limit", "terrain_affects_study"}
    rounding = {"untrained"} if _has_a_half_to_round([hero]) else set()
    tired = {"lasting_fatigue"} if hero.fatigue else set()
    return switches | rounding | tired | {"first_success", "study_first", "alien_rank", "amazing"}


def _has_a_half_to_round(party: Sequence[Hero]) -> bool:
    return any(hero.con % 2 and not hero.trained for hero in party)
