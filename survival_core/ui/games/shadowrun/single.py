"""One runner's Survival Test."""

from functools import partial

from survival_core.scenario.throws import Occasion
from survival_core.shadowrun import Case
from survival_core.shadowrun.dice import KARMA_COST
from survival_core.ui.games.shadowrun import day, roll_view
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.wording import percent
from survival_core.ui.parts import heatmaps, planner
from survival_core.ui.parts.blocks import Blocks, Text
from survival_core.ui.parts.report import Answer, Lead, Report, View, chance_that
from survival_core.ui.visit.visit import Visit


def report(visit: Visit, case: Case) -> Report:
    views = [
        View("odds", "Odds", partial(_odds, case)),
        heatmaps.terrain_view(visit.scenario, case),
        planner.view(visit, case),
        roll_view.view(visit.scenario.shadowrun, Occasion("single", case.party[0].id)),
    ]
    return Report(partial(_answer, case), views, case.readings(), partial(day.picture, case))


def _answer(case: Case) -> Answer:
    name, test = case.party[0].name, case.test()
    if test.leader.dead:
        return Answer(Lead("No test", f"because {name} is dead"), f"{name} is dead, and makes no test.")
    no_harm, success = percent(test.stun[0]), percent(test.successes.at_least(1))
    mean = wording.amount(test.stun.mean)
    roll = f"rolls {day.dice(test)}" if test.target else f"{day.why_no_roll(test)} and rolls nothing"
    if test.target and (rerolls := case.karma_rerolls):
        roll += f" with {wording.count(rerolls, 'Karma re-roll')}"
    sentence = (
        f"{name} {roll} ({day.scene(test)}): {no_harm} to escape harm, {success} for at least one success, "
        f"and {mean} Stun on average from {test.exposure} exposure."
    )
    return Answer(chance_that(test.stun[0], f"{name} ends the day unharmed"), sentence, day.note(case, test))


def _odds(case: Case) -> Blocks:
    test = case.test()
    if test.leader.dead:
        return
    yield from day.stun_chart(test)
    notes = [
        f"The chance of rolling all ones is {percent(test.all_ones)}. "
        "That is a mishap for the GM to describe."
    ]
    if case.karma_rerolls:
        notes.append(f"Taking every re-roll costs {KARMA_COST[case.karma_rerolls]} Karma Pool.")
    successes = [*day.successes(test.successes), markup.aside(" ".join(notes))]
    yield Text(markup.side_by_side(day.working(test), successes))
