"""What would help most: changes within the characters' reach, alone and combined."""

import math
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from survival_core.analysis.sweeps import find_metric
from survival_core.common.case import C, Change
from survival_core.common.progress import Progress, unwatched

MOST_PAIRS = 4


class Improvement(NamedTuple):
    labels: tuple[str, ...]
    value: float
    gain: float
    """In the metric's own units. Above 0 is better, whichever way the metric runs."""
    note: str = ""


def improvements(case: C, metric: str = "success", progress: Progress = unwatched) -> list[Improvement]:
    """Best first: single changes, the best pairs that beat both their halves, and all that help together.

    A change that gains nothing alone is listed only if a listed bundle needs it.
    """
    measured, changes = find_metric(case, metric), case.changes()
    now = measured.measure(case)

    def applied(chosen: tuple[Change[C], ...]) -> C:
        return reduce(lambda each, change: change.apply(each), chosen, case)

    pairs = [pair for pair in combinations(changes, 2) if pair[0].kind != pair[1].kind]
    tried: dict[tuple[Change[C], ...], Improvement] = {}

    def attempt(chosen: tuple[Change[C], ...]) -> Improvement:
        if chosen in tried:
            return tried[chosen]
        value = measured.measure(applied(chosen))
        gain = 0.0 if math.isclose(value, now, rel_tol=1e-12) else value - now
        tried[chosen] = Improvement(
            tuple(c.label for c in chosen), value, gain if measured.more_is_better else -gain
        )
        progress(len(tried) / (3 * len(changes) + len(pairs)))
        return tried[chosen]

    def beats(chosen: tuple[Change[C], ...], rivals: list[Improvement]) -> bool:
        found = attempt(chosen)
        return all(found.gain > rival.gain and not math.isclose(found.gain, rival.gain) for rival in rivals)

    singles = {change: attempt((change,)) for change in changes}
    good_pairs = [
        tried[pair]
        for pair in pairs
        if all(singles[change].gain >= 0 for change in pair)
        and beats(pair, [singles[change] for change in pair])
    ]
    found = sorted(good_pairs, key=lambda pair: -pair.gain)[:MOST_PAIRS]

    # The first of each kind is the strongest. A change that does harm alone is left out.
    kinds = {change.kind: change for change in reversed(changes) if singles[change].gain >= 0}
    everything = tuple(change for change in changes if change in kinds.values())
    for change in everything:
        fewer = tuple(each for each in everything if each is not change)
        if not beats(everything, [attempt(fewer)]):
            everything = fewer
    if len(everything) > 2 and beats(everything, [*singles.values(), *found]):
        found.append(tried[everything])

    needed = {label for bundle in found for label in bundle.labels}
    for change, single in singles.items():
        if single.gain > 0:
            found.append(single)
        elif not single.gain and change.label in needed:
            before, after = case.name_roll(), applied((change,)).name_roll()
            same_odds = "" if case.legs or before == after else f": {after} is no easier than {before}"
            found.append(single._replace(note=f"Does nothing alone{same_odds}"))
    return sorted(found, key=lambda each: (-round(each.gain, 12), len(each.labels)))
