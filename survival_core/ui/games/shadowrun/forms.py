"""Shadowrun's inputs."""

from collections.abc import Mapping
from typing import get_args

from survival_core.common.axes import numbers, signed
from survival_core.common.leg import Leg
from survival_core.common.model import Scene
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edit, enter, rations, roster
from survival_core.scenario.lenses import Field, Lens
from survival_core.shadowrun.models import TRACK, WEATHER_PRESETS, Weather
from survival_core.ui.games.interface import length, named_modifiers, stock_in_days, valued
from survival_core.ui.inputs.fields import Input, every_field, field

OWN_WEIGHTS = "Own weights"


def scene(scenario: Scenario, lens: Lens[Scene] = lenses.SCENE) -> list[Input]:
    rules = scenario.shadowrun.case.rules
    ordinary, hazardous = (
        f"{rules.damage[dice]}d{rules.damage['sides']}" for dice in ("dice", "hazardous_dice")
    )
    return every_field(
        scenario,
        lens,
        ["terrain", "weather", "bad_season", "climate_control", "exertion", "toxic", "other", "exposure"],
        leaving_out=() if rules.modifiers else ["modifiers"],
        terrain={key: f"{rules.label('terrain', key)} ({value})" for key, value in rules.terrains.items()},
        weather=valued(rules, "weather", rules.weather),
        toxic=numbers([0, 2, 3, 4], signed),
        exposure={"auto": "Automatic", "1d6": f"Ordinary, {ordinary}", "2d6": f"Hazardous, {hazardous}"},
        modifiers=named_modifiers(rules),
    )


def group(scenario: Scenario) -> list[Input]:
    return [*scene(scenario), field(scenario, lenses.CASE, "daily_karma")]


def route(scenario: Scenario) -> list[Input]:
    stock = field(scenario, lenses.CASE, "rations").blank_for("Plenty")._replace(edit=rations.carry)
    when_out = field(scenario, lenses.CASE, "when_out", {"foraged": "They forage", "none": "They go without"})
    return [
        field(scenario, lenses.CASE, "together"),
        field(scenario, lenses.CASE, "daily_karma"),
        stock,
        stock_in_days(scenario, stock),
        when_out,
        field(scenario, lenses.CASE, "safe_percent"),
    ]


def runner(scenario: Scenario, index: int) -> list[Input]:
    case = scenario.shadowrun.case
    names = ["name", "skill", "willpower", "gear", "food", "body", "clothing", "stun", "physical"]
    unneeded = () if any(each.physical == TRACK for each in case.party) else ["overflow"]
    gear, food = valued(case.rules, "gear", case.rules.gear), valued(case.rules, "food", case.rules.food)
    return every_field(scenario, lenses.member(index), names, unneeded, gear=gear, food=food)


def leg(scenario: Scenario, route: int, number: int) -> list[Input]:
    rules, lens = scenario.shadowrun.case.rules, lenses.leg(route, number)
    foods: dict[str | None, str] = {None: "Each their own"}
    foods.update(valued(rules, "food", rules.food).items())
    terrain, weather, *conditions = scene(scenario, lenses.scene_of(lens))
    weights = scenario.shadowrun.routes[route].legs[number].weather_odds
    changing = _changing_weather(scenario, lens, weights)
    return [
        *length(scenario, lens, "km_a_day"),
        terrain,
        field(scenario, lens, "food", foods),
        changing,
        *([] if weights else [weather]),
        *(_weights(lens, weights) if weights and changing.value == OWN_WEIGHTS else []),
        field(scenario, lens, "haven"),
        *conditions,
    ]


def _changing_weather(scenario: Scenario, leg: Lens[Leg], weights: Mapping[Weather, int] | None) -> Input:
    choices: dict[str, Mapping[Weather, int] | None] = {"No": None}
    choices |= {f"{name} (ours)": preset for name, preset in WEATHER_PRESETS.items()}
    now = weights and {kind: weight for kind, weight in weights.items() if weight}
    choices[OWN_WEIGHTS] = now if now not in choices.values() else dict.fromkeys(get_args(Weather), 1)
    item = field(scenario, leg, "weather_odds")
    return item._replace(
        value=next(label for label, each in choices.items() if each == now),
        options={label: label for label in choices},
        default="No",
        help=" ".join([str(item.help), *map(_preset_in_words, WEATHER_PRESETS)]),
        edit=lambda label: enter(Field(leg, "weather_odds"), choices[label], f"{item.label}: {label}"),
    )


def _preset_in_words(name: str) -> str:
    return f"{name}: {', '.join(f'{kind} {weight}' for kind, weight in WEATHER_PRESETS[name].items())}."


def _weights(leg: Lens[Leg], weights: Mapping[Weather, int]) -> list[Input]:
    def weight(kind: Weather) -> Input:
        label = f"{kind.capitalize()}, weight"
        return Input(
            f"leg-weight-{kind}",
            label,
            weights.get(kind, 0),
            lambda value: enter(Field(leg, "weather_odds"), {**weights, kind: value}, f"{label}: {value}"),
            "From 0 to 100. A day's chance of this weather is its share of the four weights.",
        )

    return list(map(weight, get_args(Weather)))


def line(scenario: Scenario, index: int, scene: Scene) -> dict[str, str]:
    member = scenario.shadowrun.case.party[index]
    return {
        "Skill": str(member.skill),
        "Gear": member.gear.capitalize(),
        "Food": member.food.capitalize(),
        "Stun": str(member.stun),
    }


def for_everyone(scenario: Scenario) -> dict[str, Edit]:
    return {
        row.label: roster.set_for_everyone(name, key, row.label)
        for name in ("gear", "food")
        for key, row in scenario.shadowrun.case.rules.tables[name].rows.items()
    }
