"""The Roll it view: roll or enter the day's test, then mark its Stun on the roster."""

from functools import partial

from survival_core.scenario.edits import dice as edits
from survival_core.scenario.edits import stun
from survival_core.scenario.games import ShadowrunCampaign
from survival_core.scenario.throws import Occasion
from survival_core.scenario.trays import shadowrun as trays
from survival_core.shadowrun import Case
from survival_core.shadowrun.dice import KARMA_COST
from survival_core.shadowrun.roll import Roll, next_morning
from survival_core.ui.games.shadowrun import day, dice
from survival_core.ui.inputs.controls import Button, button
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import dice_tray
from survival_core.ui.parts.blocks import Blocks, Text, row
from survival_core.ui.parts.report import View


def view(campaign: ShadowrunCampaign, occasion: Occasion) -> View:
    return View("roll", "Roll it", partial(_blocks, campaign, occasion))


def _blocks(campaign: ShadowrunCampaign, occasion: Occasion) -> Blocks:
    case, tray = campaign.tested_on(occasion), trays.for_test(campaign, occasion)
    if not tray.slots:
        yield Text(markup.paragraph("There is nothing to roll: the dead make no test."))
        return
    outcome = dice_tray.read(tray, lambda: trays.outcome(campaign, occasion))
    yield row(
        dice_tray.roll_button(tray, is_main=not outcome),
        Button(
            "Apply the Stun",
            dice_tray.using_the_dice(lambda visit: visit.edit(stun.apply(occasion))),
            disabled=not (outcome or tray.filled),
            style="primary" if outcome else "secondary",
        ),
        button(
            "Rest",
            stun.rest(occasion),
            disabled=not any(runner.stun and not runner.dead for runner in case.party),
            help="Clears all Stun, as a night in a safe place does",
        ),
    )
    yield Text(*(_outcome(case, outcome) if outcome else []), *dice_tray.entered(tray, not outcome))
    yield row(*(_karma_button(occasion, case, outcome) if outcome else []), *dice_tray.clear_button(tray))
    yield dice_tray.fields(tray)
    yield Text(*(_if_applied(case, outcome) if outcome else []), markup.aside(day.house_dice(case.test())))


def _karma_button(occasion: Occasion, case: Case, outcome: Roll) -> Blocks:
    hand = next((hand for hand in outcome.hands if not hand.is_helping), None)
    if hand and hand.dice_to_reroll and (rerolls := hand.rerolls + 1) < len(KARMA_COST):
        yield button(
            "Re-roll with Karma",
            edits.spend(occasion, case.party[case.leader].id, rerolls, "Re-roll with Karma"),
            once=True,
            help=f"The leader's failed dice, for {KARMA_COST[rerolls]} Karma Pool in all",
        )


def _outcome(case: Case, outcome: Roll) -> list[Html]:
    names = [runner.name for runner in case.party]
    taken = {index: outcome.shares[index] for index in case.test().indexes}
    words = f"{dice.against_exposure(outcome)} {dice.who_takes(taken, names)}"
    if case.rules.healing:
        words += f" The night then heals {case.rules.healing}."
    shown = dice.shown(names, outcome)
    return [*shown, dice_tray.outcome(markup.paragraph(markup.tag("strong", words)))]


def _if_applied(case: Case, outcome: Roll) -> list[Html]:
    after = next_morning(case.party, outcome, case.rules)
    rows = []
    for now, then in zip(case.party, after, strict=True):
        boxes = [(now.stun, then.stun), (now.physical_boxes, then.physical_boxes)]
        state = then.condition or "standing"
        rows.append((now.name, *(f"{a} → {b}" if a != b else a for a, b in boxes), state))
    return [markup.heading("If you apply it"), markup.table(["Runner", "Stun", "Physical", "State"], rows)]
