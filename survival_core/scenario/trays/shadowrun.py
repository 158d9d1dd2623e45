"""Shadowrun's dice: each roller's own successes, the exposure roll, and in Play the weather."""

from functools import partial

import numpy as np

from survival_core.common.words import count
from survival_core.scenario.games import ShadowrunCampaign
from survival_core.scenario.throws import PARTY, PLAY, Occasion
from survival_core.scenario.trays import Slot, Tray
from survival_core.shadowrun import Case, Day, RealDice, SurvivalTest, group_test, play_day
from survival_core.shadowrun.play import todays_scenes, todays_tests
from survival_core.shadowrun.roll import Roll, check_exposure, check_successes, pools, roll


def for_test(campaign: ShadowrunCampaign, occasion: Occasion) -> Tray:
    test = campaign.tested_on(occasion).test()
    return Tray(campaign.throw(occasion), [] if test.leader.dead else _slots(test, 0, PARTY))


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
    """Empty while the weather is still to be drawn."""
    case, slots = campaign.expedition(campaign.playing), list[Slot]()
    if case.legs and len(scenes := todays_scenes(case)) == 1:
        for first, test in todays_tests(case, scenes[0][0]).items():
            slots += _slots(
                test, first, PARTY if case.together and len(test.party) == len(case.party) else test.leader.id
            )
    return Tray(campaign.throw(PLAY), slots)


def play_today(campaign: ShadowrunCampaign, rng: np.random.Generator, camp: bool) -> tuple[Case, Day]:
    tray = for_today(campaign)
    real = RealDice(successes=tray.results("successes"), exposure=tray.results("exposure"))
    return play_day(campaign.expedition(campaign.playing), rng, real, camp)


def _slots(test: SurvivalTest, first: int, owner: int) -> list[Slot]:
    """For one test, whose first member is at index `first`."""
    slots = []
    for index, pool in pools(test).items():
        runner, hint = test.party[index], f"{pool.dice}d6 against {pool.target}"
        if index != test.indexes[0]:
            hint += ". The app halves them"
        elif pool.rerolls:
            hint += f", after up to {count(pool.rerolls, 'Karma re-roll')}"
        check = partial(check_successes, runner.name, pool=pool)
        slots.append(Slot(runner.id, first + index, "successes", f"{runner.name}'s successes", hint, check))
    label, hint = (
        "Exposure dice" if owner == PARTY else f"{test.party[0].name}'s exposure dice",
        test.exposure.bare,
    )
    if test.exposure.bonus:
        hint += f" alone. The app adds {test.exposure.bonus} for the party"
    return [
        *slots,
        Slot(owner, first, "exposure", label, hint, partial(check_exposure, exposure=test.exposure)),
    ]
