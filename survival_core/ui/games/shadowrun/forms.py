"""Shadowrun's inputs."""

from collections.abc import Sequence

from survival_core.common.case import numbers, signed
from survival_core.shadowrun import Leg, Rules, Runner, Scene
from survival_core.shadowrun.models import TRACK
from survival_core.ui.games.interface import valued
from survival_core.ui.inputs.widgets import Input, inputs, inputs_at, under
from survival_core.ui.visit.session import Session


def _scene_inputs(rules: Rules) -> list[Input]:
    ordinary, hazardous = (
        f"{rules.damage[dice]}d{rules.damage['sides']}" for dice in ("dice", "hazardous_dice")
    )
    return inputs(
        Scene,
        *("terrain", "weather", "bad_season", "climate_control", "exertion", "toxic", "other", "exposure"),
        *["modifiers"] * bool(rules.modifiers),
        terrain={key: f"{rules.label('terrain', key)} ({value})" for key, value in rules.terrains.items()},
        weather=valued(rules, "weather", rules.weather),
        toxic=numbers([0, 2, 3, 4], signed),
        exposure={"auto": "Automatic", "1d6": f"Ordinary, {ordinary}", "2d6": f"Hazardous, {hazardous}"},
        modifiers={name: name for name in rules.modifiers},
    )


def scene(session: Session) -> list[Input]:
    return under(session.at("case", "scene"), _scene_inputs(session.campaign.case.rules))


def route(session: Session) -> list[Input]:
    return inputs_at(session, ("case",), "together")


def runner_inputs(rules: Rules, runners: Sequence[Runner]) -> list[Input]:
    return inputs(
        Runner,
        *("name", "skill", "willpower", "gear", "food", "body", "clothing", "stun", "physical"),
        *["overflow"] * any(runner.physical == TRACK for runner in runners),
        gear=valued(rules, "gear", rules.gear),
        food=valued(rules, "food", rules.food),
    )


def leg_inputs(rules: Rules) -> list[Input]:
    days, food = inputs(
        Leg, "days", "food", food={None: "Each their own", **valued(rules, "food", rules.food)}
    )
    return [days, *under(("scene",), _scene_inputs(rules)), food]
