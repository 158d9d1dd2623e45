"""A Survival Test's dice, as they fell."""

from collections.abc import Sequence

from survival_core.shadowrun.dice import KARMA_COST
from survival_core.shadowrun.roll import Hand, Roll
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count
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


def in_words(roll: Roll) -> str:
    boxes = sum(roll.shares)
    harm = f"{count(boxes, 'box', 'boxes')} of Stun" if boxes else "no harm"
    words = (
        f"Exposure {roll.exposure + roll.bonus} less {count(roll.successes, 'success', 'successes')}: {harm}."
    )
    return f"Help doesn't count without a success from the leader. {words}" if roll.help_wasted else words


def _hand(name: str, hand: Hand) -> Html:
    """The count comes before the dice, where it can't be taken for one more."""
    result = count(hand.successes, "success", "successes")
    if hand.is_helping:
        result += f", adding {hand.adds}"
    parts: list[object] = [tag("strong", name), f" against {hand.target} scores {result}"]
    if not hand.throws:
        return markup.paragraph(*parts, ", on real dice.")
    for number, throw in enumerate(hand.throws):
        parts.append(" Karma re-roll: " if number else ": ")
        parts += [dice_tray.die("+".join(map(str, die)), sum(die) >= hand.target) for die in throw]
    if any((1,) in throw for throw in hand.throws[1:]):
        parts.append(" A 1 on a re-roll is out.")
    if hand.rerolls:
        parts.append(f" That costs {KARMA_COST[hand.rerolls]} Karma Pool.")
    if hand.all_ones:
        parts.append(" All ones: a mishap!")
    return markup.paragraph(*parts)
