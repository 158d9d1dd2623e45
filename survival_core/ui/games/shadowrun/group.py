"""A party's Group Test, beside the other ways to take it."""

from functools import partial

from survival_core.common.axes import signed
from survival_core.common.distribution import all_of
from survival_core.scenario.throws import GROUP_TEST
from survival_core.shadowrun import Case, SurvivalTest, best_leader
from survival_core.ui.games.shadowrun import day, roll_view
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import amount, percent
from survival_core.ui.parts import heatmaps, planner
from survival_core.ui.parts.blocks import Blocks, Text
from survival_core.ui.parts.report import Answer, Lead, Report, View, chance_that
from survival_core.ui.visit.visit import Visit


def report(visit: Visit, case: Case) -> Report:
    views = [
        View("odds", "Odds", partial(_odds, case)),
        heatmaps.terrain_view(visit.scenario, case),
        planner.view(visit, case),
        roll_view.view(visit.scenario.shadowrun, GROUP_TEST),
    ]
    return Report(partial(_answer, case), views, case.readings(), partial(day.picture, case))


def _answer(case: Case) -> Answer:
    test = case.test()
    if test.leader.dead:
        return Answer(
            Lead("No test", "because nobody is alive"), "Nobody in the party is alive, so there is no test."
        )
    leader, size = test.leader.name, len(test.indexes)
    no_harm, mean = percent(test.stun[0]), amount(test.stun.mean)
    leads = f"leads a party of {size}" if size > 1 else "is alone"
    roll = f"and rolls {day.dice(test)}" if test.target else f"but {day.why_no_roll(test)}"
    if test.target and test.pool.rerolls:
        roll += f" with {wording.count(test.pool.rerolls, 'Karma re-roll')}"
    help_ = f", with {wording.count(len(test.pool.helpers), 'helper')}" if test.is_helped else ""
    sentence = (
        f"{leader} {leads} {roll}{help_} ({day.scene(test)}): {no_harm} that nobody is harmed, "
        f"and {mean} Stun in all on average from {test.exposure} exposure."
    )
    if test.is_helped:
        hands = [f"{runner.name} {runner.skill}d6" for runner in test.members[1:] if runner.can_help]
        sentence += f" Helping against {test.pool.helper_target}: {', '.join(hands)}."
    who = f"{wording.everyone(size)} end" if size > 1 else f"{leader} ends"
    return Answer(chance_that(test.stun[0], f"{who} the day unharmed"), sentence, day.note(case, test))


def _odds(case: Case) -> Blocks:
    test = case.test()
    if test.leader.dead:
        return
    yield from day.stun_chart(test)
    alone = [case.alone(index).test() for index in range(len(case.party))]
    yield Text(
        markup.side_by_side(
            day.working(test), _halves(case, test), _ways(case, test, alone), _members(test, alone)
        )
    )


def _halves(case: Case, test: SurvivalTest) -> list[Html]:
    party, rules, shared = test.members, case.rules, test.halves
    if len(party) == 1:
        return []
    outcomes = {
        "have full gear": (shared.full_gear, rules.gear["full"]),
        "have some gear": (shared.some_gear, rules.gear["partial"]),
        "are on rations": (shared.rations, rules.food["rations"]),
        "go without food": (shared.no_food, rules.food["none"]),
        "wear the wrong clothes": (shared.wrong_clothes, shared.clothing),
    }
    if shared.full_gear.applies:
        del outcomes["have some gear"]
    rows = [
        (f"{count.members} of {len(party)} {what}", signed(value) if count.applies else "too few")
        for what, (count, value) in outcomes.items()
    ]
    note = markup.aside("Gear, food and clothes count only if they are true of half the party or more.")
    return [markup.heading("What counts for the group"), markup.table(["In the party", "TN"], rows), note]


def _ways(case: Case, test: SurvivalTest, alone: list[SurvivalTest]) -> list[Html]:
    ways = []
    verdict = "Nobody is fit to lead."
    if (best := best_leader(case.party, case.scene, rules=case.rules)) is not None:
        name, better = case.party[best].called(best), case.led_by(best).test().stun
        looks_the_same = (percent(better[0]), amount(better.mean)) == (
            percent(test.stun[0]),
            amount(test.stun.mean),
        )
        if best != case.leader and not looks_the_same:
            ways.append((f"Led by {name}", better[0], better.mean))
            verdict = f"{name} would be a better leader."
        else:
            verdict = (
                "No other leader would do much better."
                if best != case.leader
                else f"{name} is the best leader."
            )
    ways.append(("Each alone", all_of(each.stun[0] for each in alone), sum(each.stun.mean for each in alone)))
    rows = [(way, percent(no_harm), amount(mean)) for way, no_harm, mean in ways]
    table = markup.table(["Way", "Nobody harmed", "Average Stun"], rows)
    return [markup.heading("Other ways to take the test"), table, markup.paragraph(verdict)]


def _members(test: SurvivalTest, alone: list[SurvivalTest]) -> list[Html]:
    rows = [
        (runner.called(index), percent(stun[0]), amount(stun.mean), amount(alone[index].stun.mean))
        for index, (runner, stun) in enumerate(zip(test.party, test.stun_each, strict=True))
        if not runner.dead
    ]
    table = markup.table(["Member", "Unharmed", "Average Stun", "Stun if alone"], rows)
    note = "Each helper adds half of their own successes to the leader's." if test.pool.helpers else ""
    return [markup.heading("Each member"), table, markup.aside(note)]
