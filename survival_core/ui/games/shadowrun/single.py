"""One runner's Survival Test."""

from survival_core.shadowrun import Case, SurvivalTest
from survival_core.shadowrun.dice import KARMA_COST
from survival_core.ui.games.shadowrun import day, roll_view
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.wording import percent
from survival_core.ui.parts import advice, heatmaps
from survival_core.ui.parts.report import Report, View
from survival_core.ui.visit.session import Session


def report(session: Session) -> Report:
    picked = session.campaign.picked
    case: Case = session.campaign.single()
    test, name = case.test(), case.party[0].called(picked)
    no_harm, success = percent(test.stun[0]), percent(test.successes.at_least(1))
    mean = wording.amount(test.stun.mean)

    roll = f"rolls {day.dice(test)}" if test.target else f"{day.why_no_roll(test)} and rolls nothing"
    if test.target and (rerolls := case.karma_rerolls):
        roll += f" with {wording.count(rerolls, 'Karma re-roll')}"
    sentence = (
        f"{name} {roll} ({day.scene(test)}): {no_harm} to escape harm, {success} for at least one success, "
        f"and {mean} Stun on average from {test.exposure} exposure."
    )
    figures = {
        "No harm": no_harm,
        "A success": success,
        "Mean Stun": mean,
        "Target number": str(test.target or "–"),
    }
    views = [
        View("odds", "Odds", lambda: _odds(case, test)),
        heatmaps.terrain_view(session, case),
        advice.view(session, case),
        roll_view.view(session, case, [picked]),
    ]
    return Report(sentence, figures, views, day.readings(case))


def _odds(case: Case, test: SurvivalTest) -> None:
    day.stun_chart(test)
    notes = [f"All ones, a mishap for the GM to describe: {percent(test.all_ones)}."]
    if case.karma_rerolls:
        notes.append(f"Taking every re-roll costs {KARMA_COST[case.karma_rerolls]} Karma Pool.")
    successes = [*day.successes(test.successes), markup.aside(" ".join(notes))]
    markup.show(markup.side_by_side(day.working(test), successes))
