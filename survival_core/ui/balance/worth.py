"""What each modifier is worth."""

from functools import partial

import pandas as pd

from survival_core.analysis.difficulty import ladder, plateaus, setbacks
from survival_core.common.axes import signed
from survival_core.common.case import Case
from survival_core.scenario import Scenario
from survival_core.ui.balance import difficulty_curve
from survival_core.ui.balance.common import Balance, Changes, Measure, Outcome
from survival_core.ui.balance.space import space_of
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup, sheets, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import percent, points
from survival_core.ui.parts.blocks import Blocks, Text
from survival_core.ui.parts.report import Lead

MEASURES = {
    "mean_effect": Measure("Average effect", points),
    "largest_effect": Measure("Largest effect", points),
    "no_effect": Measure("How often it does nothing"),
}
OFTEN = 0.05
METHOD = (
    "Each modifier is switched on and off in every possible scene. Effects are in percentage points (pts). "
    "Modifiers of the same size share a row here, and have a row each in the CSV."
)


def inputs(balance: Balance) -> list[Input]:
    return balance.chance_inputs("with_other")


def compared(balance: Balance, scenario: Scenario) -> dict[str, str]:
    case = scenario.campaign.balance()
    return {
        "Steps that change nothing": str(len(plateaus(ladder(case, balance.chance.key)))),
        "Ranks that make things worse": str(len(setbacks(case, balance.chance.key))),
    }


def outcome(balance: Balance) -> Outcome:
    def worth(case: Case) -> pd.DataFrame:
        return space_of(balance, case, held=()).worth()

    table, comparison = balance.tabulate(worth, ["input", "modifier", "value"])
    adds = (worth(balance.case) if balance.is_change else table)["adds"]  # And not the change in it.
    table = table.assign(adds=adds.to_numpy(), name=table["modifier"] + ": " + table["value"])
    table = table.sort_values("mean_effect", key=abs, ascending=False, kind="stable")
    changes = (
        None
        if comparison is None
        else Changes(comparison, lambda row: f"{row['modifier']}: {row['value']}", MEASURES)
    )

    blocks = partial(_blocks, balance, table, changes)
    if changes:
        return changes.outcome(balance.name, blocks)
    strongest, adding = table.iloc[0], table[table["adds"] != 0]
    sentence = (
        f"{balance.opening} {balance.name} alone, “{strongest['name']}” moves the "
        f"{wording.lower_first(balance.chance.label)} most, "
        f"by {points(strongest['mean_effect'])} on average."
    )
    lead = Lead(
        points(strongest["mean_effect"]),
        f"is the average effect of the strongest modifier, “{strongest['name']}”",
    )
    note = (
        f"{balance.whose_rules}That is its effect on {balance.name}'s "
        f"{wording.lower_first(balance.chance.label)}."
    )
    for name, idle in (
        adding[adding["no_effect"] >= OFTEN].nlargest(1, "no_effect")[["name", "no_effect"]].to_numpy()
    ):
        weakest = f" “{name}” changes nothing in {percent(idle)} of scenes."
        note, sentence = note + weakest, sentence + weakest
    return Outcome(lead, note, sentence, blocks)


def _blocks(balance: Balance, table: pd.DataFrame, changes: Changes | None) -> Blocks:
    sheet = [Column("Modifier", table["name"].tolist()), *balance.figures(table, MEASURES)]
    yield Text(
        markup.heading("What each modifier is worth"), _merged(balance, table, sheet), markup.aside(METHOD)
    )
    yield balance.csv("worth", "What each modifier is worth", sheet)
    if changes:
        yield from changes.blocks(balance)
    yield from difficulty_curve.blocks(balance)


def _merged(balance: Balance, table: pd.DataFrame, sheet: sheets.Sheet) -> Html:
    def spread(values: "pd.Series[float]", measure: Measure) -> str:
        if values.isna().all():
            return "new"
        least, most = map(balance.words(measure), (values.min(), values.max()))
        return (
            least if least == most else markup.join([least, markup.tag("small", f"to {most}", class_="note")])
        )

    rows = [
        (
            markup.noted(
                f"{balance.game.difficulty} {signed(like['adds'].iloc[0])}", "; ".join(like["name"])
            ),
            *(spread(like[name], measure) for name, measure in MEASURES.items()),
        )
        for _, like in table.groupby("adds", sort=False)
    ]
    return markup.table([column.title for column in sheet], rows)
