"""Alternity: a hero's training and study in one terrain."""

from collections.abc import Iterator, Sequence

from survival_core.alternity import Grade, Leg, Study, study
from survival_core.alternity.checks import after_a_night
from survival_core.alternity.roll import check_grade
from survival_core.common.model import MAX_DAYS, MAX_RATING, InputError, check_range, led_by
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edited, edit, enter
from survival_core.scenario.games import AlternityCampaign
from survival_core.scenario.throws import Occasion
from survival_core.scenario.trays.alternity import outcome


def follow_the_study(scenario: Scenario) -> Edited:
    """Pick the hero and the terrain that are being studied, if any are. The scene stays as it is."""
    campaign = scenario.alternity
    hero, terrain = next(_being_studied(campaign), (campaign.picked, ""))
    settings = campaign.settings.but(studied="" if terrain == campaign.case.scene.terrain else terrain)
    return Edited(scenario.with_campaign(campaign.but(picked=hero, settings=settings)))


def _being_studied(campaign: AlternityCampaign) -> Iterator[tuple[int, str]]:
    """Likeliest first: today's on a trek, then those that have begun, then those that the route has ahead."""
    case, ahead = campaign.case, campaign.expedition(campaign.playing)
    heroes = led_by(range(len(case.party)), campaign.picked)

    def unfinished(terrain: str) -> list[int]:
        scene = case.scene.unchecked(terrain=terrain, world="alien")
        return [hero for hero in heroes if study.can_study(case.party[hero], scene, case.rules)]

    def on_the_way(legs: Sequence[Leg]) -> Iterator[tuple[int, str]]:
        for scene in (leg.scene for leg in legs if leg.scene.world == "alien"):
            yield from ((hero, scene.terrain) for hero in unfinished(scene.terrain) if hero in case.studying)

    if campaign.trek:
        yield from on_the_way(ahead.legs[:1])
    for terrain in (case.scene.terrain, *case.rules.terrains):
        yield from ((hero, terrain) for hero in unfinished(terrain) if terrain in case.party[hero].studies)
    if case.scene.world != "alien":
        yield from on_the_way(ahead.legs)


@edit
def study_in(scenario: Scenario, terrain: str) -> Edited:
    """It becomes the scene's terrain too."""
    scenario = lenses.SETTINGS.write(scenario, scenario.alternity.settings.but(studied=""))
    label = f"Terrain: {scenario.alternity.case.rules.label('terrain', terrain)}"
    return enter(lenses.Field(lenses.SCENE, "terrain"), terrain, label)(scenario)


def todays_study(scenario: Scenario) -> Occasion:
    return Occasion("study", scenario.alternity.picked_id)


def log_roll(scenario: Scenario) -> Edited:
    return log_day(outcome(scenario.alternity, todays_study(scenario)).grade)(scenario)


@edit
def log_day(scenario: Scenario, grade: Grade) -> Edited:
    """Study shows that the world is alien, so the scene becomes so on every page. A night follows."""
    case, so_far = scenario.alternity.student(), _tracked(scenario).read(scenario)
    if not study.can_study(case.party[0], case.scene, case.rules):
        raise InputError("There is no study check left to make here.")
    check_grade(case.party[0].name, grade, study.study_check(case.party[0], case.scene, rules=case.rules))
    if len(so_far.log) == MAX_DAYS:
        raise InputError(f"Days logged: the tracker keeps {MAX_DAYS} days for each terrain.")
    used = scenario.with_campaign(scenario.alternity.without_throw(todays_study(scenario)))
    logged = _tracked(scenario).write(used, study.log_day(so_far, grade, case.rules))
    hero = lenses.member(scenario.alternity.picked)
    logged = hero.write(
        logged, after_a_night(logged.alternity.case.party[scenario.alternity.picked], case.rules)
    )
    label = f"Log day {len(so_far.log) + 1}: {grade.label}"
    return Edited(lenses.SCENE.write(logged, case.scene.as_studied()), label)


@edit
def train(scenario: Scenario, hero: int, terrain: str, rank: int | None) -> Edited:
    """None leaves the terrain to the hero's Survival rank."""
    if rank is not None:
        check_range("Rank in that terrain", rank, 0, MAX_RATING)
    label = f"Rank in {scenario.alternity.case.rules.label('terrain', terrain)}"
    return enter(lenses.training(hero, terrain), rank, label)(scenario)


def unlog_day(scenario: Scenario) -> Edited:
    so_far = _tracked(scenario).read(scenario)
    if not so_far.log:
        raise InputError("No day is logged.")
    return Edited(_tracked(scenario).write(scenario, study.undo_day(so_far)), f"Erase day {len(so_far.log)}")


def start_over(scenario: Scenario) -> Edited:
    return Edited(_tracked(scenario).write(scenario, Study()), "Start the study over")


def _tracked(scenario: Scenario) -> lenses.Lens[Study]:
    return lenses.study(scenario.alternity.picked, scenario.alternity.studied)
