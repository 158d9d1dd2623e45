"""The Roll it views: roll the checks or enter their results, and say what came of them."""

from collections.abc import Callable, Mapping
from functools import partial

from survival_core.alternity import Case, Check, Forage, Grade
from survival_core.alternity.checks import MAX_LAST_RESORT
from survival_core.alternity.dice import situation_die, thresholds
from survival_core.alternity.roll import Roll, provided_for
from survival_core.common.axes import signed
from survival_core.scenario.edits import dice as edits
from survival_core.scenario.games import AlternityCampaign
from survival_core.scenario.throws import Occasion
from survival_core.scenario.trays import Tray
from survival_core.scenario.trays import alternity as trays
from survival_core.ui.inputs.controls import button
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import dice_tray
from survival_core.ui.parts.blocks import Blocks, Text, row
from survival_core.ui.parts.report import View


def describe(name: str, rolled: Roll, words: str = "") -> Html:
    parts: list[object] = [markup.tag("strong", name), ": "]
    if rolled.control:
        die = situation_die(rolled.step)
        parts += ["d20 ", dice_tray.die(rolled.control)]
        parts += [f" {die} ", *map(dice_tray.die, rolled.situation)] if rolled.situation else []
        total = wording.amount(rolled.total)
        parts.append(f" is {total} against {'/'.join(map(str, thresholds(rolled.score)))}. ")
    real = ", on real dice" if rolled.is_real else ""
    return markup.paragraph(
        *parts, markup.tag("strong", rolled.grade.label), real, f". {words}." if words else "."
    )


def check_view(
    campaign: AlternityCampaign, occasion: Occasion, check: Check, effect: Callable[[Grade], str]
) -> View:
    return View("roll", "Roll it", partial(_one_check, campaign, occasion, check, effect))


def forage_view(campaign: AlternityCampaign) -> View:
    return View("roll", "Roll it", partial(_foraging, campaign))


def _one_check(
    campaign: AlternityCampaign, occasion: Occasion, check: Check, effect: Callable[[Grade], str]
) -> Blocks:
    if check.reason:
        return [Text(markup.paragraph(f"There is nothing to roll: {check.reason}."))]
    tray, name = trays.for_check(campaign, occasion), campaign.tested_on(occasion).party[0].name
    rolled = dice_tray.read(tray, lambda: trays.outcome(campaign, occasion))
    parts = [dice_tray.outcome(describe(name, rolled, effect(rolled.grade)))] if rolled else []
    return _with_controls(campaign, tray, parts, rolled)


def _foraging(campaign: AlternityCampaign) -> Blocks:
    case = campaign.group()
    forage = case.forage()
    if not forage.rollers:
        return [Text(markup.paragraph(f"There is nothing to roll: {forage.checks[0].reason}."))]
    tray = trays.for_foraging(campaign)
    if rolls := dice_tray.read(tray, lambda: trays.foraging_outcome(campaign)):
        return _with_controls(
            campaign, tray, _outcome(case, forage, rolls), None if case.party[1:] else rolls[0]
        )
    return _with_controls(campaign, tray, _leaders_dice(case, forage, tray), None)


def _with_controls(
    campaign: AlternityCampaign, tray: Tray, outcome: list[Html], lone_roll: Roll | None
) -> Blocks:
    """`lone_roll` is one that Last Resort could lift."""
    occasion, buttons = tray.throw.occasion, [dice_tray.roll_button(tray), *dice_tray.clear_button(tray)]
    points = trays.last_resort(campaign, occasion) if lone_roll else 0
    if lone_roll and lone_roll.grade < Grade.AMAZING and points < MAX_LAST_RESORT:
        label, hero = "Spend Last Resort", campaign.tested_on(occasion).party[0]
        spend = edits.spend(occasion, hero.id, points + 1, label)
        buttons.append(button(label, spend, once=True, help="A point lifts the result one grade"))
    spent = [markup.aside(f"That is after {wording.count(points, 'Last Resort point')}.")] if points else []
    yield row(*buttons)
    yield Text(*outcome, *spent, *dice_tray.entered(tray, not tray.is_complete))
    yield dice_tray.fields(tray)


def _leaders_dice(case: Case, forage: Forage, tray: Tray) -> list[Html]:
    """Once only the leader is left to roll, the helpers have settled the dice."""
    if not forage.helpers or [slot.member_index for slot in tray.empty] != [0]:
        return []
    words = f"With that help, {case.party[0].name} rolls {tray.empty[0].hint}."
    return [dice_tray.outcome(markup.paragraph(markup.tag("strong", words)))]


def _outcome(case: Case, forage: Forage, rolls: Mapping[int, Roll]) -> list[Html]:
    parts = []
    for index, rolled in rolls.items():
        words = ""
        if why := forage.checks[index].reason:
            words = f"No check: {why}"
        elif index in forage.helpers:
            words = f"{signed(case.rules.assist[rolled.grade])} steps for the leader"
        parts.append(describe(case.party[index].called(index), rolled, words))
    fed = provided_for(forage, rolls)
    return [
        *parts,
        dice_tray.outcome(markup.tag("strong", f"{fed} of {forage.size} are fed and sheltered today.")),
    ]
