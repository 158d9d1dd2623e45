"""The planner's question answered the slow way: every amount of every set of steps, each measured."""

from functools import cache
from itertools import combinations, product

from survival_core.analysis.planning import aims
from survival_core.common.steps import NEEDS_THE_GMS_CONSENT, NOTHING_PLAYED


class Space:
    """A point is a tuple of (remedy, amount), in the game's order."""

    def __init__(self, case, metric=None, ruled_out=NEEDS_THE_GMS_CONSENT):
        self.case, self.metric = case, case.metrics()[metric or next(iter(aims(case)))]
        groups = case.for_plans().option_groups(self.metric, NOTHING_PLAYED)
        self.groups = [each.options for each in groups if each.options and each.kind not in ruled_out]
        self.chance = cache(lambda point: self.metric.measure(self.after(point)))

    def after(self, point):
        case = self.case
        for option, amount in point:
            case = option.take(case, amount)
        return case

    def words(self, point):
        case = self.after(point)
        return tuple(option.words(case, n) if option.words else option.name for option, n in point)

    def points(self, size):
        for groups in combinations(self.groups, size):
            yield from product(*([(each, n) for each in group for n in each.amounts] for group in groups))

    def lesser(self, point):
        """Every point with one step dropped, smaller or humbler."""
        for index, (option, amount) in enumerate(point):
            instead = [(), *([(option, n)] for n in option.amounts if n < amount)]
            while option := option.lesser_form:
                instead += [[(option, n)] for n in option.amounts if n <= amount]
            yield from ((*point[:index], *step, *point[index + 1 :]) for step in instead)

    def minimal(self, goal, size):
        def reaches(point):
            return self.chance(point) >= goal - 1e-12

        return [
            each for each in self.points(size) if reaches(each) and not any(map(reaches, self.lesser(each)))
        ]
