"""One day's Survival Test, alone or as a group."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from survival_core.common.distribution import Distribution
from survival_core.common.model import Line, check_party, check_range, led_by
from survival_core.shadowrun import dice
from survival_core.shadowrun.dice import KARMA_COST, Exposure, Pool
from survival_core.shadowrun.lead import leader_first
from survival_core.shadowrun.models import Runner, Scene
from survival_core.shadowrun.rules import STANDARD, Rules
from survival_core.shadowrun.sharing import share_odds
from survival_core.shadowrun.target import LOWEST_TARGET, Halves, halves, hazard, modifiers

UNHARMED = Distribution({0: 1.0})


@dataclass(frozen=True)
class SurvivalTest:
    party: tuple[Runner, ...]
    """The whole roster."""
    indexes: tuple[int, ...]
    """Of those who take the test, the leader first."""
    halves: Halves
    working: tuple[Line, ...]
    """The terrain and each modifier. They add up to `target`, if there is one."""
    difficulty: int
    """The TN before defaulting and before the floor of 2."""
    pool: Pool
    exposure: Exposure
    hazard: str | None
    """Why the hazardous exposure roll applies, if it does."""

    @property
    def leader(self) -> Runner:
        return self.party[self.indexes[0]]

    @property
    def members(self) -> list[Runner]:
        return [self.party[index] for index in self.indexes]

    @property
    def target(self) -> int | None:
        """What the leader's dice must reach, or None if the leader can't roll."""
        return self.pool.target if self.pool.dice else None

    @property
    def is_helped(self) -> bool:
        """Whether any helper's dice can count."""
        return bool(self.pool.helpers and (self.pool.dice or not self.pool.needs_leader))

    @property
    def all_ones(self) -> float:
        """The chance that the leader's first roll shows nothing but ones."""
        return 6.0**-self.pool.dice if self.pool.dice else 0.0

    @property
    def successes(self) -> Distribution[int]:
        return Distribution.of_counts(dice.successes(self.pool))

    @property
    def stun(self) -> Distribution[int]:
        """The boxes that the whole party takes, not capped by anyone's track."""
        return Distribution.of_counts(dice.stun(self.pool, self.exposure))

    @cached_property
    def stun_each(self) -> tuple[Distribution[int], ...]:
        total, bodies = dice.stun(self.pool, self.exposure), [runner.body for runner in self.members]
        by_body = {body: Distribution.of_counts(share_odds(total, body, bodies)) for body in set(bodies)}
        return tuple(UNHARMED if runner.dead else by_body[runner.body] for runner in self.party)


def check(runner: Runner, scene: Scene, karma_rerolls: int = 0, *, rules: Rules = STANDARD) -> SurvivalTest:
    """One runner's test."""
    return group_test([runner], scene, karma_rerolls=karma_rerolls, rules=rules)


def group_test(
    party: Sequence[Runner], scene: Scene, *, karma_rerolls: int = 0, rules: Rules = STANDARD
) -> SurvivalTest:
    """The first member leads unless they have fallen, and only the leader re-rolls.

    The dead count for nothing. A party of one, or a lone survivor, makes a single test.
    """
    check_party(party)
    check_range("Karma re-rolls", karma_rerolls, 0, len(KARMA_COST) - 1)
    rules.check_scene(scene)
    roster, indexes = tuple(party), leader_first(party)
    party = [roster[index] for index in indexes]
    shared = halves(party)
    working = modifiers(party, scene, shared, rules)
    difficulty = sum([line.value for line in working])
    pool = pool_against(difficulty, party, rules, karma_rerolls)
    if pool.dice and not party[0].skill:
        working.append(Line("Defaulting to Willpower", rules.defaulting["penalty"]))
    if raised := pool.target - sum([line.value for line in working]):
        working.append(Line(f"A TN is never below {LOWEST_TARGET}", raised))
    why = hazard(scene, shared)
    exposure = Exposure(
        dice=0 if party[0].dead else rules.damage["hazardous_dice" if why else "dice"],
        sides=rules.damage["sides"],
        bonus=rules.damage["per_extra_member"] * (len(party) - 1),
    )
    return SurvivalTest(roster, indexes, shared, tuple(working), difficulty, pool, exposure, why)


def pool_against(difficulty: int, party: Sequence[Runner], rules: Rules, rerolls: int = 0) -> Pool:
    """Who rolls what, given the TN before defaulting and before the floor."""
    leader = party[0]
    leader_dice, penalty = 0 if leader.collapsed else leader.skill, 0
    if not (leader.skill or leader.collapsed) and difficulty < rules.defaulting["barred_from"]:
        leader_dice, penalty = leader.willpower, rules.defaulting["penalty"]
    return Pool(
        dice=leader_dice,
        target=max(LOWEST_TARGET, difficulty + penalty),
        rerolls=rerolls,
        helpers=tuple([runner.skill for runner in party[1:] if runner.can_help]),
        helper_target=max(LOWEST_TARGET, difficulty),
        needs_leader=rules.helpers_need_leader_success,
        open_dice=rules.dice,
    )


def best_leader(party: Sequence[Runner], scene: Scene, *, rules: Rules = STANDARD) -> int | None:
    """The member under whom the party takes least Stun on average. The earliest wins a tie.

    None if all have collapsed.
    """

    def mean_stun(leader: int) -> float:
        return round(group_test(led_by(party, leader), scene, rules=rules).stun.mean, 12)

    return min(
        (index for index, runner in enumerate(party) if not runner.collapsed), key=mean_stun, default=None
    )
