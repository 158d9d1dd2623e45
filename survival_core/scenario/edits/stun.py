"""Shadowrun: marking a day's Stun on the roster, and resting it off."""

from collections.abc import Sequence

from survival_core.scenario import Scenario, places
from survival_core.scenario.edits import Edited, edit
from survival_core.shadowrun import Runner
from survival_core.shadowrun.roll import Roll, next_morning


@edit
def apply(scenario: Scenario, members: Sequence[int], roll: Roll) -> Edited:
    """`members` says where on the roster those who took the test are."""
    after = next_morning(_runners(scenario, members), roll, scenario.shadowrun.case.rules)
    return Edited(_with_runners(scenario, members, after), "Apply the Stun")


@edit
def rest(scenario: Scenario, members: Sequence[int]) -> Edited:
    rested = [runner.but(stun=0) for runner in _runners(scenario, members)]
    return Edited(_with_runners(scenario, members, rested), "Rest")


def _runners(scenario: Scenario, members: Sequence[int]) -> tuple[Runner, ...]:
    return tuple(places.runner(place).read(scenario) for place in members)


def _with_runners(scenario: Scenario, members: Sequence[int], runners: Sequence[Runner]) -> Scenario:
    for place, runner in zip(members, runners, strict=True):
        scenario = places.runner(place).write(scenario, runner)
    return scenario
