"""The whole modifier space: how hard each terrain can get, and how much of it is trivial or hopeless."""

from collections.abc import Sequence

import pandas as pd

from survival_core.analysis import ModifierSpace
from survival_core.analysis.comparison import standard_table
from survival_core.analysis.space import QUARTILES
from survival_core.common.axes import Axis
from survival_core.common.case import Case
from survival_core.scenario.edits import balance as edits
from survival_core.ui.balance.common import Balance, Changes, Finding, Measure
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import charts, markup, plot, wording
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import amount, percent
from survival_core.ui.parts import boxes

SHARES = {"trivial": Measure("Trivial share"), "hopeless": Measure("Hopeless share")}
CHANCES = SHARES | {"mean_chance": Measure("Mean chance")}
RANGE = {name: Measure(name.capitalize(), amount, wording.shift) for name in ("easiest", "median", "hardest")}


def _held(balance: Balance) -> list[str]:
    return [axis.key for axis in balance.case.factors(False)[1:] if axis.key in balance.settings.held]


def space_of(balance: Balance, case: Case, held: Sequence[str]) -> ModifierSpace[Case]:
    own = [axis.key for axis in case.factors(False) if axis.key in held]
    asked = case, balance.chance.key, balance.settings.with_other, tuple(own)
    return balance.visit.remember(asked, lambda: ModifierSpace(*asked))


def _varied(balance: Balance) -> list[Axis[Case]]:
    """Terrain first."""
    held = _held(balance)
    return [axis for axis in balance.case.factors(balance.settings.with_other) if axis.key not in held]


def inputs(balance: Balance) -> list[Input]:
    varied = Input(
        "varied",
        "Modifiers that vary",
        tuple(axis.key for axis in _varied(balance)[1:]),
        edits.vary,
        "The others stay as they are in the scene and the character, but for the other modifier, at 0.",
        {axis.key: axis.label for axis in balance.case.factors(True)[1:]},
    )
    return [*balance.chance_inputs("trivial", "hopeless"), varied]


def finding(balance: Balance) -> Finding:
    settings, held = balance.settings, _held(balance)

    def summary(case: Case) -> pd.DataFrame:
        return space_of(balance, case, held).summary(settings.trivial / 100, settings.hopeless / 100)

    table, comparison = balance.tabulate(summary, ["terrain"])
    labels = [balance.terrain(terrain) for terrain in table["terrain"]]
    shown = balance.shown
    changes = (
        None
        if comparison is None
        else Changes(comparison, lambda row: balance.terrain(row["terrain"]), CHANCES)
    )

    def draw() -> None:
        shares = {measure.title: table[name].tolist() for name, measure in SHARES.items()}
        title = "Change in the share of combinations" if changes else "Share of combinations"
        figure = charts.bars(
            shares, labels, ("Terrain", title), balance.words(SHARES["trivial"]), in_percent=True
        )
        left, right = boxes.halves()
        with left:
            markup.show(markup.heading("Trivial and hopeless"))
            plot.draw(
                figure, "shares", "The share of combinations that are trivial or hopeless in each terrain"
            )
        with right:
            sides = (
                {
                    "House rules": summary(balance.case),
                    "Standard rules": standard_table(balance.case, summary),
                }
                if changes
                else {"Spread": table}
            )
            spreads = {side: each[list(QUARTILES)].to_numpy(float) for side, each in sides.items()}
            markup.show(
                markup.heading("Spread of difficulty"), markup.aside("Each box holds the middle half.")
            )
            plot.draw(
                charts.boxes(spreads, labels, ("Terrain", balance.game.difficulty)),
                "spread",
                "Each terrain's range and quartiles of difficulty",
            )
        balance.show_sheet(
            "modifier-space", [Column("Terrain", labels), *balance.figures(table, RANGE | CHANCES)]
        )
        boxes.folded(
            "Combinations at each difficulty",
            lambda: _counts(balance, shown),
        )
        if changes:
            changes.show(balance)
        factors = wording.listed(axis.label for axis in _varied(balance))
        note = "Difficulty is their plain sum, before any floor or cap."
        words = f"Every combination of these counts once: {factors}. {note}"
        markup.show(markup.tag("p", words, class_="aside assumed"))

    if changes:
        return Finding(changes.sentence(balance.name), draw)
    combinations = space_of(balance, shown, held).combinations
    sentence = (
        f"{balance.opening} {balance.name} alone, the {wording.lower_first(balance.chance.label)} is trivial "
        f"({settings.trivial}% or more) in {percent(table['trivial'].mean())} of all {combinations:,} "
        f"combinations of terrain and modifiers, and hopeless ({settings.hopeless}% or less) in "
        f"{percent(table['hopeless'].mean())}."
    )
    return Finding(sentence, draw)


def _counts(balance: Balance, case: Case) -> None:
    spread = space_of(balance, case, _held(balance)).spread()
    sheet = [
        Column("Terrain", [balance.terrain(terrain) for terrain in spread["terrain"]]),
        Column(balance.game.difficulty, spread["difficulty"].tolist(), amount),
        Column("Combinations", spread["combinations"].tolist(), "{:,}".format),
        Column("Share", spread["share"].tolist(), percent),
    ]
    balance.show_sheet("difficulties", sheet)
