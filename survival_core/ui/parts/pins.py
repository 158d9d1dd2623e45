"""A scenario as each of its pins has it, for charts and tables to compare."""

from survival_core.scenario import Scenario
from survival_core.scenario.edits.pins import holding
from survival_core.ui.inputs.fields import told_apart
from survival_core.ui.parts import routes


def variants(scenario: Scenario) -> dict[str, Scenario]:
    """The present first, then each pin that differs from it."""
    campaign, same = scenario.campaign, holding(scenario.campaign)
    pinned = [
        (pin.name or f"Pin {number}", scenario.unchecked(**{scenario.game: campaign.as_pinned(pin)}))
        for number, pin in enumerate(campaign.pins, 1)
        if pin is not same
    ]
    return told_apart([(f"{same.name} (now)" if same else "Now", scenario), *pinned])


def others(scenario: Scenario) -> list[tuple[str, Scenario]]:
    return list(variants(scenario).items())[1:]


def route_names(scenario: Scenario) -> list[str]:
    """With pins, the route that is being edited goes by its name in their table."""
    now, names = (
        next(iter(variants(scenario))),
        {place: each.name for place, each in routes.ahead(scenario.campaign).items()},
    )
    editing = scenario.campaign.forecasting if scenario.campaign.pins else None
    return [
        (f"{name}: {now}" if len(names) > 1 else now) if place == editing else name
        for place, name in names.items()
    ]
