"""Shadowrun's inputs."""

from survival_core.common.case import numbers, signed
from survival_core.common.model import Scene
from survival_core.scenario import Scenario, places
from survival_core.scenario.places import Place
from survival_core.shadowrun.models import TRACK
from survival_core.ui.games.interface import valued
from survival_core.ui.inputs.fields import Input, field, fields


def scene(scenario: Scenario, place: Place[Scene] = places.SCENE) -> list[Input]:
    rules = scenario.shadowrun.case.rules
    ordinary, hazardous = (
        f"{rules.damage[dice]}d{rules.damage['sides']}" for dice in ("dice", "hazardous_dice")
    )
    names = ["terrain", "weather", "bad_season", "climate_control", "exertion", "toxic", "other", "exposure"]
    if rules.modifiers:
        names.append("modifiers")
    return fields(
        scenario,
        place,
        *names,
        terrain={key: f"{rules.label('terrain', key)} ({value})" for key, value in rules.terrains.items()},
        weather=valued(rules, "weather", rules.weather),
        toxic=numbers([0, 2, 3, 4], signed),
        exposure={"auto": "Automatic", "1d6": f"Ordinary, {ordinary}", "2d6": f"Hazardous, {hazardous}"},
        modifiers={name: name for name in rules.modifiers},
    )


def route(scenario: Scenario) -> list[Input]:
    return fields(scenario, places.CASE, "together")


def runner(scenario: Scenario, place: int) -> list[Input]:
    case = scenario.shadowrun.case
    names = ["name", "skill", "willpower", "gear", "food", "body", "clothing", "stun", "physical"]
    if any(each.physical == TRACK for each in case.party):
        names.append("overflow")
    gear, food = valued(case.rules, "gear", case.rules.gear), valued(case.rules, "food", case.rules.food)
    return fields(scenario, places.member(place), *names, gear=gear, food=food)


def leg(scenario: Scenario, route: int, number: int) -> list[Input]:
    rules, place = scenario.shadowrun.case.rules, places.leg(route, number)
    foods: dict[str | None, str] = {None: "Each their own"}
    foods.update(valued(rules, "food", rules.food).items())
    return [
        field(scenario, place, "days"),
        *scene(scenario, places.scene_of(place)),
        field(scenario, place, "food", foods),
    ]
