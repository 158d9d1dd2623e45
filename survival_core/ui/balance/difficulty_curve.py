"""The chance at each difficulty, with its plateaus and cliffs."""

from itertools import pairwise

from survival_core.analysis.comparison import under_standard_rules
from survival_core.analysis.difficulty import ladder, plateaus
from survival_core.ui.balance.common import SIDES, Balance
from survival_core.ui.inputs.fields import told_apart
from survival_core.ui.outputs import charts, markup
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.outputs.wording import percent
from survival_core.ui.parts import pins
from survival_core.ui.parts.blocks import Blocks, Chart, Columns, Text

_CLIFF = (
    "A cliff is a step that takes 20 points off the chance. So is one that halves it, if that is 5 or more."
)


def blocks(balance: Balance) -> Blocks:
    sides = {"house": balance.case, "standard": under_standard_rules(balance.case)}
    cases = [
        (SIDES[side] if balance.has_house_rules else "Chance", case)
        for side, case in sides.items()
        if side == balance.side or (balance.has_house_rules and balance.side != "standard")
    ]
    if balance.scenario.campaign.pins:
        variants = [(name, each.campaign.balance()) for name, each in pins.variants(balance.scenario).items()]
        cases = cases + variants[1:] if balance.has_house_rules else variants
    ladders = told_apart((title, ladder(case, balance.chance.key)) for title, case in cases)
    curve, name = next(iter(ladders.values())), balance.case.for_sweeps().name_difficulty
    series = {title: each["chance"].tolist() for title, each in ladders.items()}
    chance, flat = dict(zip(curve["difficulty"], curve["chance"], strict=True)), plateaus(curve)
    cliffs = [
        step for step, shape in zip(pairwise(chance), curve["shape"][1:], strict=True) if shape == "cliff"
    ]
    figure = charts.lines(series, list(chance), (balance.game.difficulty, balance.chance.label))
    sheet = [
        Column(balance.game.difficulty, list(chance), name),
        *(Column(*each, percent) for each in series.items()),
    ]
    title = f"{balance.chance.label} at each difficulty"
    levels = [f"{name(first)} to {name(last)}: always {percent(chance[first])}" for first, last in flat]
    drops = [f"{name(a)} to {name(b)}: from {percent(chance[a])} to {percent(chance[b])}" for a, b in cliffs]
    caption = (
        f"{balance.opening} {balance.name} alone. Steps that change nothing: {'; '.join(levels) or 'none'}. "
        f"Cliffs: {'; '.join(drops) or 'none'}."
    )
    has_pins = bool(pins.others(balance.scenario))
    chart = Chart(charts.shade(figure, flat), "ladder", title, sheet, has_pins=has_pins, caption=caption)
    shapes = Text(
        markup.heading("Steps that change nothing (shaded)"),
        markup.bullets(levels or ["None"]),
        markup.heading("Cliffs"),
        markup.bullets(drops or ["None"]),
        markup.aside(_CLIFF),
    )
    yield Columns([[Text(markup.heading(title)), chart, balance.csv("ladder", title, sheet)], [shapes]])
