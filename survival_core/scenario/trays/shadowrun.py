"""Shadowrun's dice: each roller's own successes, the exposure roll, and in Play the weather."""

from functools import partial

import numpy as np

from survival_core.common.words import count
from survival_core.scenario.calls import AnyCall, PoolCall, Rolls, turns
from survival_core.scenario.games import ShadowrunCampaign
from survival_core.scenario.throws import PARTY, PLAY, Occasion
from survival_core.scenario.trays import Slot, Tray
from survival_core.shadowrun import Case, Day, RealDice, SurvivalTest, group_test, play_day
from survival_core.shadowrun.play import in_camp, todays_scenes, todays_tests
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
    for first, test in _known_tests(case, campaign.settings.is_camping).items():
        is_the_partys = case.together and len(test.party) == len(case.party)
        slots += _slots(test, first, PARTY if is_the_partys else test.leader.id)
    return Tray(campaign.throw(PLAY), slots)


def todays_calls(campaign: ShadowrunCampaign, camp: bool) -> list[AnyCall]:
    case, tray = campaign.expedition(campaign.playing), for_today(campaign)
    return [
        PoolCall(
            day=campaign.days_played + 1,
            member=test.party[index].id,
            die="successes",
            entered=tray.entered(test.party[index].id, "successes"),
            pool=pool,
            is_helping=index != test.indexes[0],
        )
        for test in _known_tests(case, camp).values()
        for index, pool in pools(test).items()
    ]


def play_today(
    campaign: ShadowrunCampaign, rng: np.random.Generator, camp: bool, rolls: Rolls
) -> tuple[Case, Day]:
    case, tray = campaign.expedition(campaign.playing), for_today(campaign)
    ids, successes, seeds = [runner.id for runner in case.party], tray.results("successes"), {}
    for call, rolled, _ in turns(todays_calls(campaign, camp), rolls):
        if rolled and rolled.real is None:
            seeds[ids.index(call.member)] = rolled.seed
        elif rolled:
            successes[ids.index(call.member)] = rolled.real
    return play_day(case, rng, RealDice(None, successes, tray.results("exposure"), seeds), camp)


def _known_tests(case: Case, camp: bool) -> dict[int, SurvivalTest]:
    if not case.legs or len(scenes := todays_scenes(case, camp)) > 1:
        return {}
    return todays_tests(in_camp(case) if camp else case, scenes[0][0])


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
