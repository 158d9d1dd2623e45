"""A scenario as each of its pins has it, for charts and tables to compare."""

from survival_core.scenario import Scenario
from survival_core.scenario.edits.pins import holding
from survival_core.ui.inputs.fields import told_apart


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
