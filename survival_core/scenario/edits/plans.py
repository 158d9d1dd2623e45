"""The planner: what it may use, and taking one of its plans."""

from collections.abc import Callable

from survival_core.analysis.planning import Plan
from survival_core.common.case import Case
from survival_core.common.leg import Leg
from survival_core.common.model import InputError
from survival_core.scenario import AnyCampaign, Scenario, lenses
from survival_core.scenario.edits import Edited, edit


@edit
def allow(scenario: Scenario, kind: str, is_allowed: bool) -> Edited:
    settings = lenses.PLAN.read(scenario)
    others = [each for each in settings.ruled_out if each != kind]
    label = f"{'Allow' if is_allowed else 'Rule out'}: {scenario.campaign.case.step_kinds[kind]}"
    ruled_out = others if is_allowed else [*others, kind]
    return Edited(lenses.PLAN.write(scenario, settings.but(ruled_out=ruled_out)), label)


@edit
def apply(
    scenario: Scenario, case_of: Callable[[AnyCampaign], Case], before: Case, plan: Plan[Case]
) -> Edited:
    """Only what the plan changed is written, since a page's case leaves out some of the campaign."""
    if before != case_of(scenario.campaign):
        raise InputError("That plan was made before your last change.")
    campaign, after = scenario.campaign.named(), plan.case
    changes = {name: value for name, value in after if value != getattr(before, name) and name != "legs"}
    party = after.party
    if len(party) < len(campaign.case.party):
        party = tuple(party[0] if each.id == party[0].id else each for each in campaign.case.party)
    picked = [each.id for each in party].index(campaign.picked_id)
    case = campaign.case.but(**changes | {"party": [member.but() for member in party]})
    scenario = scenario.with_campaign(campaign.but(case=case, picked=picked))
    if after.legs != before.legs:
        route = campaign.forecasting
        legs, (today, _) = lenses.Legs(route), campaign.position(route)
        *played, first = legs.read(scenario)[: today + 1]
        scenario = legs.write(scenario, (*played, _from_its_start(after.legs[0], first), *after.legs[1:]))
    return Edited(scenario, f"Plan: {', '.join(plan.steps)}")


def _from_its_start(rest: Leg, leg: Leg) -> Leg:
    """What a plan made of the rest of a leg, with the leg's whole length."""
    return rest.but(km=leg.km, covered=leg.covered) if leg.km else rest.but(days=leg.days)
