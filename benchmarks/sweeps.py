"""Time the Balance page's work, with the result caches cleared. Run: python -m benchmarks.sweeps"""

from itertools import combinations

from benchmarks.timing import cold_seconds, print_table
from survival_core import shadowrun
from survival_core.analysis import ModifierSpace
from survival_core.analysis.sweeps import swept
from survival_core.scenario import START


def whole_space(case, metric):
    space = ModifierSpace(case, metric)
    return space.summary(), space.spread(), space.worth()


def one_by_one():
    """The peer: terrain against skill, as a designer would write it without `sweep`."""
    return [
        shadowrun.check(shadowrun.Runner(skill=skill), shadowrun.Scene(terrain=terrain)).successes.at_least(1)
        for terrain in shadowrun.Rules().terrains
        for skill in range(13)
    ]


def main():
    peer, rows = cold_seconds(one_by_one, 15), []

    def report(work, seconds, goal):
        rows.append([work, f"{seconds * 1e3:.1f}", f"{seconds / peer:.1f}", goal])

    for game in ("shadowrun", "alternity"):
        for size, added in ((1, 0), (10, 0), (1, 30), (10, 30)):
            case = START.campaign_of(game).balance().with_copies(size)
            case = case.but(rules=case.rules.but(added_terrains={f"Land {n}": n % 11 for n in range(added)}))
            inputs = [axis for key, axis in case.axes().items() if "rules." not in key or "arctic" in key]
            pairs = [(a.key, b.key) for a, b in combinations(inputs, 2) if not a.clashes_with(b)]
            maps = [(keys, metric) for keys in pairs for metric in case.metrics("day")]
            times = {each: cold_seconds(swept, 3, case, *each) for each in maps}
            # The slowest of hundreds is mostly noise, so the likeliest ten are timed again, at length.
            suspects = {
                each: cold_seconds(swept, 15, case, *each) for each in sorted(times, key=times.get)[-10:]
            }
            keys, metric = max(suspects, key=suspects.get)
            name = f"{game.capitalize()}, party of {size}" + f", {added} added terrains" * bool(added)
            report(f"{name}: slowest of {len(maps)} ({' by '.join(keys)})", suspects[keys, metric], 20)
    for game, metric in (("shadowrun", "standing_after"), ("alternity", "provided_throughout")):
        for size in (1, 4, 8, 10):
            case = START.campaign_of(game).balance().with_copies(size)
            seconds = cold_seconds(swept, 3, case, ["terrain", "skill"], metric)
            report(f"{game.capitalize()}, party of {size}: a week, terrain by skill", seconds, "")
    case = START.shadowrun.balance()
    slowest = max(cold_seconds(whole_space, 9, case, metric) for metric in ("success", "at_least", "no_harm"))
    report("Shadowrun's whole modifier space, with its three tables", slowest, 100)
    report("The peer: 117 direct calls of `check`", peer, "")
    print_table(["Work", "ms", "Ratio to the peer", "Goal, ms"], rows)


if __name__ == "__main__":
    main()
