"""A Survival Test's dice, as they fell."""

from collections.abc import Mapping, Sequence

from survival_core.shadowrun.dice import KARMA_COST
from survival_core.shadowrun.roll import Hand, Roll
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count, listed
from survival_core.ui.parts import dice_tray


def shown(names: Sequence[str], roll: Roll) -> list[Html]:
    """`names` starts at the test's first member."""
    exposure = map(dice_tray.die, roll.exposure_dice or [roll.exposure])
    return [
        *(_hand(names[hand.member], hand) for hand in roll.hands),
        markup.paragraph(
            tag("strong", "Exposure"),
            ": ",
            *exposure,
            f" plus {roll.bonus} for the party" if roll.bonus else "",
        ),
    ]


def against_exposure(roll: Roll) -> str:
    successes = count(roll.successes, "success", "successes") if roll.successes else "No successes"
    wasted = " Help doesn't count, because the leader had no success." if roll.help_wasted else ""
    is_shared = roll.successes and roll.shares[1:] and any(roll.shares)
    left = f" That leaves {sum(roll.shares)} Stun to share." if is_shared else ""
    return f"{successes} against exposure {roll.exposure + roll.bonus}.{wasted}{left}"


def who_takes(taken: Mapping[int, int], names: Sequence[str]) -> str:
    """`taken` is the Stun of each member who was in a test, by index."""
    if not any(taken.values()):
        return "Nobody is harmed."
    by_boxes: dict[int, list[str]] = {}
    for index, boxes in sorted(taken.items(), key=lambda each: -each[1]):
        by_boxes.setdefault(boxes, []).append(names[index])
    (most, worst_hit), *others = by_boxes.items()
    if not others and worst_hit[2:]:
        return f"Everyone takes {most} Stun."
    parts = [f"{listed(worst_hit)} {'take' if worst_hit[1:] else 'takes'} {most} Stun"]
    for boxes, who in others:
        if boxes:
            are_the_rest = who[1:] and boxes == min(by_boxes)
            parts.append(
                f"{'the others' if are_the_rest else listed(who)} {boxes}{' each' if who[1:] else ''}"
            )
    return f"{', '.join(parts[:-1])}, and {parts[-1]}." if parts[1:] else f"{parts[0]}."


def _hand(name: str, hand: Hand) -> Html:
    """The count comes before the dice, where it can't be taken for one more."""
    result = count(hand.successes, "success", "successes")
    if hand.is_helping:
        result += f", adding {hand.adds}"
    parts: list[object] = [tag("strong", name), f" against {hand.target} scores {result}"]
    if not hand.throws:
        return markup.paragraph(*parts, ", on real dice.")
    return markup.paragraph(*parts, ": ", *faces(hand))


def faces(hand: Hand) -> list[object]:
    parts: list[object] = []
    for number, throw in enumerate(hand.throws):
        parts += [" Karma re-roll: "] if number else []
        parts += [dice_tray.die("+".join(map(str, die)), sum(die) >= hand.target) for die in throw]
    if any((1,) in throw for throw in hand.throws[1:]):
        parts.append(" A re-rolled 1 can't be rolled again.")
    if hand.rerolls:
        parts.append(f" That costs {KARMA_COST[hand.rerolls]} Karma Pool.")
    if hand.all_ones:
        parts.append(" All ones: a mishap!")
    return parts
