"""Faults in a table: rows that play alike, that seldom matter, or that are out of order."""

from collections.abc import Iterator
from typing import NamedTuple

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


class _Idle(NamedTuple):
    name: str
    case: Case
    """The ordinary one, with this modifier."""
    moves: dict[str, float]
    """How far it moves the chance, by terrain."""
    paths: frozenset[Path]


def _idle_values(ordinary: Case) -> Iterator[_Idle]:
    """Only values that a table sets. The GM picks the size of the rest."""
    plain, usual = {key: each.value() for key, each in _by_terrain(ordinary).items()}, _values_read(ordinary)
    for axis in factors(ordinary, with_other=False)[1:]:
        for value, label in [] if axis.depends_on_rules else list(axis.options.items())[1:]:
            checkpoint()
            if own := _values_read(case := axis.put(ordinary, value)) - usual:
                moves = {key: abs(each.value() - plain[key]) for key, each in _by_terrain(case).items()}
                if 3 * sum(each >= FELT for each in moves.values()) < len(moves):
                    yield _Idle(f"{axis.label} ({label})".removesuffix(" (Yes)"), case, moves, own)


def idle_modifiers(ordinary: Case) -> Finding | None:
    if not (every := list(_idle_values(ordinary))):
        return None
    (name, case, moves, _), *others = every
    idle = [terrain for terrain, move in moves.items() if move < FELT]
    terrain = max(idle, key=moves.__getitem__)
    evidence = _by_terrain(ordinary, ", without it")[terrain], _by_terrain(case, ", with it")[terrain]
    without, with_ = (percent(each.value()) for each in evidence)
    title = f"{name} {'seldom' if any(moves.values()) else 'never'} matters"
    rest = f" The same goes for {listed(each.name for each in others)}." if others else ""
    return Finding(
        f"{len(every)} modifiers seldom matter" if others else title,
        f"idle in {len(idle)} of {len(moves)} terrains",
        f"{name} moves the chance of a success by less than {100 * FELT:.0f} points in {len(idle)} of the "
        f"{len(moves)} terrains. In {case.rules.label('terrain', terrain)}, the chance is {without} without "
        f"it and {with_} with it.{rest}",
        FELT * len(every),
        evidence,
        lambda: _terrain_chart(ordinary, {f"Without {name}": ordinary, f"With {name}": case}),
        {path for each in every for path in each.paths},
    )


def out_of_order(name: str, ordinary: Case) -> Finding | None:
    rules, table = ordinary.rules, ordinary.rules.tables[name]
    if not (swapped := rules.swapped_rows(name)):
        return None
    rows = {key: TableValue(row.label, name, key, table.range[0] < 0) for key, row in table.rows.items()}
    pair = [rows[key] for key in swapped]
    changed = sum(each.path[0] == name for each in rules.differences())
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
        rules.paths(name) if changed > 2 else (),  # One or two values are best put back.
    )
