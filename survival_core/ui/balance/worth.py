"""What each modifier is worth, and the plateaus and cliffs that explain it."""

from itertools import pairwise

from survival_core.analysis import ladder
from survival_core.analysis.comparison import under_standard_rules
from survival_core.analysis.rungs import plateaus
from survival_core.common.case import Case
from survival_core.ui.balance.common import SIDES, Balance, Changes, Finding, Measure
from survival_core.ui.balance.space import space_of
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import charts, markup, plot, wording
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import percent, points
from survival_core.ui.parts import boxes

MEASURES = {
    "mean_effect": Measure("Mean effect", points),
    "largest_effect": Measure("Largest effect", points),
    "no_effect": Measure("Share with no effect"),
}
METHOD = (
    "Each is set against its neutral value, over every combination of terrain and the other modifiers. "
    "Effects are in percentage points."
)


def inputs(balance: Balance) -> list[Input]:
    return balance.chance_inputs("with_other")


def finding(balance: Balance) -> Finding:
    table, comparison = balance.tabulate(
        lambda case: space_of(balance, case).worth(), ["input", "modifier", "value"]
    )
    names = [
        f"{modifier}: {value}" for modifier, value in zip(table["modifier"], table["value"], strict=True)
    ]
    changes = (
        None
        if comparison is None
        else Changes(comparison, lambda row: f"{row['modifier']}: {row['value']}", MEASURES)
    )

    def draw() -> None:
        _ladder(balance)
        balance.show_sheet(
            "worth",
            [Column("Modifier", names), *balance.figures(table, MEASURES)],
            "What each modifier is worth",
        )
        markup.show(markup.aside(METHOD))
        if changes:
            changes.show(balance)

    if changes:
        return Finding(changes.sentence(balance.name), draw)
    effects, idle = table["mean_effect"].to_numpy(), table["no_effect"].to_numpy()
    strongest, deadest = abs(effects).argmax(), idle.argmax()
    sentence = (
        f"{balance.opening} {balance.name} alone, “{names[strongest]}” moves the "
        f"{wording.lower_first(balance.chance.label)} most, by {points(effects[strongest])} on average. "
        f"“{names[deadest]}” most often changes nothing: in {percent(idle[deadest])} of combinations."
    )
    return Finding(sentence, draw)


def _ladder(balance: Balance) -> None:
    cases: dict[str, Case] = {"house": balance.case, "standard": under_standard_rules(balance.case)}
    sides = {
        SIDES[side]: ladder(case, balance.chance.key)
        for side, case in cases.items()
        if balance.side in (side, "difference")
    }
    rungs, name = next(iter(sides.values())), balance.case.name_difficulty
    series = {side: each["chance"].tolist() for side, each in sides.items()}
    flat = plateaus(rungs)
    chance = dict(zip(rungs["difficulty"], rungs["chance"], strict=True))
    steps = zip(pairwise(chance), rungs["shape"][1:], strict=True)
    cliffs = [step for step, shape in steps if shape == "cliff"]
    figure = charts.lines(series, list(chance), (balance.game.difficulty, balance.chance.label))

    left, right = boxes.halves()
    with left:
        sheet = [
            Column(balance.game.difficulty, list(chance), name),
            *(
                Column(side if balance.has_house_rules else "Chance", values, percent)
                for side, values in series.items()
            ),
        ]
        plot.draw(charts.shade(figure, flat), "ladder", f"{balance.chance.label} at each difficulty")
        boxes.folded("Table", lambda: balance.show_sheet("ladder", sheet))
    with right:
        markup.show(
            markup.heading("Plateaus, shaded in the chart"),
            markup.bullets(
                [f"{name(first)} to {name(last)}: always {percent(chance[first])}" for first, last in flat]
                or ["None"]
            ),
            markup.heading("Cliffs"),
            markup.bullets(
                [
                    f"{name(a)} to {name(b)}: from {percent(chance[a])} to {percent(chance[b])}"
                    for a, b in cliffs
                ]
                or ["None"]
            ),
            markup.aside(
                "A cliff is one step that costs 20 points, or that halves the chance and costs at least 5."
            ),
        )
