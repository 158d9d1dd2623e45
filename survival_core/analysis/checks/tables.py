"""Faults in a table: rows that play alike, that seldom matter, or that are out of order."""

from itertools import pairwise

from survival_core.analysis.space import factors
from survival_core.common.case import Case
from survival_core.common.findings import Chance, Curves, Finding, TableValue
from survival_core.common.progress import checkpoint
from survival_core.common.rulebook import Path
from survival_core.common.words import listed, percent

MANY_ALIKE = 4
FELT = 0.02
"""The least change in a chance that counts as mattering."""


def _by_terrain(case: Case, note: str = "") -> dict[str, Chance]:
    success, rules = case.metrics()["success"], case.rules
    return {
        each: Chance(
            f"A success in {rules.label('terrain', each)}{note}", case.with_scene(terrain=each), success
        )
        for each in rules.terrains
    }


def _terrain_chart(ordinary: Case, series: dict[str, Case]) -> Curves:
    rules, who = ordinary.rules, ordinary.for_sweeps().name_skill(ordinary.metrics()["success"])
    names = [rules.label("terrain", each) for each in rules.terrains]
    chances = {name: list(_by_terrain(case).values()) for name, case in series.items()}
    return Curves(f"{who}: a success in each terrain", "Terrain", names, chances)


def terrains_alike(ordinary: Case) -> Finding | None:
    chances, rules, groups = _by_terrain(ordinary), ordinary.rules, dict[float, list[str]]()
    for terrain, chance in chances.items():
        groups.setdefault(round(chance.value(), 9), []).append(terrain)
    shared, alike = max(groups.items(), key=lambda group: len(group[1]))
    if len(alike) < MANY_ALIKE:
        return None
    who = ordinary.for_sweeps().name_skill(ordinary.metrics()["success"])
    return Finding(
        f"{len(alike)} terrains play alike",
        f"each gives {percent(shared)}",
        f"{listed(rules.label('terrain', each) for each in alike)} all give {who} the same chance of a "
        f"success, {percent(shared)}. A route can pass through them all and feel no change.",
        len(alike) / len(chances) / 4,
        [chances[each] for each in alike[:4]],
        lambda: _terrain_chart(ordinary, {"A success": ordinary}),
        [rules.terrain_path(each) for each in alike],
    )


def _values_read(case: Case) -> frozenset[Path]:
    adding, others = case.for_sweeps().rules_read(case.metrics()["success"])
    return adding | others


def idle_modifier(key: str, ordinary: Case) -> Finding | None:
    """Only at a value that a table sets. The GM picks the size of the rest."""
    plain, usual = (
        {name: each.value() for name, each in _by_terrain(ordinary).items()},
        _values_read(ordinary),
    )
    axis = next(each for each in factors(ordinary, with_other=False) if each.key == key)
    for value, label in list(axis.options.items())[1:]:
        checkpoint()
        if own := _values_read(case := axis.put(ordinary, value)) - usual:
            moves = {name: abs(each.value() - plain[name]) for name, each in _by_terrain(case).items()}
            if 3 * sum(each >= FELT for each in moves.values()) < len(moves):
                return _idle(ordinary, case, f"{axis.label}: {label}".removesuffix(": Yes"), moves, own)
    return None


def _idle(ordinary: Case, case: Case, name: str, moves: dict[str, float], own: frozenset[Path]) -> Finding:
    terrain, idle = (
        min(moves, key=lambda each: (moves[each] >= FELT, -moves[each])),
        sum(each < FELT for each in moves.values()),
    )
    evidence = _by_terrain(ordinary, ", without it")[terrain], _by_terrain(case, ", with it")[terrain]
    without, with_ = (percent(each.value()) for each in evidence)
    return Finding(
        f"“{name}” seldom matters",
        f"idle in {idle} of {len(moves)} terrains",
        f"“{name}” moves the chance of a success by less than {100 * FELT:.0f} points in {idle} of the "
        f"{len(moves)} terrains. In {case.rules.label('terrain', terrain)}, the chance is {without} "
        f"without it and {with_} with it.",
        FELT,
        evidence,
        lambda: _terrain_chart(ordinary, {"Without it": ordinary, "With it": case}),
        own,
    )


def out_of_order(name: str, ordinary: Case) -> Finding | None:
    rules, table = ordinary.rules, ordinary.rules.tables[name]
    rows = {key: TableValue(row.label, name, key, table.range[0] < 0) for key, row in table.rows.items()}
    rising = [rows[key] for key in sorted(rows, key=lambda key: table.rows[key].value)]
    if not (pair := next(((a, b) for a, b in pairwise(rising) if a.value(rules) > b.value(rules)), None)):
        return None
    first, second = (f"{each.label} is {each.words(each.value(rules))}" for each in pair)
    return Finding(
        f"{table.title} is out of order",
        f"{first}, {second}",
        f"In the table “{table.title}”, {first} and {second}. The standard rules have them the other way "
        "round, so what should be the better of the two is now the worse.",
        1.0,  # It is most likely a slip, so it comes first.
        pair,
        lambda: Curves(
            f"The table “{table.title}”",
            "Row",
            [each.label for each in rows.values()],
            {"Value": [*rows.values()]},
        ),
        rules.paths(name),
    )
