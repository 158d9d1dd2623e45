"""Heroes as rows of the party's picture."""

from survival_core.alternity import Case, Check, Hero, Rules, Scene, Trek
from survival_core.alternity.checks import rank_used
from survival_core.alternity.play import foragers, still_settled, students
from survival_core.alternity.study import study_check
from survival_core.alternity.trailblazing import Marcher, guide_check
from survival_core.scenario import Scenario
from survival_core.ui.outputs.wording import count
from survival_core.ui.parts.party import Dice, Row, Track

_HUNGER_BOXES = 5
"""The rules set no limit, so the track grows when these are full."""


def _row(hero: Hero, scene: Scene, rules: Rules, role: str = "", hunger: int | None = None) -> Row:
    tracks = [Track("Fatigue", hero.fatigue, hero.fatigue_boxes)]
    if hunger is not None:
        tracks.append(Track("Hunger", hunger, max(hunger, _HUNGER_BOXES)))
    if scene.world == "alien":
        tracks.append(Track("Study", hero.study(scene.terrain).successes, rules.successes_for(0)))
    return Row(hero.name, hero.condition or role, tracks, member=hero.id)


def dice(check: Check, purpose: str = "", die: str = "") -> list[Dice]:
    return [] if check.reason else [Dice(check.dice_rolled.replace(" ", ""), check.scores, purpose, die)]


def on_the_roster(scenario: Scenario, index: int, scene: Scene, trek: Trek | None) -> Row:
    """With the rank that the odds use in the scene."""
    case = scenario.alternity.named().case
    hero = case.party[index]
    used = rank_used(hero, scene, case.rules)
    rank = f"Survival\xa0{used}" if used else "broad skill" if hero.trained else "untrained"
    role = "leads" if not index and case.party[1:] else ""
    hunger = trek.days_without().get(hero.id, 0) if trek else None
    return _row(hero, scene, case.rules, role, hunger)._replace(otherwise=f"CON\xa0{hero.con}, {rank}")


def of_a_check(case: Case, check: Check, purpose: str) -> Row:
    return _row(case.party[0], case.scene, case.rules)._replace(rolls=dice(check, purpose))


def foraging(case: Case) -> list[Row]:
    forage, rows = case.forage(), []
    for index, hero in enumerate(case.party):
        role = "helps" if index in forage.helpers else "leads" if forage.helpers and not index else ""
        rolls = dice(forage.checks[index], "before help" if role == "leads" else "")
        rows.append(
            _row(hero, case.scene, case.rules, role)._replace(rolls=rolls * (index in forage.rollers))
        )
    return rows + _dependants(case)


def _dependants(case: Case, *tracks: Track) -> list[Row]:
    row = Row(count(case.dependants, "dependant"), "", tracks, otherwise="can't forage")
    return [row] if case.dependants else []


def today(case: Case, log: Trek | None, camp: bool) -> list[Row]:
    """On the first day of a route. A fatigue check's dice are those of the first, before the guide's help."""
    hunger, rules = log.days_without() if log else {}, case.rules
    if not case.legs:
        scene = case.scene.unchecked(world="familiar")
        return [
            _row(hero, scene, rules, "", hunger.get(hero.id, 0))._replace(otherwise="") for hero in case.party
        ]
    scene, checks, rows = case.legs[0].scene, case.on_leg(0).forage().checks, []
    learning, looking, settled = students(case), foragers(case), still_settled(case)
    guide = None if camp else case.guide
    for index, hero in enumerate(case.party):
        rolls = dice(guide_check(hero, scene, rules=rules), "Trail", "guide") if index == guide else []
        if scene.fatigue_checks and not camp:
            march = Marcher.of(hero, scene, 0).check(0, hero.fatigue)
            purpose = "Fatigue" + (f"\xa0×{scene.fatigue_checks}" if scene.fatigue_checks > 1 else "")
            rolls.append(dice(march, purpose)[0]._replace(target=str(march.score)))
        rolls += dice(study_check(hero, scene, rules=rules), "Study", "study") if index in learning else []
        rolls += dice(checks[index], "Survival", "check") if index in looking else []
        roles = ["guides"] * (index == guide) + ["has found plenty"] * (index in settled)
        rows.append(_row(hero, scene, rules, ", ".join(roles), hunger.get(hero.id, 0))._replace(rolls=rolls))
    longest = max(log.dependants_without(), default=0) if log else 0
    hungry = [Track("Hunger", longest, max(longest, _HUNGER_BOXES))] if longest else []
    return rows + _dependants(case, *hungry)
