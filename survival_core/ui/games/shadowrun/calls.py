"""What a Shadowrun player is told at a live table."""

from survival_core.scenario.calls import PlayerRoll, PoolCall
from survival_core.shadowrun import Case
from survival_core.shadowrun.play import reaches_a_haven, todays_scenes
from survival_core.ui.games.shadowrun import dice
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import count
from survival_core.ui.parts import dice_tray
from survival_core.ui.parts.party import Dice
from survival_core.ui.parts.players import CallWords


def _ask(call: PoolCall) -> tuple[str, str]:
    pool, (again_from, counts_as) = call.pool, call.pool.open_dice
    faces = " or ".join(map(str, range(again_from, 7)))
    hints = [f"Each die that reaches {pool.target} is a success."]
    if (again_from, counts_as) != (6, 6):
        hints.append(f"A {faces} counts as {counts_as}. Roll it again, and add it on.")
    elif pool.target > 6:
        hints.append("Roll any 6 again, and add it on.")
    if pool.rerolls:
        hints.append(f"Karma gives the failed dice up to {count(pool.rerolls, 're-roll')}.")
    if call.is_helping:
        hints.append("Half of your successes go to help the leader.")
    return f"Roll {count(pool.dice, 'die', 'dice')} against {pool.target}", " ".join(hints)


def _faces(call: PoolCall, rolled: PlayerRoll | None) -> list[Html]:
    if not rolled:
        return [dice_tray.die("?")] * call.pool.dice
    return [markup.join(dice.faces(call.hand(rolled.seed)))]


def _why_no_roll(case: Case, index: int, camp: bool) -> str:
    runner = case.party[index]
    if runner.condition:
        return f"{runner.name} {'is dead' if runner.dead else 'has collapsed'}."
    if reaches_a_haven(case) and not camp:
        return "The party rests in a haven."
    if len(todays_scenes(case)) > 1:
        return "The GM has yet to draw the weather."
    if case.together and index != case.leader:
        return (
            "The leader can't roll here." if runner.skill else "It takes Survival skill to help the leader."
        )
    return "It is too hard here to roll Willpower in place of Survival."


def _weather(case: Case) -> str:
    (scene, _), *others = todays_scenes(case)
    return "" if others else f"The weather is {scene.weather}."


WORDS = CallWords(
    ask=_ask,
    in_a_row=lambda call: Dice(f"{call.pool.dice}d6", str(call.pool.target), die=call.die),
    faces=_faces,
    result=lambda successes: count(int(successes), "success", "successes"),
    why_no_roll=_why_no_roll,
    weather=_weather,
)
