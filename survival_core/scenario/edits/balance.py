"""What the Balance page varies, measures and has picked."""

from collections.abc import Collection, Mapping

from survival_core.analysis.space import factors
from survival_core.common.axes import Value
from survival_core.common.metrics import IN_ONE_SCENE
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edited, edit
from survival_core.scenario.settings import chosen


def settle_axes(scenario: Scenario) -> Edited:
    """After one of a sweep's axes is changed, move any other that it now clashes with."""
    campaign = scenario.campaign
    return Edited(lenses.BALANCE.write(scenario, campaign.settings.balance.settled(campaign.balance())))


@edit
def measure(scenario: Scenario, key: str) -> Edited:
    """An axis that was the skill behind the old metric becomes that behind the new."""
    case = scenario.campaign.balance()
    settings, metrics = lenses.BALANCE.read(scenario), case.metrics(*IN_ONE_SCENE)
    old, new = metrics[chosen(settings.metric, metrics)], metrics[key]
    axes = {name: getattr(settings, name) for name in ("columns", "rows", "panels")}
    moved = {
        name: new.skill for name, axis in axes.items() if axis == old.skill and new.skill not in axes.values()
    }
    settled = settings.but(metric=key, **moved).settled(case)
    return Edited(lenses.BALANCE.write(scenario, settled), f"Metric: {new.label}")


@edit
def pick_cell(scenario: Scenario, values: Mapping[str, Value]) -> Edited:
    cell = {axis: str(value) for axis, value in values.items()}
    return Edited(lenses.BALANCE.write(scenario, lenses.BALANCE.read(scenario).but(cell=cell)))


@edit
def vary(scenario: Scenario, modifiers: Collection[str]) -> Edited:
    held = [axis.key for axis in factors(scenario.campaign.balance(), False)[1:] if axis.key not in modifiers]
    settings = lenses.BALANCE.read(scenario).but(held=held, with_other="other" in modifiers)
    return Edited(lenses.BALANCE.write(scenario, settings), f"Modifiers that vary: {len(modifiers)}")
