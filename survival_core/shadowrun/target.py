"""The target number: each modifier, and how a group settles those that differ between members."""

from collections.abc import Sequence
from typing import NamedTuple

from survival_core.common.model import Line
from survival_core.shadowrun.models import WOUND_AT, Runner, Scene, Wound
from survival_core.shadowrun.rules import Rules

LOWEST_TARGET = 2
LOWEST_BODY = {"low": 1, "high": 6, "huge": 13}
_ROW_OF = [min(wound, Wound.SERIOUS).name.lower() for wound in Wound]


class Count(NamedTuple):
    """How many members one half-the-party rule is true of, and whether that brings it into play."""

    members: int
    applies: bool


class Halves(NamedTuple):
    """How the half-the-party rules came out. A lone runner is more than half of a party of one."""

    full_gear: Count
    some_gear: Count
    rations: Count
    no_food: Count
    wrong_clothes: Count
    clothing: int

    @property
    def gear(self) -> str:
        return "full" if self.full_gear.applies else "partial" if self.some_gear.applies else "none"

    @property
    def foods(self) -> list[str]:
        """In an evenly split party, rations and no food both apply."""
        counts = {"rations": self.rations, "none": self.no_food}
        return [food for food, count in counts.items() if count.applies] or ["foraged"]


def half_of(size: int) -> int:
    """The fewest members that make half of a party."""
    return (size + 1) // 2


def halves(party: Sequence[Runner]) -> Halves:
    size, half = len(party), half_of(len(party))
    gears, foods = [runner.gear for runner in party], [runner.food for runner in party]
    clothes = sorted([runner.clothing for runner in party])

    def count(members: int) -> Count:
        return Count(members, members >= half)

    return Halves(
        full_gear=count(gears.count("full")),
        some_gear=count(size - gears.count("none")),
        rations=count(foods.count("rations")),
        no_food=count(foods.count("none")),
        wrong_clothes=count(size - clothes.count(0)),
        clothing=clothes[-half],
    )


def body_band(runner: Runner) -> str:
    return [band for band, lowest in LOWEST_BODY.items() if runner.body >= lowest][-1]


def wound_modifier(wound: Wound, rules: Rules) -> int:
    return rules.wounds[_ROW_OF[wound]] if wound else 0


def _wounds(track: str, boxes: int, rules: Rules) -> Line:
    wound = WOUND_AT[boxes]
    return Line(f"{rules.label('wounds', _ROW_OF[wound])} {track}", wound_modifier(wound, rules))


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
        lines.append(Line(f"Body {leader.body}", rules.body[body_band(leader)]))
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
    if scene.terrain == "desert" and shared.no_food.applies and (scene.bad_season or storm):
        return f"a desert {'summer' if scene.bad_season else 'storm'} without food or water"
    return None
