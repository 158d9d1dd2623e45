"""A route: the days that foraging falls short, and the chance that the march exhausts anyone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from survival_core.alternity import shortfall
from survival_core.alternity.checks import after_a_night, check, check_names, provides
from survival_core.alternity.dice import Grade
from survival_core.alternity.models import Hero, Leg, Scene
from survival_core.alternity.rules import STANDARD, Rules
from survival_core.alternity.shortfall import Mouths, Stretch
from survival_core.alternity.students import AMAZING, Student, StudyOdds, study_odds
from survival_core.alternity.study import can_study
from survival_core.alternity.trailblazing import anyone_exhausted
from survival_core.common import simulation
from survival_core.common.distribution import Distribution, all_of, any_of, complement
from survival_core.common.lazy import lazy
from survival_core.common.leg import check_legs
from survival_core.common.model import MAX_DEPENDANTS, FrozenMap, check_party, check_range

# About a second. Only a large party on a route of months goes past it.
MOST_WORK = 3 * 10**8


@dataclass(frozen=True)
class RouteOdds:
    """Each figure is worked out when it is first asked for."""

    party: tuple[Hero, ...]
    legs: tuple[Leg, ...]
    guide: Hero | None
    rules: Rules
    settled: frozenset[int]
    students: frozenset[int]
    _mouths: Mouths
    _simulate: bool

    @lazy
    def margin(self) -> float | None:
        """How far a simulated chance in `short_days` may be out, with 95% confidence. None if it is exact."""
        studying = {each.member for leg in self._stretches for each in leg.students}
        too_many = len(self.party) > simulation.LARGEST_EXACT_PARTY or len(studying) > 1
        too_much = too_many or shortfall.work(self._stretches, self._mouths, 1) > MOST_WORK
        return simulation.MARGIN if self._simulate or too_much else None

    @lazy
    def study(self) -> tuple[StudyOdds, ...]:
        """For each student, and each alien terrain that they have still to learn. Always exact."""
        by_leg = [
            {(each.member, each.scene.terrain): each for each in leg.students} for leg in self._stretches
        ]
        return tuple(
            study_odds(
                *key, [(leg.days, students.get(key)) for leg, students in zip(self.legs, by_leg, strict=True)]
            )
            for key in dict.fromkeys(key for students in by_leg for key in students)
        )

    @lazy
    def short_days(self) -> Distribution[int]:
        """The days on which anybody is not provided for."""
        return self._simulated[0] if self.margin else shortfall.exact(self._stretches, self._mouths, np.sign)

    @property
    def never_short(self) -> float:
        """The chance of no short day. Where it can be, it is found without counting them."""
        if self.students or self.margin:
            return self.short_days[0]
        return all_of(shortfall.never_short(each, self._mouths) for each in self._stretches)

    @lazy
    def supplies(self) -> Distribution[int]:
        """The person-days of supplies that make up for what foraging doesn't find."""
        if self.supplies_margin:
            return self._simulated[1]
        return shortfall.exact(self._stretches, self._mouths, np.positive)

    @lazy
    def supplies_margin(self) -> float | None:
        """As `margin`, for `supplies`."""
        too_much = self.margin or shortfall.work(self._stretches, self._mouths, self._mouths.size) > MOST_WORK
        return simulation.MARGIN if too_much else None

    @lazy
    def exhausted_by_leg(self) -> tuple[float, ...]:
        """For each leg, the chance that any hero ends any of its days exhausted. Always exact."""
        return tuple(map(self.exhausted_on, range(len(self.legs)), (leg.scene for leg in self.legs)))

    def exhausted_on(self, index: int, scene: Scene) -> float:
        """The same for one leg, if its scene were this one."""
        later = first = anyone_exhausted(self._rested_guide, self._rested, scene, self.rules)
        if not index and self._rested != self.party:
            first = anyone_exhausted(self.guide, self.party, scene, self.rules)
        return any_of([first, *[later] * (self.legs[index].days - 1)])

    @lazy
    def _rested(self) -> tuple[Hero, ...]:
        return tuple(after_a_night(hero, self.rules) for hero in self.party)

    @lazy
    def _rested_guide(self) -> Hero | None:
        return self.guide and after_a_night(self.guide, self.rules)

    @lazy
    def _stretches(self) -> tuple[Stretch, ...]:
        def grades(party: Sequence[Hero], index: int) -> tuple[Distribution[Grade], ...]:
            checks = [check(hero, self.legs[index].scene, rules=self.rules) for hero in party]
            return tuple(
                AMAZING if not index and hero in self.settled and not each.reason else each.grades
                for hero, each in enumerate(checks)
            )

        later = [grades(self._rested, index) for index in range(len(self.legs))]
        first = [grades(self.party, 0), *later[1:]]
        return tuple(
            map(
                Stretch,
                (leg.days for leg in self.legs),
                later,
                first,
                map(self._students_on, range(len(self.legs))),
            )
        )

    def _students_on(self, leg: int) -> tuple[Student, ...]:
        scene, party = self.legs[leg].scene, self._rested if leg else self.party
        settled = (
            ()
            if leg
            else [each for each in self.settled if not check(party[each], scene, rules=self.rules).reason]
        )
        return tuple(
            Student(member, party[member], scene, self.rules, member in settled)
            for member in sorted(self.students)
            if scene.world == "alien" and can_study(party[member], scene, self.rules)
        )

    @property
    def exhausted(self) -> float:
        return any_of(self.exhausted_by_leg)

    def gets_through(self, supplies: int) -> float:
        """The chance that these last and nobody is exhausted. Foraging and the march are independent."""
        return all_of([self.supplies.at_most(supplies), complement(self.exhausted)])

    @lazy
    def _simulated(self) -> Sequence[Distribution[int]]:
        return shortfall.simulated(self._stretches, self._mouths, np.sign, np.positive)


def route(
    party: Sequence[Hero],
    legs: Sequence[Leg],
    dependants: int = 0,
    guide: int | None = None,
    *,
    settled: Collection[int] = (),
    students: Collection[int] = (),
    rules: Rules = STANDARD,
    simulate: bool = False,
) -> RouteOdds:
    """`guide` is an index in the party, and `settled` those who have had an Amazing result on the first leg.

    `students` study on each day of an alien leg, and then forage at the new penalty.
    More than 8 heroes or more than one student are simulated, as is any route with `simulate`.
    """
    check_party(party)
    check_legs(legs)
    check_range("Dependants", dependants, 0, MAX_DEPENDANTS)
    if guide is not None:
        check_range("The guide's place in the party", guide, 0, len(party) - 1)
    for index in settled:
        check_range("A settled hero's place in the party", index, 0, len(party) - 1)
    for index in students:
        check_range("A student's place in the party", index, 0, len(party) - 1)
    for leg in legs:
        rules.check_scene(leg.scene)
    for hero in party:
        check_names(hero, legs[0].scene, rules)
    size = len(party) + dependants
    return RouteOdds(
        tuple(party),
        tuple(legs),
        None if guide is None else party[guide],
        rules,
        frozenset(settled),
        frozenset(students),
        Mouths(size, FrozenMap({grade: min(size, provides(grade, rules)) for grade in Grade})),
        simulate,
    )
