"""The planner's question answered the slow way: every amount of every set of steps, each measured."""

from functools import cache
from itertools import combinations, product

from survival_core.analysis.planning import aims
from survival_core.common.levers import AT_THE_START, GMS_TO_GIVE


class Space:
    """A point is a tuple of (remedy, amount), in the game's order."""

    def __init__(self, case, metric=None, ruled_out=GMS_TO_GIVE):
        self.case, self.metric = case, case.metrics()[metric or next(iter(aims(case)))]
        levers = case.for_plans().levers(self.metric, AT_THE_START)
        self.levers = [each.remedies for each in levers if each.remedies and each.kind not in ruled_out]
        self.chance = cache(lambda point: self.metric.measure(self.after(point)))

    def after(self, point):
        case = self.case
        for remedy, amount in point:
            case = remedy.take(case, amount)
        return case

    def words(self, point):
        case = self.after(point)
        return tuple(remedy.words(case, n) if remedy.words else remedy.name for remedy, n in point)

    def points(self, size):
        for levers in combinations(self.levers, size):
            yield from product(*([(each, n) for each in lever for n in each.amounts] for lever in levers))

    def lesser(self, point):
        """Every point with one step dropped, smaller or humbler."""
        for index, (remedy, amount) in enumerate(point):
            instead = [(), *([(remedy, n)] for n in remedy.amounts if n < amount)]
            while remedy := remedy.humbler:
                instead += [[(remedy, n)] for n in remedy.amounts if n <= amount]
            yield from ((*point[:index], *step, *point[index + 1 :]) for step in instead)

    def minimal(self, goal, size):
        def reaches(point):
            return self.chance(point) >= goal - 1e-12

        return [
            each for each in self.points(size) if reaches(each) and not any(map(reaches, self.lesser(each)))
        ]
