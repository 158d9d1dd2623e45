"""What an Alternity player is told at a live table."""

from survival_core.alternity import Case, Grade
from survival_core.alternity.checks import check
from survival_core.alternity.dice import situation_die, thresholds
from survival_core.scenario.calls import CheckCall, PlayerRoll
from survival_core.ui.games.alternity import rows
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import amount
from survival_core.ui.parts import dice_tray
from survival_core.ui.parts.players import CallWords

_PURPOSES = {"guide": "Trail", "study": "Study", "check": "Survival"}
_AIMS = {"guide": "to find the trail", "study": "to study this land", "check": "to find food"}


def _ask(call: CheckCall) -> tuple[str, str]:
    ordinary, good, amazing = thresholds(call.score)
    return (
        f"Roll {call.check.dice_rolled} {_AIMS[call.die]}",
        f"Low is good. {ordinary} or less is Ordinary, {good} or less is Good, "
        f"and {amazing} or less is Amazing.",
    )


def _faces(call: CheckCall, rolled: PlayerRoll | None) -> list[Html]:
    second = situation_die(call.step)
    sign = " + " if second.sign > 0 else " − "
    if not rolled:
        return [dice_tray.die("?"), *[markup.join([sign, dice_tray.die("?")])] * second.dice]
    roll = call.roll(rolled.seed)
    others = [markup.join([sign, dice_tray.die(face)]) for face in roll.situation]
    return [dice_tray.die(roll.control), *others, markup.join([f" = {amount(roll.total)}" if others else ""])]


def _why_no_roll(case: Case, index: int, camp: bool) -> str:
    if reason := check(case.party[index], case.legs[0].scene, rules=case.rules).reason:
        return f"{reason[0].upper()}{reason[1:]}."
    return "After your Amazing result, you keep finding food here."


def _world(case: Case) -> str:
    world = case.legs[0].scene.world
    return "" if world == "familiar" else f"This is an {world} world."


WORDS = CallWords(
    ask=_ask,
    in_a_row=lambda call: rows.dice(call.check, _PURPOSES[call.die], call.die)[0],
    faces=_faces,
    result=lambda grade: Grade(str(grade)).label,
    why_no_roll=_why_no_roll,
    weather=_world,
)
