"""What several pages say about one check."""

from collections.abc import Sequence

from survival_core.alternity import Case, Check, Grade, Rules
from survival_core.alternity.checks import provides
from survival_core.alternity.dice import thresholds
from survival_core.common.axes import signed
from survival_core.common.distribution import Distribution
from survival_core.common.metrics import Metric
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.markup import Html
from survival_core.ui.parts import working as sums
from survival_core.ui.parts.blocks import Blocks, Text, chances_chart

GAME = "Alternity"
ROLLS_NAMED = 6


def each_rolls(names: Sequence[str], checks: Sequence[Check]) -> str:
    """Such as "Ranger d20 against 15/7/3; Marine and Medic d20 + d4 against 9/4/2"."""
    by_dice: dict[str, list[str]] = {}
    for name, check in zip(names, checks, strict=True):
        by_dice.setdefault(check.roll, []).append(name)
    rolls = [f"{wording.listed(who)} {roll}" for roll, who in by_dice.items()]
    rolls[ROLLS_NAMED:] = [f"and {len(rolls) - ROLLS_NAMED} more"] if rolls[ROLLS_NAMED:] else []
    return "; ".join(rolls)


def modifiers(check: Check) -> str:
    return ", ".join(f"{line.label} {signed(line.value)}" for line in check.working) or "no modifier"


def conditions(case: Case, metric: Metric[Case]) -> list[str]:
    is_study, terrain = metric.span == "study", case.rules.label("terrain", case.scene.terrain)
    check, successes = (
        case.adapt(1).study if is_study else case.check(),
        case.party[0].study(case.scene.terrain).successes,
    )
    options = {
        str(check.reason): check.reason,
        f"from {wording.count(successes, 'success', 'successes')}": is_study and successes,
        wording.count(case.dependants, "dependant"): case.dependants and not is_study,
        "assisting": case.assist and case.party[1:] and metric.span == "day",
        wording.count(case.last_resort, "Last Resort point"): case.forage().last_resort
        and metric.span == "day",
    }
    steps = [f"{line.label} {signed(line.value)}" for line in check.working if line.label != terrain]
    return [*steps, *filter(options.get, options)]


def where(case: Case) -> str:
    terrain = case.rules.label("terrain", case.scene.terrain)
    return terrain if case.scene.world == "familiar" else f"{terrain} on an {case.scene.world} world"


def provision(grade: Grade, rules: Rules) -> str:
    people = provides(grade, rules)
    if not people:
        return "No food, water or shelter"
    provided = "Feeds and shelters the hero" if people == 1 else f"Feeds and shelters up to {people}"
    return f"{provided}, with no more checks until things change" if grade is Grade.AMAZING else provided


def working(check: Check, con: int) -> list[Html]:
    if check.reason:
        return [markup.heading("How it adds up"), markup.paragraph(f"No check is possible: {check.reason}.")]
    basis = (
        f"CON {con} + rank {check.rank}"
        if check.rank
        else "the hero's CON"
        if check.score == con
        else f"half of CON {con}"
    )
    ordinary, good, amazing = thresholds(check.score or 0)
    return [
        markup.heading("How it adds up"),
        sums.table(check.working, "Total steps"),
        markup.aside(
            f"Those steps make the roll {check.dice_rolled}. The score is {basis}. A total of {ordinary} or "
            f"less is Ordinary, {good} or less is Good, and {amazing} or less is Amazing."
        ),
    ]


def grade_chart(grades: Distribution[Grade]) -> Blocks:
    title = "The chance of each result"
    yield Text(markup.heading(title))
    yield chances_chart(
        {grade.label: grades[grade] for grade in Grade}, "Result", "grades", title, charts.WORST_TO_BEST
    )
