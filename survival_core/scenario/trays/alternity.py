"""Alternity's dice: the grade of each check, and in Play the fatigue that each hero gains."""

from functools import partial

import numpy as np

from survival_core.alternity import Case, Check, Day, Forage, Grade, Hero, RealDice, play_day
from survival_core.alternity.checks import MAX_LAST_RESORT
from survival_core.alternity.checks import check as survival_check
from survival_core.alternity.play import after_study, check_fatigue, foragers, still_settled, students
from survival_core.alternity.roll import Roll, check_grade, helped, real_or_rolled, roll, roll_forage
from survival_core.alternity.study import study_check
from survival_core.alternity.trailblazing import guide_check
from survival_core.common.words import count
from survival_core.scenario.calls import AnyCall, CheckCall, Rolls, turns
from survival_core.scenario.games import AlternityCampaign
from survival_core.scenario.throws import GROUP_TEST, PLAY, Die, Occasion
from survival_core.scenario.trays import Slot, Tray

_GRADES = {grade.value: grade.label for grade in Grade}


def last_resort(campaign: AlternityCampaign, occasion: Occasion) -> int:
    """The points that a lone hero spends: as set beforehand, or more after seeing the roll."""
    case = campaign.tested_on(occasion)
    if len(case.party) > 1 or occasion.kind == "study":
        return 0
    return min(MAX_LAST_RESORT, max(case.last_resort, campaign.throw(occasion).spent_by(case.party[0].id)))


def for_check(campaign: AlternityCampaign, occasion: Occasion) -> Tray:
    case = campaign.tested_on(occasion)
    return Tray(campaign.throw(occasion), [_slot(case, 0, "check", "result", _check(case, occasion))])


def outcome(campaign: AlternityCampaign, occasion: Occasion) -> Roll:
    """Of one hero's check. Raises `InputError` if the dice are missing or impossible."""
    case, tray = campaign.tested_on(occasion), for_check(campaign, occasion)
    tray.check_complete()
    return real_or_rolled(
        case.party[0].name,
        _check(case, occasion),
        _grades(tray, "check").get(0),
        tray.throw.rng(occasion.member),
        last_resort(campaign, occasion),
    )


def for_foraging(campaign: AlternityCampaign) -> Tray:
    case, throw = campaign.group(), campaign.throw(GROUP_TEST)
    forage = case.forage()
    helpers = [
        _slot(case, index, "check", "result, helping", forage.checks[index]) for index in forage.helpers
    ]
    checks = [_leaders_check(forage, Tray(throw, helpers)), *forage.checks[1:]]
    gatherers = [
        _slot(case, index, "check", "result", checks[index]) for index in forage.rollers[len(helpers) :]
    ]
    return Tray(throw, helpers + gatherers)


def foraging_outcome(campaign: AlternityCampaign) -> dict[int, Roll]:
    """Raises `InputError` if any dice are missing or impossible."""
    case = campaign.group().unchecked(last_resort=last_resort(campaign, GROUP_TEST))
    tray = for_foraging(campaign)
    tray.check_complete()
    own_rngs = [tray.throw.rng(hero.id) for hero in case.party]
    return roll_forage(case.forage(), tray.throw.rng(), _grades(tray, "check"), own_rngs)


def for_today(campaign: AlternityCampaign) -> Tray:
    case, slots = campaign.expedition(campaign.playing), list[Slot]()
    if not case.legs:
        return Tray(campaign.throw(PLAY), slots)
    scene = case.legs[0].scene
    if case.guide is not None:
        trail = guide_check(case.party[case.guide], scene, rules=case.rules)
        slots.append(_slot(case, case.guide, "guide", "Trailblazing", trail))
    lessons = [
        _slot(case, i, "study", "study", study_check(case.party[i], scene, rules=case.rules))
        for i in students(case)
    ]
    known = Tray(campaign.throw(PLAY), lessons)
    grades = {slot.member_index: Grade(str(known.value(slot))) for slot in known.filled}
    studied, unsure = after_study(case, grades), [slot.member_index for slot in known.empty]
    checks, slots = studied.on_leg(0).forage().checks, slots + lessons
    for index in sorted({*foragers(studied), *unsure} - {*still_settled(case)}):
        slot = _slot(case, index, "check", "Survival", None if index in unsure else checks[index])
        slots.append(slot._replace(hint="The dice depend on today's study") if index in unsure else slot)
    for index, hero in enumerate(case.party if scene.fatigue_checks else ()):
        hint = f"Points from {count(scene.fatigue_checks, 'check')}"
        check = partial(check_fatigue, hero.name, scene=scene)
        slots.append(Slot(hero.id, index, "fatigue", f"{hero.name}'s fatigue gained", hint, check))
    return Tray(campaign.throw(PLAY), slots)


