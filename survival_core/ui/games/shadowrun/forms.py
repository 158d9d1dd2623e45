"""Shadowrun's inputs."""

from collections.abc import Mapping
from typing import get_args

from survival_core.common.axes import numbers, signed
from survival_core.common.leg import Leg
from survival_core.common.model import Scene
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edit, combined, enter, rations, roster
from survival_core.scenario.lenses import Field, Lens
from survival_core.shadowrun.models import TRACK, WEATHER_PRESETS, Weather
from survival_core.ui.games.interface import length, named_modifiers, stock_in_days, valued
from survival_core.ui.inputs.fields import Input, every_field, extras, field, fields

OWN_ODDS = "Varies: my odds"
_VARYING = "Weather that varies is drawn each day. These odds, out of ten, are ours and not the game's."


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
    when_out = field(scenario, lenses.CASE, "when_out", {"foraged": "They forage", "none": "They go hungry"})
    more = [
        stock_in_days(scenario, stock),
        when_out,
        *fields(scenario, lenses.CASE, "daily_karma", "safe_percent", "together"),
        field(scenario, lenses.SETTINGS, "both_ways"),
    ]
    return [stock, *extras(more)]


def runner(scenario: Scenario, index: int) -> list[Input]:
    case = scenario.shadowrun.case
    names = ["name", "skill", "willpower", "gear", "food", "body", "clothing", "stun", "physical"]
    unneeded = () if any(each.physical == TRACK for each in case.party) else ["overflow"]
    gear, food = valued(case.rules, "gear", case.rules.gear), valued(case.rules, "food", case.rules.food)
    return every_field(scenario, lenses.member(index), names, unneeded, gear=gear, food=food)


def leg(scenario: Scenario, route: int, number: int) -> list[Input]:
    rules, lens = scenario.shadowrun.case.rules, lenses.leg(route, number)
    foods: dict[str | None, str] = {None: "As each member has"}
    foods.update(valued(rules, "food", rules.food).items())
    terrain, fixed, *conditions = scene(scenario, lenses.scene_of(lens))
    its = scenario.shadowrun.routes[route].legs[number]
    weather, weights = _weather(lens, fixed, its.weather_odds), its.weather_odds
    food = field(scenario, lens, "food", foods)._replace(brief=its.food and rules.label("food", its.food))
    return [
        terrain._replace(brief=""),
        weather,
        *(_weights(lens, weights) if weights and weather.value == OWN_ODDS else []),
        *length(scenario, lens, "km_a_day"),
        *extras([food, field(scenario, lens, "haven"), *conditions]),
    ]


def _weather(leg: Lens[Leg], fixed: Input, weights: Mapping[Weather, int] | None) -> Input:
    """One choice among the fixed weathers, and those that are drawn afresh each day."""
    now = weights and {kind: weight for kind, weight in weights.items() if weight}
    changing: dict[str, Mapping[Weather, int]] = {
        f"Varies: {k.lower()}": v for k, v in WEATHER_PRESETS.items()
    }
    changing[OWN_ODDS] = now if now and now not in changing.values() else dict.fromkeys(get_args(Weather), 1)
    value = next((label for label, each in changing.items() if each == now), str(fixed.value))
    odds = Field[Mapping[Weather, int] | None](leg, "weather_odds")

    def edit(choice: str) -> Edit:
        if choice in changing:
            return enter(odds, changing[choice], f"Weather: {choice}")
        return combined(enter(odds, None, ""), fixed.edit(choice))

    kind = "Varying" if value == OWN_ODDS else value.removeprefix("Varies: ").capitalize()
    return fixed._replace(
        value=value,
        options={**(fixed.options or {}), **{label: label for label in changing}},
        help=" ".join([str(fixed.help), _VARYING, *map(_preset_in_words, WEATHER_PRESETS)]),
        edit=edit,
        brief="" if value == fixed.default else f"{kind} weather",
    )


def _preset_in_words(name: str) -> str:
    return f"{name}: {', '.join(f'{kind} {weight}' for kind, weight in WEATHER_PRESETS[name].items())}."


def _weights(leg: Lens[Leg], weights: Mapping[Weather, int]) -> list[Input]:
    def weight(kind: Weather) -> Input:
        label = f"Odds of {kind}"
        return Input(
            f"leg-weight-{kind}",
            label,
            weights.get(kind, 0),
            lambda value: enter(Field(leg, "weather_odds"), {**weights, kind: value}, f"{label}: {value}"),
            "From 0 to 100. Weather with twice the number comes twice as often.",
            brief="",
        )

    return list(map(weight, get_args(Weather)))


def for_everyone(scenario: Scenario) -> dict[str, Edit]:
    return {
        row.label: roster.set_for_everyone(name, key, row.label)
        for name in ("gear", "food")
        for key, row in scenario.shadowrun.case.rules.tables[name].rows.items()
    }
