"""The whole modifier space: how hard each terrain can get, and how much of it is trivial or hopeless."""

from collections.abc import Sequence
from functools import partial

import pandas as pd

from survival_core.analysis import ModifierSpace
from survival_core.analysis.comparison import standard_table
from survival_core.analysis.space import QUARTILES, factors
from survival_core.common.axes import Axis
from survival_core.common.case import Case
from survival_core.scenario.edits import balance as edits
from survival_core.ui.balance.common import Balance, Changes, Measure, Outcome
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import amount, percent
from survival_core.ui.parts.blocks import Blocks, Chart, Columns, Fold, Text
from survival_core.ui.parts.report import Lead

SHARES = {"trivial": Measure("Trivial share"), "hopeless": Measure("Hopeless share")}
CHANCES = SHARES | {"mean_chance": Measure("Average chance")}
RANGE = {name: Measure(name.capitalize(), amount, wording.shift) for name in ("easiest", "median", "hardest")}


def _held(balance: Balance) -> list[str]:
    return [axis.key for axis in factors(balance.case, False)[1:] if axis.key in balance.settings.held]


def space_of(balance: Balance, case: Case, held: Sequence[str]) -> ModifierSpace[Case]:
    own = [axis.key for axis in factors(case, False) if axis.key in held]
    asked = case, balance.chance.key, balance.settings.with_other, tuple(own)
    return balance.visit.remember(asked, lambda: ModifierSpace(*asked))


def _varied(balance: Balance) -> list[Axis[Case]]:
    """Terrain first."""
    held = _held(balance)
    return [axis for axis in factors(balance.case, balance.settings.with_other) if axis.key not in held]


def inputs(balance: Balance) -> list[Input]:
    varied = Input(
        "varied",
        "Modifiers that vary",
        tuple(axis.key for axis in _varied(balance)[1:]),
        edits.vary,
        "The rest keep their values from the scene and the character. The GM's other modifier stays at 0.",
        {axis.key: axis.label for axis in factors(balance.case, True)[1:]},
    )
    return [*balance.chance_inputs("trivial", "hopeless"), varied]


def _summary(balance: Balance, case: Case) -> pd.DataFrame:
    settings = balance.settings
    return space_of(balance, case, _held(balance)).summary(settings.trivial / 100, settings.hopeless / 100)


def outcome(balance: Balance) -> Outcome:
    table, comparison = balance.tabulate(partial(_summary, balance), ["terrain"])
    if comparison is not None:
        changes = Changes(comparison, lambda row: balance.terrain(row["terrain"]), CHANCES)
        return changes.outcome(balance.name, partial(_blocks, balance, table, changes))
    settings, combinations = balance.settings, space_of(balance, balance.shown, _held(balance)).combinations
    sentence = (
        f"{balance.opening} {balance.name} alone, the {wording.lower_first(balance.chance.label)} is trivial "
        f"({settings.trivial}% or more) in {percent(table['trivial'].mean())} of all {combinations:,} "
        f"combinations of terrain and modifiers, and hopeless ({settings.hopeless}% or less) in "
        f"{percent(table['hopeless'].mean())}."
    )
    lead = Lead(
        percent(table["trivial"].mean()), f"of all possible scenes are trivial for {balance.name} alone"
    )
    note = (
        f"{balance.whose_rules}Another {percent(table['hopeless'].mean())} are hopeless. That counts all "
        f"{combinations:,} mixes of terrain and modifiers, once each."
    )
    return Outcome(lead, note, sentence, partial(_blocks, balance, table, None))


def _blocks(balance: Balance, table: pd.DataFrame, changes: Changes | None) -> Blocks:
    labels = [balance.terrain(terrain) for terrain in table["terrain"]]
    yield Columns([_shares(balance, table, labels), _spread(balance, table, labels)])
    yield from balance.table(
        "modifier-space",
        "Each terrain in figures",
        [Column("Terrain", labels), *balance.figures(table, RANGE | CHANCES)],
    )
    yield Fold("Count the scenes at each difficulty", _counts(balance))
    if changes:
        yield from changes.blocks(balance)
    varied = wording.listed(axis.label for axis in _varied(balance))
    note = "Difficulty is the sum of the modifiers, even where the rules would cap it."
    yield Text(
        markup.tag("p", f"Every combination of these counts once: {varied}. {note}", class_="aside assumed")
    )


def _shares(balance: Balance, table: pd.DataFrame, labels: Sequence[str]) -> Blocks:
    shares = {measure.title: table[name].tolist() for name, measure in SHARES.items()}
    title = "Change in the share of scenes" if balance.is_change else "Share of scenes"
    figure = charts.bars(
        shares, labels, ("Terrain", title), balance.words(SHARES["trivial"]), in_percent=True
    )
    yield Text(markup.heading("How often each terrain is trivial or hopeless"))
    yield Chart(figure, "shares", "The share of combinations that are trivial or hopeless in each terrain")


def _spread(balance: Balance, table: pd.DataFrame, labels: Sequence[str]) -> Blocks:
    sides, summary = {"Spread": table}, partial(_summary, balance)
    if balance.is_change:
        sides = {
            "House rules": summary(balance.case),
            "Standard rules": standard_table(balance.case, summary),
        }
    spreads = {side: each[list(QUARTILES)].to_numpy(float) for side, each in sides.items()}
    figure = charts.boxes(spreads, labels, ("Terrain", balance.game.difficulty))
    yield Text(
        markup.heading("How hard each terrain can get"),
        markup.aside("Half of its scenes lie within the box."),
    )
    yield Chart(figure, "spread", "Each terrain's range and quartiles of difficulty")


def _counts(balance: Balance) -> Blocks:
    spread = space_of(balance, balance.shown, _held(balance)).spread()
    sheet = [
        Column("Terrain", [balance.terrain(terrain) for terrain in spread["terrain"]]),
        Column(balance.game.difficulty, spread["difficulty"].tolist(), amount),
        Column("Combinations", spread["combinations"].tolist(), "{:,}".format),
        Column("Share", spread["share"].tolist(), percent),
    ]
    yield from balance.table("difficulties", "Scenes at each difficulty", sheet)
