"""How a route ends for each member, when it is followed past the first collapse.

The trials are worked side by side: an array has a row for each member and a column for each trial.
Trials that make the same test share one call of `group_test`, so the rules of the test aren't repeated here.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from survival_core.common import progress, simulation
from survival_core.common.distribution import ALMOST, BARELY, complement
from survival_core.common.estimate import within
from survival_core.shadowrun import dice
from survival_core.shadowrun.lead import living
from survival_core.shadowrun.models import TRACK, Leg, Runner, Weather, WhenOut
from survival_core.shadowrun.routes import check_route, route
from survival_core.shadowrun.routes.days import WOUND_OF
from survival_core.shadowrun.rules import STANDARD, Rules
from survival_core.shadowrun.sharing import deal
from survival_core.shadowrun.survival import SurvivalTest, group_test

Numbers = NDArray[np.intp]
# A long route for many gets fewer trials, and so a wider margin.
MOST_MEMBER_DAYS, FEWEST_TRIALS = 20_000_000, 2000


@dataclass(frozen=True)
class Endings:
    """By index on the roster."""

    collapses: tuple[float, ...]
    """The chance of being collapsed at the start, or at the end of any day."""
    dies: tuple[float, ...]
    anyone_dies: float
    """Of those who set out alive."""
    margin: float | None


def endings(
    party: Sequence[Runner],
    legs: Sequence[Leg],
    together: bool = True,
    *,
    rations: int | None = None,
    when_out: WhenOut = "foraged",
    karma_rerolls: int = 0,
    todays_weather: Weather | None = None,
    rules: Rules = STANDARD,
    simulate: bool = False,
) -> Endings:
    """It takes `route`'s options. It is exact for one living runner, and otherwise simulated."""
    check_route(party, legs, rations, when_out, karma_rerolls)
    if len(living(party)) < 2 and not simulate:
        odds = route(
            party,
            legs,
            rations=rations,
            when_out=when_out,
            karma_rerolls=karma_rerolls,
            todays_weather=todays_weather,
            rules=rules,
        )
        dies = odds.dead[-1] if odds.dead else 1.0
        return Endings(
            tuple(1.0 if each.dead else complement(odds.through) for each in party),
            tuple(1.0 if each.dead else dies for each in party),
            dies if living(party) else 0.0,
            None,
        )
    days = [leg for leg in legs for _ in range(leg.days)]
    if todays_weather:
        days[0] = days[0].in_weather(todays_weather)
    count = min(simulation.TRIALS, max(FEWEST_TRIALS, MOST_MEMBER_DAYS // (len(party) * len(days))))
    trials = _Trials(party, count, rations, when_out, karma_rerolls, rules)
    for leg in progress.each(days):
        trials.play_day(leg, together)
    return trials.endings()


class _Trials:
    def __init__(
        self,
        party: Sequence[Runner],
        count: int,
        rations: int | None,
        when_out: WhenOut,
        rerolls: int,
        rules: Rules,
    ) -> None:
        self._party, self._when_out, self._rerolls, self._rules = tuple(party), when_out, rerolls, rules
        self._count, self._rng = count, simulation.generator()
        self._skills = np.array([[runner.skill] for runner in party])
        self._fatal = np.array([[TRACK + runner.body + 1] for runner in party], np.int32)
        self._stun = np.array([[runner.stun] * count for runner in party], np.int32)
        self._physical = np.array([[runner.physical_boxes] * count for runner in party], np.int32)
        self._stock = None if rations is None else np.full(count, rations)
        self._has_fallen = self._collapsed()
        self._leg: Leg | None = None
        self._tests: dict[tuple[int, int], SurvivalTest] = {}

    def endings(self) -> Endings:
        margin, dead = simulation.margin(self._count), self._physical >= self._fatal

        def chance(happened: NDArray[np.bool_], is_certain: bool) -> float:
            return 1.0 if is_certain else within(min(ALMOST, max(BARELY, float(happened.mean()))), margin)

        return Endings(
            tuple(map(chance, self._has_fallen, (each.collapsed for each in self._party))),
            tuple(map(chance, dead, (each.dead for each in self._party))),
            chance(np.asarray(dead[living(self._party)].any(axis=0)), False) if living(self._party) else 0.0,
            margin,
        )

    def play_day(self, leg: Leg, together: bool) -> None:
        if leg is not self._leg:
            self._leg, self._tests = leg, {}
        self._alive, self._standing = self._physical < self._fatal, ~self._collapsed()
        self._is_carrying = np.asarray((self._alive & ~self._standing).any(axis=0))
        anyone_stands = self._standing.any(axis=0)
        self._scenes, chances = zip(*leg.scenes, strict=True)
        self._weather = simulation.draw([np.array(chances)], np.zeros(self._count, np.intp), self._rng)
        self._fed = leg.feed(self._party)
        self._goes_short = self._eat(leg)

        rests, as_a_group = anyone_stands & leg.haven, anyone_stands & (together and not leg.haven)
        boxes = np.zeros_like(self._stun)
        if len(trials := np.flatnonzero(as_a_group)):
            boxes[:, trials] = self._group_test(trials)
        for member, is_alone in enumerate(self._alive & ~rests & ~as_a_group):
            if len(trials := np.flatnonzero(is_alone)):
                boxes[member, trials] = self._own_test(member, trials)
        self._stun *= ~rests
        self._stun += boxes
        self._physical += np.maximum(0, self._stun - TRACK)
        np.minimum(self._stun, TRACK, out=self._stun)
        self._has_fallen |= (collapsed := self._collapsed())
        if self._rules.healing:
            self._stun = np.where(collapsed, self._stun, np.maximum(0, self._stun - self._rules.healing))

    def _collapsed(self) -> NDArray[np.bool_]:
        return (self._stun >= TRACK) | (self._physical >= TRACK)

    def _eat(self, leg: Leg) -> NDArray[np.bool_]:
        """Gives those who find no ration left."""
        goes_short = np.zeros_like(self._alive)
        if self._stock is not None and not leg.haven:
            for member in (index for index, runner in enumerate(self._fed) if runner.food == "rations"):
                goes_short[member] = self._alive[member] & (self._stock == 0)
                self._stock -= self._alive[member] & (self._stock > 0)
        return goes_short

    def _own_test(self, member: int, trials: Numbers) -> NDArray[np.int16]:
        keys = self._key(trials, np.full(len(trials), member)) * 2 + self._goes_short[member, trials]
        tests, which = self._distinct_tests(member, keys, trials, lambda trial: [self._runner(member, trial)])
        return simulation.draw([dice.stun(test.pool, test.exposure) for test in tests], which, self._rng)

    def _group_test(self, trials: Numbers) -> Numbers:
        """Who helps differs from trial to trial, so each helper is rolled apart from the leader."""
        members, standing = range(len(self._party)), self._standing[:, trials]
        leaders = np.zeros(len(trials), np.intp)
        leaderless = np.flatnonzero(~standing[0])
        leaders[leaderless] = np.where(standing[:, leaderless], self._skills, -1).argmax(axis=0)
        who_lives = sum(self._alive[member, trials].astype(np.intp) << member for member in members)
        keys = (who_lives << 16 | self._key(trials, leaders)) << 5 | self._goes_short[:, trials].sum(axis=0)
        tests, which = self._distinct_tests(
            -1, keys, trials, lambda trial: [self._runner(each, trial) for each in members]
        )

        scored = simulation.draw(
            [dice.successes(test.pool._replace(helpers=())) for test in tests], which, self._rng
        )
        can_count = (scored > 0) | (not self._rules.helpers_need_leader_success)
        for member, runner in enumerate(self._party):
            adds = simulation.draw(
                [dice.help_odds(runner.skill, test.pool) for test in tests], which, self._rng
            )
            scored += adds * (can_count & standing[member] & (leaders != member))
        exposure = simulation.draw(
            [dice.exposure_odds(test.exposure._replace(bonus=0)) for test in tests], which, self._rng
        )
        total = np.maximum(0, exposure + np.array([test.exposure.bonus for test in tests])[which] - scored)

        boxes, groups = np.zeros(standing.shape, np.intp), [sorted(test.indexes) for test in tests]
        for group in {tuple(each) for each in groups}:
            hurt = np.flatnonzero(np.array([tuple(each) == group for each in groups])[which] & (total > 0))
            boxes[np.ix_(np.array(group), hurt)] = deal(
                total[hurt], [self._party[each].body for each in group], self._rng
            ).T
        return boxes

    def _key(self, trials: Numbers, rollers: Numbers) -> Numbers:
        """The roller, their wounds, the weather and any carrying, packed into 14 bits."""
        stun, physical = (
            WOUND_OF[np.minimum(TRACK, track[rollers, trials])] for track in (self._stun, self._physical)
        )
        return np.asarray(
            (((rollers << 3 | stun) << 3 | physical) << 2 | self._weather[trials]) << 1
            | self._is_carrying[trials]
        )

    def _distinct_tests(
        self, tester: int, keys: Numbers, trials: Numbers, party_in: Callable[[int], list[Runner]]
    ) -> tuple[list[SurvivalTest], Numbers]:
        """A test for each key, made from one trial that has it, and which of them each trial makes."""
        distinct = np.unique(keys)
        which, examples = np.searchsorted(distinct, keys), np.empty(len(distinct), np.intp)
        examples[which] = trials
        for key, trial in zip(distinct.tolist(), examples.tolist(), strict=True):
            if (tester, key) not in self._tests:
                scene = self._scenes[self._weather[trial]]
                scene = scene.carrying() if self._is_carrying[trial] else scene
                self._tests[tester, key] = group_test(
                    party_in(trial), scene, karma_rerolls=self._rerolls, rules=self._rules
                )
        return [self._tests[tester, key] for key in distinct.tolist()], which

    def _runner(self, member: int, trial: int) -> Runner:
        runner, physical = self._fed[member], int(self._physical[member, trial])
        return runner.unchecked(
            stun=int(self._stun[member, trial]),
            physical=min(TRACK, physical),
            overflow=max(0, physical - TRACK),
            food=self._when_out if self._goes_short[member, trial] else runner.food,
        )
