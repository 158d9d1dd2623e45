"""The Roll it view: roll or enter the day's test, then mark its Stun on the roster."""

from collections.abc import Sequence

import streamlit as st

from survival_core.scenario.edits import stun
from survival_core.shadowrun import Case, SurvivalTest
from survival_core.shadowrun.roll import Hand, Roll, check_real_dice, next_morning, roll, settle
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import whole
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import dice_tray
from survival_core.ui.parts.report import View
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
    markup.show(*(_outcome(case, places, outcome) if outcome else []), _tracks(case, places, outcome))
    _real_dice(test, subject)


def _read(test: SurvivalTest, throw: Throw) -> Roll:
    if not throw.entered:
        return roll(test, throw.rng())
    successes, exposure = map(int, throw.entered)
    return settle(test, successes, exposure, throw.rng())


def _real_dice(test: SurvivalTest, subject: object) -> None:
    dice = test.exposure._replace(bonus=0)
    keys = "real successes", f"real exposure {dice}"

    def inputs() -> None:
        widgets.number("Successes", 0, key=keys[0], help="In all, with what any helpers add.")
        widgets.number(
            f"Exposure, {dice}", dice.dice, key=keys[1], help="Just the dice. The app adds the rest."
        )

    def take_up(visit: Visit) -> None:
        successes, exposure = (whole(st.session_state[key]) for key in keys)
        check_real_dice(test, successes, exposure)
        visit.roll(subject, successes, exposure)

    dice_tray.real_dice(inputs, take_up)


def _hand(name: str, hand: Hand) -> Html:
    parts: list[object] = [markup.tag("strong", name), f" against {hand.target}: "]
    for number, throw in enumerate(hand.throws):
        parts += [" Karma re-roll: " if number else ""]
        parts += [dice_tray.die("+".join(map(str, die)), sum(die) >= hand.target) for die in throw]
    parts.append(f" {wording.count(hand.successes, 'success', 'successes')}")
    parts.append(f", adding {hand.adds}." if hand.member else ".")
    return markup.paragraph(*parts, wording.if_any(hand.all_ones, " All ones: a mishap!"))


def _outcome(case: Case, places: Sequence[int], outcome: Roll) -> list[Html]:
    parts = [_hand(case.party[hand.member].called(places[hand.member]), hand) for hand in outcome.hands]
    bonus, boxes = case.test().exposure.bonus, sum(outcome.shares)
    dice = map(dice_tray.die, outcome.exposure_dice or [outcome.exposure])
    parts.append(
        markup.paragraph(
            markup.tag("strong", "Exposure"), ": ", *dice, wording.if_any(bonus, f" + {bonus} for the party")
        )
    )
    successes = wording.count(outcome.successes, "success", "successes")
    harm = f"{wording.count(boxes, 'box', 'boxes')} of Stun" if boxes else "no harm"
    words = f"Exposure {outcome.exposure + bonus} less {successes}: {harm}."
    if outcome.help_wasted:
        words = f"Help doesn't count without a success from the leader. {words}"
    if case.rules.healing:
        words += f" The night then heals {case.rules.healing}."
    return [*parts, dice_tray.outcome(markup.paragraph(markup.tag("strong", words)))]


def _tracks(case: Case, places: Sequence[int], outcome: Roll | None) -> Html:
    after = next_morning(case.party, outcome, case.rules) if outcome else case.party
    rows = []
    for place, now, then in zip(places, case.party, after, strict=True):
        boxes = [(now.stun, then.stun), (now.physical + now.overflow, then.physical + then.overflow)]
        state = then.condition or "standing"
        rows.append((now.called(place), *(f"{a} → {b}" if a != b else a for a, b in boxes), state))
    return markup.table(["Runner", "Stun", "Physical", "State"], rows)
