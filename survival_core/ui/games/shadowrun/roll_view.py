"""The Roll it view: roll or enter the day's test, then mark its Stun on the roster."""

from collections.abc import Sequence

import numpy as np
import streamlit as st

from survival_core.scenario.edits import stun
from survival_core.shadowrun import Case, SurvivalTest
from survival_core.shadowrun.roll import Roll, next_morning, roll
from survival_core.ui.games.shadowrun import day, dice
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import whole
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import dice_tray
from survival_core.ui.parts.report import View
from survival_core.ui.visit import session
from survival_core.ui.visit.visit import Throw, Visit


def view(visit: Visit, case: Case, places: Sequence[int]) -> View:
    """`places` says where on the roster the case's party is."""
    return View("roll", "Roll it", lambda: _draw(visit, case, places))


def _draw(visit: Visit, case: Case, places: Sequence[int]) -> None:
    test = case.test()
    subject = (list(places), test.pool, test.exposure, [(each.body, each.can_help) for each in case.party])
    throw = visit.thrown_for(subject)
    outcome = _read(test, throw) if throw else None

    def apply(visit: Visit) -> None:
        if throw and outcome:
            visit.use(throw, stun.apply(places, outcome))

    with widgets.row():
        dice_tray.button(subject, primary=not outcome)
        widgets.action_button(
            "Apply the Stun", apply, disabled=not outcome, type="primary" if outcome else "secondary"
        )
        widgets.button(
            "Rest",
            stun.rest(places),
            disabled=not any(runner.stun for runner in case.party),
            help="Clear the Stun, as proper rest out of the wild does",
        )
    markup.show(
        *(_outcome(case, outcome) if outcome else []),
        _tracks(case, places, outcome),
        markup.aside(day.house_dice(test)),
    )
    _real_dice(test, subject)


def _read(test: SurvivalTest, throw: Throw) -> Roll:
    return roll(test, throw.rng(), *map(int, throw.entered))


def _real_dice(test: SurvivalTest, subject: object) -> None:
    exposure_dice = test.exposure._replace(bonus=0)
    keys = "real successes", f"real exposure {exposure_dice}"

    def inputs() -> None:
        widgets.number(
            "Successes", 0, key=keys[0], on_change=session.stay, help="In all, with what any helpers add."
        )
        widgets.number(
            f"Exposure, {exposure_dice}",
            exposure_dice.dice,
            key=keys[1],
            on_change=session.stay,
            help="Just the dice. The app adds the rest.",
        )

    def take_up(visit: Visit) -> None:
        successes, exposure = (whole(st.session_state[key]) for key in keys)
        roll(test, np.random.default_rng(), successes, exposure)  # It refuses what can't have been rolled.
        visit.roll(subject, successes, exposure)

    dice_tray.real_dice(inputs, take_up)


def _outcome(case: Case, outcome: Roll) -> list[Html]:
    words = dice.in_words(outcome)
    if case.rules.healing:
        words += f" The night then heals {case.rules.healing}."
    shown = dice.shown([runner.name for runner in case.party], outcome)
    return [*shown, dice_tray.outcome(markup.paragraph(markup.tag("strong", words)))]


def _tracks(case: Case, places: Sequence[int], outcome: Roll | None) -> Html:
    after = next_morning(case.party, outcome, case.rules) if outcome else case.party
    rows = []
    for place, now, then in zip(places, case.party, after, strict=True):
        boxes = [(now.stun, then.stun), (now.physical + now.overflow, then.physical + then.overflow)]
        state = then.condition or "standing"
        rows.append((now.called(place), *(f"{a} → {b}" if a != b else a for a, b in boxes), state))
    return markup.table(["Runner", "Stun", "Physical", "State"], rows)
