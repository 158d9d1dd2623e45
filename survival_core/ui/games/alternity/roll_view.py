"""The Roll it views: roll the checks or enter their results, and say what came of them."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from survival_core.alternity import Case, Check, Forage, Grade
from survival_core.alternity.dice import situation_die, thresholds
from survival_core.alternity.roll import Roll, provided_for, roll, roll_forage
from survival_core.common.axes import signed
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import dice_tray
from survival_core.ui.parts.report import View
from survival_core.ui.visit.visit import Visit

GRADES = {grade.label: grade for grade in Grade}


def describe(name: str, rolled: Roll, words: str = "") -> Html:
    parts: list[object] = [markup.tag("strong", name), ": "]
    if rolled.control:
        die = situation_die(rolled.step)
        parts += ["d20 ", dice_tray.die(rolled.control)]
        parts += [f" {die} ", *map(dice_tray.die, rolled.situation)] if rolled.situation else []
        total = wording.amount(rolled.total)
        parts.append(f" is {total} against {'/'.join(map(str, thresholds(rolled.score)))}. ")
    return markup.paragraph(*parts, markup.tag("strong", rolled.grade.label), f". {words}." if words else ".")


def check_view(
    visit: Visit, name: str, check: Check, last_resort: int, effect: Callable[[Grade], str]
) -> View:
    def draw() -> None:
        if check.reason:
            markup.show(markup.paragraph(f"There is nothing to roll: {check.reason}."))
            return
        campaign = visit.scenario.alternity
        subject = (campaign.settings.check, campaign.picked, check.score, check.step, last_resort)
        dice_tray.button(subject)
        parts = []
        if throw := visit.thrown_for(subject):
            rolled = (
                Roll(Grade(str(throw.entered[0])).lifted(last_resort))
                if throw.entered
                else roll(check, throw.rng(), last_resort)
            )
            words = wording.if_any(last_resort, "After Last Resort. ") + effect(rolled.grade)
            parts.append(dice_tray.outcome(describe(name, rolled, words)))
        markup.show(*parts)
        _real_dice(subject, [name])

    return View("roll", "Roll it", draw)


def forage_view(visit: Visit, case: Case) -> View:
    def draw() -> None:
        forage = case.forage()
        if not forage.rollers:
            markup.show(markup.paragraph(f"There is nothing to roll: {forage.checks[0].reason}."))
            return
        subject = (
            "forage",
            [(check.score, check.step) for check in forage.checks],
            forage.helpers,
            forage.rollers,
        )
        dice_tray.button(subject)
        parts = []
        if throw := visit.thrown_for(subject):
            entered = dict(zip(forage.rollers, map(Grade, map(str, throw.entered)), strict=False))
            parts = _outcome(case, forage, roll_forage(forage, throw.rng(), entered))
        markup.show(*parts)
        roles = dict.fromkeys(forage.helpers, ", helping") | ({0: ", after help"} if forage.helpers else {})
        _real_dice(
            subject, [case.party[place].called(place) + roles.get(place, "") for place in forage.rollers]
        )

    return View("roll", "Roll it", draw)


def _outcome(case: Case, forage: Forage, rolls: Mapping[int, Roll]) -> list[Html]:
    parts = []
    for place, rolled in rolls.items():
        words = ""
        if why := forage.checks[place].reason:
            words = f"No check: {why}"
        elif place in forage.helpers:
            words = f"{signed(case.rules.assist[rolled.grade])} steps for the leader"
        parts.append(describe(case.party[place].called(place), rolled, words))
    fed = provided_for(forage, rolls)
    return [
        *parts,
        dice_tray.outcome(markup.tag("strong", f"{fed} of {forage.size} are provided for today.")),
    ]


def _real_dice(subject: object, names: Sequence[str]) -> None:
    def inputs() -> None:
        for place, name in enumerate(names):
            dice_tray.named_choice(name, list(GRADES), key=f"real {place}", index=1)

    def take_up(visit: Visit) -> None:
        visit.roll(subject, *(GRADES[st.session_state[f"real {place}"]].value for place in range(len(names))))

    dice_tray.real_dice(inputs, take_up)
