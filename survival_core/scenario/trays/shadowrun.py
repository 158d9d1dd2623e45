"""Shadowrun's dice: each roller's own successes, the exposure roll, and in Play the weather."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from survival_core.scenario.games import ShadowrunCampaign
from survival_core.scenario.throws import PARTY, PLAY, Occasion, Throw
from survival_core.scenario.trays import Slot, Tray
from survival_core.shadowrun import Case, Day, RealDice, SurvivalTest, group_test, play_day
from survival_core.shadowrun.dice import Pool
from survival_core.shadowrun.play import todays_tests
from survival_core.shadowrun.roll import Roll, check_exposure, check_successes, pools, roll


def for_test(campaign: ShadowrunCampaign, occasion: Occasion) -> Tray:
    test = campaign.tested_on(occasion).test()
    return Tray(campaign.throw(occasion), [] if test.leader.dead else _slots([test], 0, PARTY))


def outcome(campaign: ShadowrunCampaign, occasion: Occasion) -> Roll:
    """Raises `InputError` if any dice are missing or impossible."""
    case, tray = campaign.tested_on(occasion), for_test(campaign, occasion)
    tray.check_complete()
    rerolls = max(case.test().pool.rerolls, tray.throw.spent_by(case.party[case.leader].id))
    return roll(
        group_test(case.party, case.scene, karma_rerolls=rerolls, rules=case.rules),
        tray.throw.rng(),
        tray.results("successes"),
        tray.results("exposure").get(0),
        [tray.throw.rng(runner.id) for runner in case.party],
    )


def for_today(campaign: ShadowrunCampaign) -> Tray:
    case, throw = campaign.expedition(campaign.playing), campaign.throw(PLAY)
    by_weather = _possible_tests(case, throw) if case.legs else [{}]
    if not by_weather[0]:
        return Tray(throw, [])
    weathers = {scene.weather: scene.weather.capitalize() for scene, _ in case.legs[0].scenes}
    slots = [Slot(PARTY, 0, "weather", "Today's weather", "", options=weathers)] if len(weathers) > 1 else []
    for first, test in by_weather[0].items():
        owner = PARTY if case.together and len(test.party) == len(case.party) else test.leader.id
        slots += _slots([tests[first] for tests in by_weather], first, owner)
    return Tray(throw, slots)


def play_today(campaign: ShadowrunCampaign, rng: np.random.Generator) -> tuple[Case, Day]:
    tray = for_today(campaign)
    real = RealDice(tray.results("weather").get(0), tray.results("successes"), tray.results("exposure"))
    return play_day(campaign.expedition(campaign.playing), rng, real)


def _possible_tests(case: Case, throw: Throw) -> list[Mapping[int, SurvivalTest]]:
    """Today's tests under the weather that was entered, or else under each that can come."""
    scenes = [scene for scene, _ in case.legs[0].scenes]
    entered = [scene for scene in scenes if scene.weather == throw.entered(PARTY, "weather")]
    return [todays_tests(case, scene) for scene in entered or scenes]


def _slots(tests: list[SurvivalTest], first: int, owner: int) -> list[Slot]:
    """For one test, under each weather that it may have. Its leader is at index `first`."""
    by_index: dict[int, list[Pool]] = {}
    for test in tests:
        for index, pool in pools(test).items():
            by_index.setdefault(index, []).append(pool)
    slots = []
    for index in filter(by_index.get, tests[0].indexes):
        each = by_index[index]
        runner, targets = tests[0].party[index], " or ".join(dict.fromkeys(str(pool.target) for pool in each))
        hint = f"{each[0].dice}d6 against {targets}" + (
            ". The app halves them" if index != tests[0].indexes[0] else ""
        )
        check = partial(check_successes, runner.name, pool=each[0])
        slots.append(Slot(runner.id, first + index, "successes", f"{runner.name}'s successes", hint, check))
    return [*slots, _exposure_slot(tests, first, owner)]


def _exposure_slot(tests: list[SurvivalTest], first: int, owner: int) -> Slot:
    exposures = sorted({test.exposure for test in tests})
    label = "Exposure dice" if owner == PARTY else f"{tests[0].party[0].name}'s exposure dice"
    hint = " or ".join(each.bare for each in exposures)
    if bonus := exposures[0].bonus:
        hint += f" alone. The app adds {bonus} for the party"

    def check(rolled: int) -> None:
        check_exposure(rolled, exposures[0] if rolled in range(exposures[-1].dice) else exposures[-1])

    return Slot(owner, first, "exposure", label, hint, check)
