"""A Survival Test's dice, as they fell."""

from collections.abc import Sequence

from survival_core.shadowrun.dice import KARMA_COST
from survival_core.shadowrun.roll import Hand, Roll
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count, if_any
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
            if_any(roll.bonus, f" plus {roll.bonus} for the party"),
        ),
    ]


def in_words(roll: Roll) -> str:
    boxes = sum(roll.shares)
    harm = f"{count(boxes, 'box', 'boxes')} of Stun" if boxes else "no harm"
    words = (
        f"Exposure {roll.exposure + roll.bonus} less {count(roll.successes, 'success', 'successes')}: {harm}."
    )
    return if_any(roll.help_wasted, "Help doesn't count without a success from the leader. ") + words


def _hand(name: str, hand: Hand) -> Html:
    """The count comes before the dice, where it can't be taken for one more."""
    result = count(hand.successes, "success", "successes") + if_any(hand.is_helping, f", adding {hand.adds}")
    parts: list[object] = [tag("strong", name), f" against {hand.target} scores {result}"]
    if not hand.throws:
        return markup.paragraph(*parts, ", on real dice.")
    for number, throw in enumerate(hand.throws):
        parts.append(" Karma re-roll: " if number else ": ")
        parts += [dice_tray.die("+".join(map(str, die)), sum(die) >= hand.target) for die in throw]
    parts.append(if_any(any((1,) in throw for throw in hand.throws[1:]), " A 1 on a re-roll is out."))
    parts.append(if_any(hand.rerolls, f" That costs {KARMA_COST[hand.rerolls]} Karma Pool."))
    return markup.paragraph(*parts, if_any(hand.all_ones, " All ones: a mishap!"))
