"""Shadowrun: marking a day's Stun on the roster, and resting it off."""

from collections.abc import Iterable

from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edited, edit
from survival_core.scenario.throws import Occasion
from survival_core.scenario.trays.shadowrun import outcome
from survival_core.shadowrun import Runner
from survival_core.shadowrun.roll import next_morning


@edit
def apply(scenario: Scenario, occasion: Occasion) -> Edited:
    """It uses up the dice that are on the table."""
    campaign = scenario.shadowrun
    case, roll = campaign.tested_on(occasion), outcome(campaign, occasion)
    used = scenario.with_campaign(campaign.without_throw(occasion))
    return Edited(
        _with_runners(used, next_morning(case.party, roll, case.rules)), f"Apply {sum(roll.shares)} Stun"
    )


@edit
def rest(scenario: Scenario, occasion: Occasion) -> Edited:
    rested = [
        runner.but(stun=0) for runner in scenario.shadowrun.tested_on(occasion).party if not runner.dead
    ]
    return Edited(_with_runners(scenario, rested), "Rest")


def _with_runners(scenario: Scenario, runners: Iterable[Runner]) -> Scenario:
    by_id = {runner.id: runner for runner in runners}
    party = tuple(each.with_marks_of(by_id.get(each.id, each)) for each in scenario.shadowrun.case.party)
    return lenses.PARTY.write(scenario, party)
