"""Solving backwards: the least skill that reaches a wanted chance in each terrain."""

import math

import pandas as pd

from survival_core.analysis import solve
from survival_core.common.case import Case
from survival_core.common.model import MAX_RATING
from survival_core.ui.balance.common import Balance, Changes, Finding, Measure
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import charts, plot, progress, wording
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts import boxes


def _skill(value: float) -> str:
    return "no skill does" if math.isinf(value) else f"{value:.0f}"


def inputs(balance: Balance) -> list[Input]:
    return balance.chance_inputs("goal")


def finding(balance: Balance) -> Finding:
    skill, goal = balance.axes[balance.chance.skill].label, balance.settings.goal
    least = Measure(f"Least {skill}", _skill, wording.shift)

    def solved(case: Case) -> pd.DataFrame:
        with progress.bar("Solving") as report:
            key = balance.chance.key
            found = balance.visit.remember((case, goal, key), lambda: solve(case, goal / 100, key, report))
        return found.assign(skill=found["skill"].astype(float).fillna(math.inf))

    table, comparison = balance.tabulate(solved, ["terrain"])
    labels, skills = [balance.terrain(terrain) for terrain in table["terrain"]], table["skill"].tolist()
    changes = (
        None
        if comparison is None
        else Changes(comparison, lambda row: balance.terrain(row["terrain"]), {"skill": least})
    )

    def draw() -> None:
        columns = balance.figures(
            table, {"skill": least, "chance": Measure("Chance with it, or the best there is")}
        )
        left, right = boxes.halves()
        with left:
            figure = charts.bars(
                {least.title: skills},
                labels,
                ("Terrain", columns[0].title),
                balance.words(least),
                in_percent=False,
            )
            plot.draw(
                figure,
                "solve",
                f"{columns[0].title} for a {goal}% {wording.lower_first(balance.chance.label)}",
            )
        with right:
            balance.show_sheet("least-skill", [Column("Terrain", labels), *columns])
        if changes:
            changes.show(balance)

    subject = f"{balance.name} alone" if balance.chance.span == "study" else balance.subject
    simulated = balance.simulated(balance.chance)
    if changes:
        return Finding(changes.sentence(subject) + simulated, draw)
    wanted = f"{goal}% {wording.lower_first(balance.chance.label)}"
    reached = sorted(
        (value, label) for value, label in zip(skills, labels, strict=True) if math.isfinite(value)
    )
    if not reached:
        nowhere = f"no {skill} up to {MAX_RATING} gives a {wanted} anywhere"
        return Finding(f"{balance.opening} {subject}, {nowhere}.{simulated}", draw)
    (low, easiest), (high, hardest), beyond = reached[0], reached[-1], len(labels) - len(reached)
    rest = wording.if_any(
        beyond, f"; none up to {MAX_RATING} is enough in {wording.count(beyond, 'other terrain')}"
    )
    needs = f"from {low:.0f} in {easiest} to {high:.0f} in {hardest}"
    return Finding(f"{balance.opening} {subject}, a {wanted} takes {skill} {needs}{rest}.{simulated}", draw)
