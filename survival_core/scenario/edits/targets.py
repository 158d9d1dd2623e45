"""A designer's targets, and tuning the rules to them."""

from collections.abc import Mapping

from survival_core.analysis.targets import HIGHEST, MAX_TARGETS
from survival_core.common import records
from survival_core.common.axes import Value
from survival_core.common.case import Case
from survival_core.common.metrics import Metric
from survival_core.common.model import InputError
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edited, edit

ENDS = {"low": "From", "high": "To"}


def in_units(metric: Metric[Case], value: float) -> float:
    """As a designer types it: a chance in percent."""
    return round(100 * value, 10) if metric.is_chance else value


@edit
def add(
    scenario: Scenario, case: Case, metric: Metric[Case], value: float, held: Mapping[str, Value] = {}
) -> Edited:
    """Its range starts as one around `value`, the figure in its cell."""
    targets = lenses.TARGETS.read(scenario)
    if len(targets) == MAX_TARGETS:
        raise InputError(
            f"There can be {MAX_TARGETS} targets. Remove one under Tune on the Rules page first."
        )
    if metric.is_chance:
        tenths = min(9, int(10 * value))
        low, high = tenths / 10, (tenths + 1) / 10
    else:
        low = max(0, round(min(value, HIGHEST - 1)) - 1)
        high = low + 2
    kept = records.without_logs(case).with_everyone(name="", id=0).but(rules=type(case.rules)())
    for number, each in enumerate(targets, 1):
        if (each.case, each.metric) == (kept, metric.key):
            raise InputError(f"That is already target {number}, under Tune on the Rules page.")
    target = {"case": kept, "metric": metric.key, "low": low, "high": high, "held": held}
    grown = scenario.with_campaign(scenario.campaign.but(targets=(*targets, target)))
    return Edited(grown, f"Add target {len(targets) + 1}")


@edit
def set_end(scenario: Scenario, index: int, end: str, typed: float) -> Edited:
    """Moving one end past the other moves that one too, so that they can be typed in either order."""
    target = lenses.target(index).read(scenario)
    most, name = in_units(target.measured, target.ceiling), ENDS[end]
    if not 0 <= typed <= most:
        raise InputError(f"Target {index + 1}, {name}: must be from 0 to {most:,.0f}.")
    value, width = round(typed * target.ceiling / most, 12), target.high - target.low
    ends = {"low": target.low, "high": target.high, end: value}
    if ends["low"] > ends["high"]:
        pushed = {"low": max(0, value - width), "high": min(target.ceiling, value + width)}
        ends = {key: round(each, 12) for key, each in pushed.items()} | {end: value}
    label = f"{name}: {typed:g} (Target {index + 1})"
    return Edited(lenses.target(index).write(scenario, target.but(**ends)), label)


@edit
def remove(scenario: Scenario, index: int) -> Edited:
    return Edited(lenses.target(index).splice(scenario), f"Remove target {index + 1}")
