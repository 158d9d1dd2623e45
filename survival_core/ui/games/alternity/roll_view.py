"""The "Roll it" tabs: roll the checks or enter their results, and say what came of them."""

from collections.abc import Callable, Hashable, Mapping

import streamlit as st

from survival_core.alternity import Case, Check, Grade
from survival_core.alternity.dice import situation_die, thresholds
from survival_core.alternity.roll import Roll, provided_for, roll, roll_forage
from survival_core.common.case import signed
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import boxes, dice_tray
from survival_core.ui.parts.report import View
from survival_core.ui.visit.session import Session

GRADES = {grade.label: grade for grade in Grade}


def describe(name: str, rolled: Roll, words: str = "") -> Html:
    parts: list[object] = [markup.tag("strong", name), ": "]
    if rolled.control:
        die = situation_die(rolled.step)
        parts += ["d20 ", dice_tray.die(rolled.control)]
        parts += [f" {die} ", *map(dice_tray.die, rolled.situation)] if rolled.situation else []
        total = wording.amount(rolled.total)
        parts.append(f" is {total} against {'/'.join(map(str, thresholds(rolled.score)))}. ")
    return markup.paragraph(
        *parts, markup.tag("strong", rolled.grade.label), f". {words}" + "." * bool(words)
    )


def check_view(
    session: Session, name: str, check: Check, last_resort: int, effect: Callable[[Grade], str]
) -> View:
    def draw() -> None:
        subject = (name, check.score, check.step, last_resort)
        if check.reason:
            markup.show(markup.paragraph(f"There is nothing to roll: {check.reason}."))
            return
        dice_tray.button(session, subject, lambda: {0: roll(check, session.rng, last_resort)})
        rolled = (dice_tray.last(session, subject) or {}).get(0)
        lifted = "After Last Resort. " * bool(last_resort)
        markup.show(
            *([dice_tray.outcome(describe(name, rolled, lifted + effect(rolled.grade)))] if rolled else [])
        )
        _real_dice(session, subject, {0: "Result"}, last_resort)

    return View("roll", "Roll it", draw)


def forage_view(session: Session, case: Case) -> View:
    def draw() -> None:
        forage = case.forage()
        gatherers = range(len(forage.gathered))
        dice_tray.button(session, case, lambda: roll_forage(forage, session.rng))
        parts = []
        if rolls := dice_tray.last(session, case):
            for place, rolled in rolls.items():
                helps = f"{signed(case.rules.assist[rolled.grade])} steps for the leader" * (
                    place in forage.helpers
                )
                why = forage.checks[place].reason
                parts.append(
                    describe(case.party[place].called(place), rolled, f"No check: {why}" if why else helps)
                )
            fed = provided_for(forage, (rolls[place].grade for place in gatherers))
            parts.append(
                dice_tray.outcome(markup.tag("strong", f"{fed} of {forage.size} are provided for today."))
            )
        markup.show(*parts)
        # Labels are Markdown, so they go by place on the roster and not by name.
        _real_dice(session, case, {place: f"Hero {place + 1}" for place in gatherers}, 0)

    return View("roll", "Roll it", draw)


def _real_dice(session: Session, subject: Hashable, labels: Mapping[int, str], last_resort: int) -> None:
    def entered() -> dict[int, Roll]:
        return {
            place: Roll(GRADES[st.session_state[f"real {place}"]].lifted(last_resort)) for place in labels
        }

    def draw() -> None:
        with st.form("real dice", border=False), boxes.grid(3):
            for place, label in labels.items():
                st.selectbox(label, GRADES, index=1, key=f"real {place}", filter_mode=None)
            dice_tray.submit(session, subject, entered)

    boxes.folded(session, "Enter real dice", draw)
