"""The whole modifier space: how hard each terrain can get, and how much of it is trivial or hopeless."""

import pandas as pd

from survival_core.analysis import ModifierSpace
from survival_core.analysis.comparison import under_standard_rules
from survival_core.analysis.space import QUARTILES
from survival_core.common.case import Case
from survival_core.ui.balance.bench import Bench, Changes, Finding, Measure
from survival_core.ui.outputs import charts, markup, plot, sheets, wording
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import amount, percent
from survival_core.ui.parts import layout

SHARES = {"trivial": Measure("Trivial share"), "hopeless": Measure("Hopeless share")}
CHANCES = SHARES | {"mean_chance": Measure("Mean chance")}
RANGE = {name: Measure(name.capitalize(), amount, wording.shift) for name in ("easiest", "median", "hardest")}


def space_of(bench: Bench, case: Case) -> ModifierSpace[Case]:
    metric, with_other = bench.chance.key, bench.lab.with_other
    return bench.session.remember((case, metric, with_other), lambda: ModifierSpace(case, metric, with_other))


def finding(bench: Bench) -> Finding:
    lab = bench.lab

    def summary(case: Case) -> pd.DataFrame:
        return space_of(bench, case).summary(lab.trivial / 100, lab.hopeless / 100)

    table, comparison = bench.tabulate(summary, ["terrain"])
    labels = [bench.terrain(terrain) for terrain in table["terrain"]]
    shown = under_standard_rules(bench.case) if bench.side == "standard" else bench.case
    changes = (
        None
        if comparison is None
        else Changes(comparison, lambda row: bench.terrain(row["terrain"]), CHANCES)
    )

    inputs = bench.inputs(bench.chance, "chance", "trivial", "hopeless", "with_other")

    def draw() -> None:
        shares = {measure.title: table[name].tolist() for name, measure in SHARES.items()}
        title = "Change in the share of combinations" if changes else "Share of combinations"
        figure = charts.bars(
            shares, labels, ("Terrain", title), bench.words(SHARES["trivial"]), in_percent=True
        )
        left, right = layout.halves()
        with left:
            markup.show(markup.heading("Trivial and hopeless"))
            plot.draw(
                figure, "shares", "The share of combinations that are trivial or hopeless in each terrain"
            )
        with right:
            sides = (
                {
                    "House rules": summary(bench.case),
                    "Standard rules": summary(under_standard_rules(bench.case))[
                        : len(bench.case.rules.terrain)
                    ],
                }
                if changes
                else {"Spread": table}
            )
            spreads = {side: each[list(QUARTILES)].to_numpy(float) for side, each in sides.items()}
            markup.show(markup.heading("Spread of difficulty"))
            plot.draw(
                charts.boxes(spreads, labels, ("Terrain", bench.game.difficulty)),
                "spread",
                "Each terrain's range and quartiles of difficulty",
            )
        sheets.show("modifier-space", [Column("Terrain", labels), *bench.figures(table, RANGE | CHANCES)])
        layout.folded(
            bench.session,
            "Combinations at each difficulty",
            lambda: _counts(bench, shown, table),
        )
        if changes:
            changes.show()
        factors = wording.listed(axis.label for axis in shown.alone(0).factors(lab.with_other))
        note = "Difficulty is their plain sum, before any floor or cap."
        markup.show(markup.aside(f"Every combination of these counts once: {factors}. {note}"))

    if changes:
        return Finding(changes.sentence(bench.name), draw, inputs)
    combinations = space_of(bench, shown).combinations // len(shown.rules.terrains) * len(table)
    sentence = (
        f"{bench.opening} {bench.name} alone, the {wording.lower_first(bench.chance.label)} is trivial "
        f"({lab.trivial}% or more) in {percent(table['trivial'].mean())} of all {combinations:,} "
        f"combinations of terrain and modifiers, and hopeless ({lab.hopeless}% or less) in "
        f"{percent(table['hopeless'].mean())}."
    )
    return Finding(sentence, draw, inputs)


def _counts(bench: Bench, case: Case, table: pd.DataFrame) -> None:
    spread = space_of(bench, case).spread()
    spread = spread[spread["terrain"].isin(table["terrain"])]
    sheet = [
        Column("Terrain", [bench.terrain(terrain) for terrain in spread["terrain"]]),
        Column(bench.game.difficulty, spread["difficulty"].tolist(), amount),
        Column("Combinations", spread["combinations"].tolist(), "{:,}".format),
        Column("Share", spread["share"].tolist(), percent),
    ]
    sheets.show("difficulties", sheet)
