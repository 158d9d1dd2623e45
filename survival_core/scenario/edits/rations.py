"""Shadowrun: the stock of rations."""

from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edited, edit, enter
from survival_core.shadowrun.lead import living


@edit
def carry(scenario: Scenario, rations: int | None) -> Edited:
    """If nobody is on rations, entering a stock puts everyone on them until it runs out."""
    label = f"Rations carried: {'plenty' if rations is None else rations}"
    scenario = enter(lenses.Field(lenses.CASE, "rations"), rations, label)(scenario).scenario
    campaign = scenario.shadowrun
    case, alive = campaign.case, living(campaign.case.party)
    if not rations or campaign.route_ahead().eaters():
        return Edited(scenario, label)
    were_starving = all(case.party[index].food == "none" for index in alive)
    fed = case.with_some(alive, food="rations").but(when_out="none" if were_starving else case.when_out)
    return Edited(lenses.CASE.write(scenario, fed), f"{label}, for everyone")
