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
    """Best first: every single change, the best pairs that beat both their halves, and everything at once."""
    measured, changes = find_metric(case, metric), case.changes()
    now = measured.measure(case)

    def applied(chosen: tuple[Change[C], ...]) -> C:
        return reduce(lambda each, change: change.apply(each), chosen, case)

    pairs = [pair for pair in combinations(changes, 2) if pair[0].kind != pair[1].kind]
    tried: dict[tuple[Change[C], ...], Improvement] = {}

    def attempt(chosen: tuple[Change[C], ...]) -> Improvement:
        value = measured.measure(applied(chosen))
        gain = 0.0 if math.isclose(value, now, rel_tol=1e-12) else value - now
        tried[chosen] = Improvement(
            tuple(c.label for c in chosen), value, gain if measured.more_is_better else -gain
        )
        progress(len(tried) / (len(changes) + len(pairs) + 1))
        return tried[chosen]

    def beats(chosen: tuple[Change[C], ...], rivals: list[Improvement]) -> bool:
        found = attempt(chosen)
        return all(found.gain > rival.gain and not math.isclose(found.gain, rival.gain) for rival in rivals)

    singles = {change: attempt((change,)) for change in changes}
    good_pairs = [tried[pair] for pair in pairs if beats(pair, [singles[change] for change in pair])]
    found = sorted(good_pairs, key=lambda pair: -pair.gain)[:MOST_PAIRS]

    # The first of each kind is the strongest. A change that does harm alone is left out.
    kinds = {change.kind: change for change in reversed(changes) if singles[change].gain >= 0}
    everything = tuple(change for change in changes if change in kinds.values())
    if len(everything) > 2 and beats(everything, list(tried.values())):
        found.append(tried[everything])

    for change, single in singles.items():
        if not single.gain:
            before, after = case.name_roll(), applied((change,)).name_roll()
            same_odds = "" if case.legs or before == after else f": {after} is no easier than {before}"
            single = single._replace(note=f"Does nothing alone{same_odds}")
        found.append(single)
    return sorted(found, key=lambda each: (-round(each.gain, 12), len(each.labels)))