def todays_calls(campaign: AlternityCampaign, camp: bool) -> list[AnyCall]:
    case, tray, calls = campaign.expedition(campaign.playing), for_today(campaign), list[AnyCall]()
    if not case.legs:
        return calls

    def ask(index: int, die: Die, check: Check, after: Grade | None = None) -> None:
        if check.score is not None and check.step is not None:
            member, day = case.party[index].id, campaign.days_played + 1
            whose = CheckCall(day=day, member=member, die=die, score=check.score, step=check.step)
            calls.append(whose.unchecked(entered=tray.entered(member, die), after_study=after))

    scene, rules, learning, settled = case.legs[0].scene, case.rules, students(case), still_settled(case)
    if case.guide is not None and not camp:
        ask(case.guide, "guide", guide_check(case.party[case.guide], scene, rules=rules))
    for index, hero in enumerate(case.party):
        outcomes: dict[Grade | None, Hero] = {None: hero}
        if index in learning:
            ask(index, "study", study_check(hero, scene, rules=rules))
            outcomes = {grade: after_study(case, {index: grade}).party[index] for grade in Grade}
        for grade, forager in outcomes.items() if index not in settled else ():
            ask(index, "check", survival_check(forager, scene, rules=rules), grade)
    return calls


def play_today(
    campaign: AlternityCampaign, rng: np.random.Generator, camp: bool, rolls: Rolls
) -> tuple[Case, Day]:
    case, tray = campaign.expedition(campaign.playing), for_today(campaign)
    dice: tuple[Die, ...] = ("guide", "check", "study")
    ids, real, seeds = [hero.id for hero in case.party], {die: _grades(tray, die) for die in dice}, {}
    for call, rolled, _ in turns(todays_calls(campaign, camp), rolls):
        if rolled and rolled.real is None:
            seeds[ids.index(call.member), str(call.die)] = rolled.seed
        elif rolled:
            real[call.die][ids.index(call.member)] = Grade(str(rolled.real))
    guide = next(iter(real["guide"].values()), None)
    return play_day(
        case, rng, RealDice(guide, tray.results("fatigue"), real["check"], real["study"], seeds), camp
    )


def _check(case: Case, occasion: Occasion) -> Check:
    if occasion.kind == "trail":
        return guide_check(case.party[0], case.scene, rules=case.rules)
    if occasion.kind == "study":
        return study_check(case.party[0], case.scene, rules=case.rules)
    return case.check()


def _leaders_check(forage: Forage, helpers: Tray) -> Check | None:
    """None until every helper's result is in."""
    if not helpers.is_complete:
        return None
    real = [Grade(str(helpers.value(slot))) for slot in helpers.filled]
    rolled = [
        roll(forage.checks[slot.member_index], helpers.throw.rng(slot.member)).grade for slot in helpers.empty
    ]
    return helped(forage, real + rolled)


def _slot(case: Case, index: int, die: Die, what: str, check: Check | None) -> Slot:
    hero = case.party[index]

    def refuse_impossible(grade: str) -> None:
        if check:
            check_grade(hero.name, Grade(grade), check)

    hint = check.roll if check else "The dice depend on the helpers' results"
    return Slot(hero.id, index, die, f"{hero.name}'s {what}", hint, refuse_impossible, _GRADES)


def _grades(tray: Tray, die: Die) -> dict[int, Grade]:
    return {index: Grade(value) for index, value in tray.results(die).items()}
