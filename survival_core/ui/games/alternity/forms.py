"""Alternity's inputs."""

from functools import partial

from survival_core import alternity
from survival_core.alternity.checks import rank_used
from survival_core.common.model import Scene
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edit, pace, students
from survival_core.scenario.lenses import Lens
from survival_core.ui.games.interface import length, named_modifiers, stock_in_days, valued
from survival_core.ui.inputs.fields import Input, every_field, field, fields

PACES = {None: "Not set", "stroll": "Stroll", "march": "March", "forced_march": "Forced march"}
WORLDS = {"familiar": "Familiar", "alien": "Alien", "impossible": "Impossible"}
CHECKS = {"survival": "Survival", "trailblazing": "Trailblazing"}
_TRAVEL = ("travel_penalty", "fatigue_checks", "pace", "hours")


def foraging(scenario: Scenario, lens: Lens[Scene] = lenses.SCENE) -> list[Input]:
    rules = scenario.alternity.case.rules
    return every_field(
        scenario,
        lens,
        ["terrain", "world"],
        leaving_out=[*_TRAVEL] if rules.modifiers else [*_TRAVEL, "modifiers"],
        terrain=valued(rules, "terrain", rules.terrains),
        world=WORLDS,
        modifiers=named_modifiers(rules),
    )


def _travel(scenario: Scenario, lens: Lens[Scene]) -> list[Input]:
    march = lenses.march(lens)
    scene = march.read(scenario)
    penalty, checks, chosen, hours = fields(scenario, lens, *_TRAVEL, pace=PACES)
    found = [
        penalty,
        checks._replace(edit=partial(pace.set_checks, march)),
        chosen._replace(edit=lambda value: pace.set_pace(march, value, scene.hours)),
    ]
    return [*found, hours._replace(edit=partial(pace.set_pace, march, scene.pace))] if scene.pace else found


def single(scenario: Scenario) -> list[Input]:
    check = field(scenario, lenses.SETTINGS, "check", CHECKS)
    if check.value == "trailblazing":
        return [check, foraging(scenario)[0], *_travel(scenario, lenses.SCENE)]
    return [check, *foraging(scenario)]


def group(scenario: Scenario) -> list[Input]:
    return [*foraging(scenario), *fields(scenario, lenses.CASE, "dependants", "assist")]


def route(scenario: Scenario) -> list[Input]:
    heroes = {index: hero.called(index) for index, hero in enumerate(scenario.alternity.case.party)}
    guide, dependants, stock, safe = fields(
        scenario,
        lenses.CASE,
        "guide",
        "dependants",
        "supplies",
        "safe_percent",
        guide={None: "No guide", **heroes},
    )
    found = [guide, dependants, stock, stock_in_days(scenario, stock), safe]
    if any(leg.scene.world == "alien" for each in scenario.alternity.routes for leg in each.legs):
        who = field(scenario, lenses.CASE, "students", heroes)
        found.append(who._replace(value=scenario.alternity.case.studying, edit=students.choose))
    return found


def hero(scenario: Scenario, index: int) -> list[Input]:
    return every_field(scenario, lenses.member(index), (), leaving_out=["training", "studies"])


def leg(scenario: Scenario, route: int, number: int) -> list[Input]:
    lens = lenses.leg(route, number)
    scene = lenses.scene_of(lens)
    terrain, world, *rest = foraging(scenario, scene)
    travel = _travel(scenario, scene)
    if lens.read(scenario).km:  # The pace then sets the days, so it can't be left out.
        penalty, _, chosen, hours = travel
        travel = [
            penalty,
            chosen._replace(options={key: label for key, label in PACES.items() if key}),
            hours,
        ]

    def set_world(value: str) -> Edit:
        return students.after_making_alien(world.edit(value)) if value == "alien" else world.edit(value)

    return [*length(scenario, lens, "going"), terrain, world._replace(edit=set_world), *rest, *travel]


def line(scenario: Scenario, index: int, scene: alternity.Scene) -> dict[str, str]:
    """With the rank that the odds use in the scene."""
    member = scenario.alternity.case.party[index]
    used = rank_used(member, scene, scenario.alternity.case.rules)
    rank = f"Rank {used}" if used else "Broad" if member.trained else "None"
    return {
        "CON": str(member.con),
        "Survival": rank,
        "Fatigue": f"{member.fatigue} of {member.fatigue_boxes}",
    }
