"""The "Roll it" tab: roll or enter the day's test, then mark its Stun on the roster."""

from collections.abc import Sequence

import streamlit as st

from survival_core.shadowrun import Case, Runner
from survival_core.shadowrun.roll import Hand, Roll, next_morning, roll, settle
from survival_core.ui.inputs import widgets
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import boxes, dice_tray
from survival_core.ui.parts.report import View
from survival_core.ui.visit.session import Session

TRACKS = ("stun", "physical", "overflow")


def view(session: Session, case: Case, places: Sequence[int]) -> View:
    """`places` says where on the roster the case's party is."""
    return View("roll", "Roll it", lambda: _draw(session, case, places))


def _draw(session: Session, case: Case, places: Sequence[int]) -> None:
    def mark(party: Sequence[Runner], undo: str) -> None:
        changes = {
            session.at("case", "party", place, track): getattr(runner, track)
            for place, runner in zip(places, party, strict=True)
            for track in TRACKS
        }
        session.edit(changes, undo)

    def apply() -> None:
        if outcome := dice_tray.take(session, case):
            mark(next_morning(case.party, outcome, case.rules), "Undo the roll")

    test, outcome = case.test(), dice_tray.last(session, case)
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        dice_tray.button(session, case, lambda: roll(test, session.rng), primary=not outcome)
        st.button(
            "Apply the Stun",
            key="apply",
            on_click=apply,
            disabled=not outcome,
            type="primary" if outcome else "secondary",
        )
        st.button(
            "Rest",
            on_click=lambda: mark(case.with_everyone(stun=0).party, "Undo the rest"),
            disabled=not any(runner.stun for runner in case.party),
            help="Clear the Stun, as proper rest out of the wild does",
        )
        widgets.undo_button(session, "undo roll")
    markup.show(*(_outcome(case, places, outcome) if outcome else []), _tracks(case, places, outcome))
    boxes.folded(session, "Enter real dice", lambda: _real_dice(session, case))


def _real_dice(session: Session, case: Case) -> None:
    test = case.test()
    with st.form("real dice", border=False), boxes.grid(3):
        st.number_input("Successes", 0, key="real successes", help="In all, with what any helpers add.")
        dice = test.exposure._replace(bonus=0)
        st.number_input(
            f"Exposure, {dice}",
            value=dice.dice,
            key="real exposure",
            help="Just the dice. The app adds the rest.",
        )
        dice_tray.submit(
            session,
            case,
            lambda: settle(
                test, st.session_state["real successes"], st.session_state["real exposure"], session.rng
            ),
        )


def _hand(name: str, hand: Hand) -> Html:
    parts: list[object] = [markup.tag("strong", name), f" against {hand.target}: "]
    for number, throw in enumerate(hand.throws):
        parts += [" Karma re-roll: " if number else ""]
        parts += [dice_tray.die("+".join(map(str, die)), sum(die) >= hand.target) for die in throw]
    parts.append(f" {wording.count(hand.successes, 'success', 'successes')}")
    parts.append(f", adding {hand.successes // 2}." if hand.member else ".")
    return markup.paragraph(*parts, " All ones: a mishap!" * hand.all_ones)


def _outcome(case: Case, places: Sequence[int], outcome: Roll) -> list[Html]:
    parts = [_hand(case.party[hand.member].called(places[hand.member]), hand) for hand in outcome.hands]
    bonus, stun = case.test().exposure.bonus, sum(outcome.shares)
    dice = map(dice_tray.die, outcome.exposure_dice or [outcome.exposure])
    parts.append(
        markup.paragraph(
            markup.tag("strong", "Exposure"), ": ", *dice, f" + {bonus} for the party" * bool(bonus)
        )
    )
    successes = wording.count(outcome.successes, "success", "successes")
    wasted = not outcome.successes and any(hand.successes > 1 for hand in outcome.hands)
    words = (
        "Help doesn't count without a success from the leader. " * wasted
        + f"Exposure {outcome.exposure + bonus} less {successes}: "
        + (f"{wording.count(stun, 'box', 'boxes')} of Stun." if stun else "no harm.")
        + f" The night then heals {case.rules.healing}." * bool(case.rules.healing)
    )
    return [*parts, dice_tray.outcome(markup.paragraph(markup.tag("strong", words)))]


def _tracks(case: Case, places: Sequence[int], outcome: Roll | None) -> Html:
    after = next_morning(case.party, outcome, case.rules) if outcome else case.party
    rows = []
    for place, now, then in zip(places, case.party, after, strict=True):
        boxes = [(now.stun, then.stun), (now.physical + now.overflow, then.physical + then.overflow)]
        state = "dead" if then.dead else "collapsed" if then.collapsed else "standing"
        rows.append((now.called(place), *(f"{a} → {b}" if a != b else a for a, b in boxes), state))
    return markup.table(["Runner", "Stun", "Physical", "State"], rows)
