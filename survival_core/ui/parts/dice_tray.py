"""What the views that roll dice share: the buttons, the fields for real dice, and the dice as they fell."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from survival_core.common.model import InputError
from survival_core.scenario.edits import dice
from survival_core.scenario.throws import SEED_BITS
from survival_core.scenario.trays import Slot, Tray
from survival_core.ui.inputs.controls import Button, button
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count
from survival_core.ui.parts.blocks import Blocks, Fold, Group, form, with_name
from survival_core.ui.visit.visit import Action, Visit

T = TypeVar("T")

BLANK = "App rolls it"
_FIELD = "real"


def roll_button(
    tray: Tray, label: str = "Roll the dice", is_main: bool = True, disabled: bool = False
) -> Button:
    return Button(
        label,
        using_the_dice(lambda visit: visit.edit(dice.roll(tray.throw.occasion, new_seed()))),
        style="primary" if is_main else "secondary",
        disabled=disabled or not tray.empty,
    )


def using_the_dice(action: Action) -> Action:
    """A hurried tap can follow a die that was refused. It must not go ahead with another in its place."""

    def guarded(visit: Visit) -> None:
        if visit.refusal and visit.refusal.control.startswith(f"{_FIELD}-"):
            raise InputError(f"{visit.refusal.message} Nothing was rolled or applied.")
        action(visit)

    return guarded


def clear_button(tray: Tray) -> Blocks:
    """If there are any dice to clear."""
    if tray.throw.real or tray.throw.is_rolled:
        yield button("Clear the dice", dice.clear(tray.throw.occasion))


def read(tray: Tray, result: Callable[[], T]) -> T | None:
    """What the dice come to, once they are all in. None too if a change has made one impossible."""
    try:
        return result() if tray.is_complete else None
    except InputError:
        return None


def entered(tray: Tray, listed: bool = True) -> Sequence[Html]:
    """What is wrong with any real dice. They are `listed` too, since their fields may be folded away."""
    filled = [f"{slot.label}: {_in_words(tray, slot)}" for slot in tray.filled]
    found = [markup.aside(f"Real dice entered. {'; '.join(filled)}.")] if filled and listed else []
    if unused := len(tray.throw.real) - len(filled):
        found.append(
            markup.aside(
                f"{count(unused, 'result')} that you entered won't count, because nobody makes that roll now."
            )
        )
    for slot in tray.filled:
        try:
            slot.check(tray.value(slot))
        except InputError as error:
            found.append(markup.notice("error", f"{error} Correct the real dice."))
    return found


def form_for(tray: Tray) -> Group:
    return form((_field(tray, slot) for slot in tray.slots), 3)


def fields(tray: Tray) -> Fold:
    return Fold("Enter real dice", [form_for(tray)])


def _field(tray: Tray, slot: Slot) -> Group:
    occasion = tray.throw.occasion
    item = Input(
        f"{_FIELD}-{occasion.kind}-{slot.die}" + ("" if occasion.member else f"-{slot.member}"),
        slot.label,
        tray.value(slot),
        partial(dice.enter, occasion, slot, new_seed()),
        options=None if slot.options is None else {None: BLANK, **slot.options},
        placeholder=BLANK,
        member=occasion.member,
    )
    return with_name(item, slot.hint)


def _in_words(tray: Tray, slot: Slot) -> object:
    value = tray.value(slot)
    return slot.options[value] if slot.options else value


def new_seed() -> int:
    return secrets.randbits(SEED_BITS)


def die(face: object, hit: bool = False) -> Html:
    return tag("span", face, " ✓", class_="die hit") if hit else tag("span", face, class_="die")


def outcome(*parts: object) -> Html:
    return tag("div", *parts, id="outcome")
