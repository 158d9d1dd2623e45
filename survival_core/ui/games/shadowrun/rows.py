"""Runners as rows of the party's picture."""

from collections.abc import Collection, Sequence

from survival_core.scenario import Scenario
from survival_core.shadowrun import Case, Runner, Scene, SurvivalTest
from survival_core.shadowrun.models import TRACK
from survival_core.shadowrun.play import in_camp, reaches_a_haven, todays_scenes, todays_tests
from survival_core.shadowrun.roll import pools
from survival_core.ui.outputs.wording import count
from survival_core.ui.parts.party import Dice, Row, Track


def _row(runner: Runner, role: str = "") -> Row:
    tracks = [Track(name, boxes, TRACK) for name, boxes in zip(runner.tracks, runner.harm, strict=True)]
    return Row(runner.name, runner.condition or role, tracks, member=runner.id)


def on_the_roster(scenario: Scenario, index: int, scene: Scene, trek: object) -> Row:
    case = scenario.shadowrun.named().case
    runner = case.party[index]
    kit = [case.rules.label("gear", runner.gear), case.rules.label("food", runner.food)]
    summary = f"Survival\xa0{runner.skill}, {', '.join(kit).lower()}"
    return _row(runner, "leads" if index == case.leader and case.party[1:] else "")._replace(
        otherwise=summary
    )


def of_a_test(tests: Sequence[SurvivalTest]) -> list[Row]:
    """`tests` are the same test, under each weather that the day may bring."""
    rows, hands = [], [pools(test) for test in tests]
    for index, runner in enumerate(tests[0].party):
        own, leads = [each[index] for each in hands if index in each], index == tests[0].indexes[0]
        role = "" if len(tests[0].indexes) == 1 else "leads" if leads else "helps" if own else ""
        row = _row(runner, role)
        if own:
            karma = count(own[0].rerolls, "re-roll") if own[0].rerolls else ""
            purpose = ", ".join(filter(None, ["" if runner.skill else "Willpower", karma]))
            row = row._replace(
                rolls=[Dice(f"{own[0].dice}d6", _range({each.target for each in own}), purpose, "successes")]
            )
        elif not (runner.skill or runner.condition):
            row = row._replace(otherwise="has no skill")
        rows.append(row)
    if tests[0].leader.dead:
        return rows
    exposure = Dice(" or ".join(dict.fromkeys(str(test.exposure) for test in tests)))
    return [*rows, Row("Exposure", "Stun damage. Each success cancels 1", rolls=[exposure])]


def today(case: Case, log: object, camp: bool) -> list[Row]:
    """On the first day of a route."""
    case = in_camp(case) if camp and case.legs else case
    if not case.legs or reaches_a_haven(case):
        return [_row(runner)._replace(otherwise="rests" if case.legs else "") for runner in case.party]
    by_weather = [todays_tests(case, scene) for scene, _ in todays_scenes(case, camp)]
    rows = [_row(runner) for runner in case.party]
    for first, test in by_weather[0].items():
        *members, exposure = of_a_test([each[first] for each in by_weather])
        if len(test.party) == len(case.party):
            return [*members, exposure]
        rolls = [*members[0].rolls, exposure.rolls[0]._replace(purpose="Exposure")]
        rows[first] = members[0]._replace(rolls=rolls)
    return rows


def _range(targets: Collection[int]) -> str:
    return "–".join(map(str, sorted({min(targets), max(targets)})))
