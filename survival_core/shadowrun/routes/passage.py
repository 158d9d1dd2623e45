"""The days between two havens, worked out in whichever way suits the party."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from survival_core.common import progress, simulation
from survival_core.common.distribution import BARELY, Odds
from survival_core.shadowrun.models import Runner, Wound
from survival_core.shadowrun.provisions import Spell
from survival_core.shadowrun.routes import separately, simulated
from survival_core.shadowrun.routes.days import Stretch, anyone_can_fall, days_in, made_harmless, stretches
from survival_core.shadowrun.routes.followers import explore
from survival_core.shadowrun.routes.together import Chain
from survival_core.shadowrun.rules import Rules

# Each run of weather is worked out for every member and day, so long routes for many get fewer runs.
MEMBER_DAYS_OF_WEATHER, FEWEST_WEATHER_TRIALS = 4_000_000, 2000
NO_LEG = -1
LARGE_PARTY = 6
"""From this size, working out a route can take tens of MB."""
Possible = NDArray[np.bool_]


class Passage(NamedTuple):
    levels: Odds
    """By day, the odds of the worst Stun at each `Wound` level."""
    if_harmless: Callable[[], dict[int, float]]
    """For each leg, the chance that all get through if its days did no harm."""
    margin: float | None = None

    @property
    def through(self) -> float:
        return float(self.levels[-1, :-1].sum())


def between_havens(
    spells: Sequence[Spell],
    together: bool,
    rules: Rules,
    simulate: bool = False,
    trials: int = simulation.TRIALS,
) -> list[Passage]:
    """A whole route. After each haven the party starts afresh."""
    if any(runner.collapsed for runner in spells[0].party):
        return [_each_alone(spells, rules, trials)]
    passages: list[Passage] = []
    for is_haven, group in groupby(spells, key=lambda spell: spell.leg.haven):
        part = list(group)
        if passages:
            part = [each._replace(party=tuple(r.unchecked(stun=0) for r in each.party)) for each in part]
        if is_haven:
            unhurt = np.eye(len(Wound))[[Wound.UNHURT] * sum(spell.days for spell in part)]
            passages.append(Passage(unhurt, dict))
        elif together and len(part[0].party) > 1:
            passages.append(_as_a_group(tuple(part), rules, simulate, trials))
        else:
            passages.append(_each_alone(part, rules, trials))
    return passages


def shares_weather(spells: Sequence[Spell]) -> bool:
    return len(spells[0].party) > 1 and any(len(spell.leg.scenes) > 1 for spell in spells)


def memory_for(party: Sequence[Runner], days: Sequence[Stretch]) -> AbstractContextManager[None]:
    return progress.much_memory(days_in(days)) if len(party) >= LARGE_PARTY else nullcontext()


def exact_chain(party: Sequence[Runner], healing: int) -> Chain | None:
    """None if the party has too many states, and must be simulated."""
    others = explore(party[1:], healing) if len(party) <= simulation.LARGEST_EXACT_PARTY else None
    return Chain(party, others, healing) if others else None


@lru_cache(maxsize=8)
def _as_a_group(spells: tuple[Spell, ...], rules: Rules, simulate: bool, trials: int) -> Passage:
    """Kept, because a plan starts from the route that its page has just worked out."""
    return as_a_group(spells[0].party, stretches(spells, rules), rules.healing, simulate, trials)


def as_a_group(
    party: Sequence[Runner],
    days: Sequence[Stretch],
    healing: int,
    simulate: bool = False,
    trials: int = simulation.TRIALS,
) -> Passage:
    can_fall = anyone_can_fall(party, days, healing)

    def if_harmless() -> dict[int, float]:
        """The chain is made again, so that a result which is kept stays small."""
        with memory_for(party, days):
            return cast(Chain, exact_chain(party, healing)).if_harmless(days)

    with memory_for(party, days):
        if not simulate and (exact := exact_chain(party, healing)):
            return Passage(_with_fallen(exact.follow(days), can_fall), if_harmless)

    def sample(harmless: int, trials: int) -> Odds:
        return simulated.follow(party, made_harmless(days, harmless), healing, trials)

    return _sampled(sample, trials, party, days, can_fall)


def _each_alone(spells: Sequence[Spell], rules: Rules, trials: int) -> Passage:
    party, healing = spells[0].party, rules.healing
    members = [(runner, stretches(spells, rules, index)) for index, runner in enumerate(party)]

    def sparing(leg: int) -> list[tuple[Runner, list[Stretch]]]:
        return [(runner, made_harmless(days, leg)) for runner, days in members]

    def standing(harmless: int) -> Odds:
        return separately.independent(sparing(harmless), healing)[:, :-1]

    def sample(harmless: int, trials: int) -> Odds:
        return separately.in_shared_weather(sparing(harmless), healing, trials)

    levels = separately.independent(members, healing)
    if shares_weather(spells) and not any(runner.collapsed for runner in party):
        affordable = MEMBER_DAYS_OF_WEATHER // (len(party) * len(levels))
        trials = min(trials, max(FEWEST_WEATHER_TRIALS, affordable))
        return _sampled(sample, trials, party, members[0][1], levels[:, -1] > 0)
    return Passage(levels, partial(_one_by_one, standing, members[0][1]))


def _sampled(
    sample: Callable[[int, int], Odds],
    trials: int,
    party: Sequence[Runner],
    days: Sequence[Stretch],
    can_fall: Possible,
) -> Passage:
    """Trying the legs one by one shares out about twice the trials, so it is rougher than the odds."""
    fewer = 2 * trials // max(2, len(days))

    def sample_with(trials: int, harmless: int) -> Odds:
        with memory_for(party, days):
            return sample(harmless, trials)

    return Passage(
        _with_fallen(sample_with(trials, NO_LEG), can_fall),
        partial(_one_by_one, partial(sample_with, fewer), days),
        simulation.margin(trials),
    )


def _one_by_one(standing: Callable[[int], Odds], days: Sequence[Stretch]) -> dict[int, float]:
    legs = {stretch.leg for stretch in days}
    return {leg: float(standing(leg)[-1].sum()) for leg in progress.each(legs)}


def _with_fallen(standing: Odds, can_fall: Possible) -> Odds:
    return np.column_stack([standing, np.maximum(1 - standing.sum(axis=1), BARELY) * can_fall])
