"""The target number: each modifier, and how a group settles those that differ between members."""

from collections.abc import Sequence
from typing import NamedTuple

from survival_core.common.model import Line
from survival_core.shadowrun.models import WOUND_AT, Runner, Scene, Wound
from survival_core.shadowrun.rules import Rules

LOWEST_TARGET = 2
LOWEST_BODY = {"low": 1, "high": 6, "huge": 13}


class Halves(NamedTuple):
    """How the half-the-party rules came out. A lone runner is more than half of a party of one."""

    gear: str
    foods: tuple[str, ...]
    clothing: int


def halves(party: Sequence[Runner]) -> Halves:
    half = (len(party) + 1) // 2
    gears, foods = [runner.gear for runner in party], [runner.food for runner in party]
    equipped = len(party) - gears.count("none")
    return Halves(
        gear="full" if gears.count("full") >= half else "partial" if equipped >= half else "none",
        foods=tuple(food for food in ("rations", "none") if foods.count(food) >= half) or ("foraged",),
        clothing=sorted([runner.clothing for runner in party])[-half],
    )


def _wounds(track: str, boxes: int, rules: Rules) -> Line:
    wound = min(WOUND_AT[boxes], Wound.SERIOUS).name.lower()
    return Line(f"{rules.label('wounds', wound)} {track}", rules.wounds[wound])


def modifiers(party: Sequence[Runner], scene: Scene, shared: Halves, rules: Rules) -> list[Line]:
    """The terrain, then each modifier that isn't 0. Their sum is the TN before defaulting and the floor."""
    leader = party[0]
    lines = [
        Line(f"{rules.label('weather', scene.weather)} weather", rules.weather[scene.weather]),
        Line("Bad season", rules.conditions["bad_season"] * scene.bad_season),
        Line("Heat or cooling", rules.conditions["climate_control"] * scene.climate_control),
        Line("Exertion", scene.exertion),
        Line("Toxic land", scene.toxic),
        Line(rules.label("gear", shared.gear), rules.gear[shared.gear]),
        *(Line(rules.label("food", food), rules.food[food]) for food in shared.foods),
        Line("Wrong clothes", shared.clothing),
    ]
    if len(party) == 1:
        band = [band for band, lowest in LOWEST_BODY.items() if leader.body >= lowest][-1]
        lines.append(Line(f"Body {leader.body}", rules.body[band]))
    if leader.stun:
        lines.append(_wounds("Stun", leader.stun, rules))
    if leader.physical:
        lines.append(_wounds("Physical wound", leader.physical, rules))
    lines += [Line(name, rules.modifiers[name]) for name in scene.modifiers]
    lines.append(Line("Other modifier", scene.other))
    terrain = Line(rules.label("terrain", scene.terrain), rules.terrains[scene.terrain])
    return [terrain, *(line for line in lines if line.value)]


def hazard(scene: Scene, shared: Halves) -> str | None:
    """Why the hazardous exposure roll applies, or None where it doesn't."""
    if scene.exposure != "auto":
        return "the GM's choice" if scene.exposure == "2d6" else None
    storm = scene.weather in ("terrible", "extreme")
    if scene.terrain == "arctic" and scene.bad_season and storm:
        return "an arctic storm in winter"
    if scene.terrain == "desert" and "none" in shared.foods and (scene.bad_season or storm):
        return f"a desert {'summer' if scene.bad_season else 'storm'} without food or water"
    return None
