"""Alternity's inputs."""

from collections.abc import Sequence

from survival_core.alternity import Hero, Leg, Rules, Scene
from survival_core.ui.games.interface import valued
from survival_core.ui.inputs.widgets import Input, inputs, inputs_at, under
from survival_core.ui.visit.session import Session

FORAGING = ("terrain", "world", "other")
TRAVEL = ("travel_penalty", "fatigue_checks")


def _scene_inputs(rules: Rules, *names: str) -> list[Input]:
    return inputs(
        Scene,
        *names,
        *["modifiers"] * bool(rules.modifiers and "other" in names),
        terrain=valued(rules, "terrain", rules.terrains),
        world={world: world.capitalize() for world in ("familiar", "alien", "impossible")},
        modifiers={name: name for name in rules.modifiers},
    )


def scene(session: Session, *names: str) -> list[Input]:
    return under(session.at("case", "scene"), _scene_inputs(session.campaign.case.rules, *names))


def single(session: Session) -> list[Input]:
    campaign, checks = session.campaign, {"survival": "Survival", "trailblazing": "Trailblazing"}
    check = inputs_at(session, ("views",), "check", check=checks)
    if campaign.views.check == "trailblazing":
        return [*check, *scene(session, "terrain", *TRAVEL)]
    return [*check, *scene(session, *FORAGING)]


def group(session: Session) -> list[Input]:
    return [*scene(session, *FORAGING), *inputs_at(session, ("case",), "dependants", "assist")]


def route(session: Session) -> list[Input]:
    heroes = {place: hero.called(place) for place, hero in enumerate(session.campaign.case.party)}
    guides: dict[int | None, str] = {None: "No guide"}
    return inputs_at(session, ("case",), "guide", "dependants", guide=guides | heroes)


def hero_inputs(rules: Rules, heroes: Sequence[Hero]) -> list[Input]:
    ranks = ("survival_rank", "adaptability_rank", "trailblazing_rank", "endurance_rank")
    return inputs(Hero, "name", "con", "trained", *ranks, "fatigue")


def leg_inputs(rules: Rules) -> list[Input]:
    return [*inputs(Leg, "days"), *under(("scene",), _scene_inputs(rules, *FORAGING, *TRAVEL))]
