"""Alternity's inputs."""

from functools import partial

from survival_core.alternity.models import MAX_FATIGUE_CHECKS, Pace
from survival_core.common.model import Scene
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edit, pace, students
from survival_core.scenario.lenses import Lens
from survival_core.ui.games.interface import length, named_modifiers, stock_in_days, valued
from survival_core.ui.inputs.fields import Input, every_field, extras, field, fields
from survival_core.ui.outputs.wording import count

PACES = {"stroll": "Stroll", "march": "March", "forced_march": "Forced march"}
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


def _travel(scenario: Scenario, lens: Lens[Scene], needs_a_speed: bool = False) -> list[Input]:
    """The travel penalty, then one choice of a pace or a plain number of fatigue checks, then any hours."""
    march = lenses.march(lens)
    scene = march.read(scenario)
    penalty, chosen, hours = fields(scenario, lens, "travel_penalty", "pace", "hours")
    counts = {} if needs_a_speed else {n: count(n, "fatigue check") for n in range(MAX_FATIGUE_CHECKS + 1)}
    checks = count(scene.fatigue_checks, "fatigue check") if scene.fatigue_checks else ""

    def edit(choice: Pace | int) -> Edit:
        if isinstance(choice, int):
            return pace.set_checks(march, choice)
        return pace.set_pace(march, choice, scene.hours)

    chosen = chosen._replace(
        value=scene.pace or scene.fatigue_checks,
        options={**PACES, **counts},
        edit=edit,
        brief=", ".join(filter(None, [scene.pace and scene.pace_in_words, checks])),
    )
    hours = hours._replace(edit=partial(pace.set_pace, march, scene.pace), brief="")
    return [penalty, chosen, hours] if scene.pace else [penalty, chosen]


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
    found = [stock, guide, dependants, *extras([stock_in_days(scenario, stock), safe])]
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
    penalty, *speed = _travel(scenario, scene, needs_a_speed=bool(lens.read(scenario).km))

    def set_world(value: str) -> Edit:
        return students.after_making_alien(world.edit(value)) if value == "alien" else world.edit(value)

    kind = "" if world.value == world.default else f"{WORLDS[str(world.value)]} world"
    return [
        terrain._replace(brief=""),
        world._replace(edit=set_world, brief=kind),
        *length(scenario, lens, "going"),
        *speed,
        *extras([penalty, *rest]),
    ]
