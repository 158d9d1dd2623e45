"""Solving backwards: the least skill that reaches a wanted chance in each terrain."""

import math
from functools import partial

import pandas as pd

from survival_core.analysis import solve
from survival_core.common import progress
from survival_core.common.case import Case
from survival_core.common.model import MAX_RATING
from survival_core.ui.balance.common import Balance, Changes, Measure, Outcome
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts.blocks import Blocks, Chart, Columns, Text
from survival_core.ui.parts.report import Lead


def _skill(value: float) -> str:
    return "out of reach" if math.isinf(value) else f"{value:.0f}"


def inputs(balance: Balance) -> list[Input]:
    return balance.chance_inputs("goal")


def outcome(balance: Balance) -> Outcome:
    skill, goal = balance.axes[balance.chance.skill].label, balance.settings.goal
    least = Measure(f"Least {skill}", _skill, wording.shift)

    def solved(case: Case) -> pd.DataFrame:
        with progress.task("Trying each skill"):
            key = balance.chance.key
            found = balance.visit.remember((case, goal, key), lambda: solve(case, goal / 100, key))
        return found.assign(skill=found["skill"].astype(float).fillna(math.inf))

    table, comparison = balance.tabulate(solved, ["terrain"])
    labels, skills = [balance.terrain(terrain) for terrain in table["terrain"]], table["skill"].tolist()
    changes = (
        None
        if comparison is None
        else Changes(comparison, lambda row: balance.terrain(row["terrain"]), {"skill": least})
    )

    blocks = partial(_blocks, balance, table, least, changes)
    subject = f"{balance.name} alone" if balance.chance.span == "study" else balance.subject
    simulated = balance.simulated(balance.chance)
    if changes:
        return changes.outcome(subject, blocks, simulated)
    wanted = f"{goal}% {wording.lower_first(balance.chance.label)}"
    reached = sorted(
        (value, label) for value, label in zip(skills, labels, strict=True) if math.isfinite(value)
    )
    if not reached:
        nowhere = f"no {skill} up to {MAX_RATING} gives a {wanted} anywhere"
        sentence = f"{balance.opening} {subject}, {nowhere}.{simulated}"
        return Outcome(Lead("Out of reach", nowhere), balance.whose_rules + simulated, sentence, blocks)
    (low, easiest), (high, hardest), beyond = reached[0], reached[-1], len(labels) - len(reached)
    rest = (
        f"; none up to {MAX_RATING} is enough in {wording.count(beyond, 'other terrain')}" if beyond else ""
    )
    needs = f"from {low:.0f} in {easiest} to {high:.0f} in {hardest}"
    lead = Lead(
        f"{low:.0f} to {high:.0f}" if high > low else f"{low:.0f}", f"is the {skill} needed for a {wanted}"
    )
    note = (
        f"{balance.whose_rules}For {subject}, "
        f"{easiest} asks the least and {hardest} the most{rest}.{simulated}"
    )
    sentence = f"{balance.opening} {subject}, a {wanted} takes {skill} {needs}{rest}.{simulated}"
    return Outcome(lead, note, sentence, blocks)


def _blocks(balance: Balance, table: pd.DataFrame, least: Measure, changes: Changes | None) -> Blocks:
    labels = [balance.terrain(terrain) for terrain in table["terrain"]]
    columns = balance.figures(table, {"skill": least, "chance": Measure("Chance")})
    titles, series = ("Terrain", columns[0].title), {least.title: table["skill"].tolist()}
    figure = charts.bars(series, labels, titles, balance.words(least), in_percent=False)
    title = f"{columns[0].title} for a {balance.settings.goal}% {wording.lower_first(balance.chance.label)}"
    yield Columns(
        [
            [Text(markup.heading("The skill needed in each terrain")), Chart(figure, "solve", title)],
            balance.table("least-skill", "The chance that it gives", [Column("Terrain", labels), *columns]),
        ]
    )
    if changes:
        yield from changes.blocks(balance)
