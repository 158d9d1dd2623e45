"""The picked cell of a sweep: picking it, making it a target, and opening the page that explains it."""

import math
from functools import partial

from survival_core.analysis.comparison import standard_values, under_standard_rules
from survival_core.analysis.sweeps import Sweep, cell
from survival_core.common.axes import Value, rule_key
from survival_core.common.case import Case
from survival_core.common.metrics import Metric
from survival_core.common.model import InputError
from survival_core.scenario import Page
from survival_core.scenario.edits import Edit, combined, open_view, targets
from survival_core.scenario.edits.balance import pick_cell
from survival_core.scenario.featured import explaining
from survival_core.ui.balance.common import Balance
from survival_core.ui.inputs.controls import Button, Link
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup
from survival_core.ui.parts import heatmaps
from survival_core.ui.parts.blocks import Blocks, Fold, Text, form, row
from survival_core.ui.visit.visit import Visit

# Labels are Markdown and an axis can have a user's name, so these go by position.
PICKERS = ("Row", "Column", "Panel")


def position(balance: Balance, found: Sweep[Case]) -> tuple[int, ...]:
    return tuple(list(axis.options).index(balance.picked[axis.key]) for axis in found.axes)


def picked_case(balance: Balance, side: str) -> Case | None:
    """None if the standard rules have no such cell."""
    if side != "standard":
        return cell(balance.case, balance.picked, balance.axes)
    if all(value in standard_values(balance.case, key) for key, value in balance.picked.items()):
        return cell(under_standard_rules(balance.case), balance.picked)
    return None


def pick(found: Sweep[Case], panel: int, down: int, across: int) -> Edit:
    """For a cell that was clicked."""
    at = zip(found.axes, (down, across, panel), strict=False)
    return pick_cell({axis.key: list(axis.options)[index] for axis, index in at})


def pickers(balance: Balance) -> Fold:
    def moved(key: str, value: Value) -> Edit:
        return pick_cell(balance.picked | {key: value})

    inputs = []
    for label, (key, value) in zip(PICKERS, balance.picked.items(), strict=False):
        axis = balance.axes[key]
        options = {each: f"{axis.label}: {name}" for each, name in axis.options.items()}
        inputs.append(Input(f"cell-{label}", label, value, partial(moved, key), options=options))
    return Fold("Pick a cell by name", [form(inputs, 3)])


def actions(balance: Balance, found: Sweep[Case], is_the_answer: bool) -> Blocks:
    """`is_the_answer` says that the page already leads with the cell's figure."""
    at, metric = position(balance, found), found.metric
    value = found.values[at]
    words = "new" if math.isnan(value) else heatmaps.words(metric, balance.is_change)(value)
    figure = markup.tag("strong", words + heatmaps.notes(found)[at])
    if not is_the_answer:
        yield Text(markup.tag("p", f"{balance.cell_name(balance.picked)}: ", figure, class_="picked"))
    aim = Button(
        "Tune the rules to this cell",
        partial(_aim, balance, metric),
        key=f"target {metric.key}",
        once=True,
        help="It becomes a target: you say what its figure ought to be",
    )
    sides = ("house", "standard") if balance.is_change else (balance.side,)
    yield row(aim, *(_link(balance, metric, side) for side in sides))
    if any(key.startswith(rule_key(())) for key in balance.picked):
        yield Text(markup.aside("A target aims for this cell's figure. Tune then chooses the rule's value."))


def _aim(balance: Balance, metric: Metric[Case], visit: Visit) -> None:
    case = cell(balance.case, balance.picked, balance.axes)
    held = {key: value for key, value in balance.picked.items() if balance.axes[key].depends_on_rules}
    visit.edit(combined(targets.add(case, metric, metric.measure(case), held), open_view(Page.RULES, "tune")))
    visit.go(Page.RULES)


def _link(balance: Balance, metric: Metric[Case], side: str) -> Link | Text:
    """It opens a new tab, because the cell has its own party and scene, and this tab's must not be lost."""
    if (case := picked_case(balance, side)) is None:
        return Text(markup.aside("The standard rules have no such cell."))
    key, scenario = explaining(balance.scenario.game, case, metric)
    page, rules = balance.visit.pages[key], f", {side} rules" if balance.is_change else ""
    try:
        address = balance.visit.address_of(key, scenario)
    except InputError as error:
        return Text(markup.aside(str(error)))
    return Link(f"Open in {page.title}{rules} ↗", address, f"open {metric.key} {side}")
