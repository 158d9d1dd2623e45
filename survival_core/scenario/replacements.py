"""Moving a campaign off the terrains and modifiers that some new rules don't have."""

from survival_core.common import records
from survival_core.common.case import Case
from survival_core.common.model import Scene
from survival_core.common.rulebook import Rulebook
from survival_core.scenario.campaign import AnyCampaign, Use


def describe(campaign: AnyCampaign, rules: Rulebook) -> list[str]:
    """What `under` would do, in a sentence or two for each thing that would go."""
    by_name: dict[tuple[str, str], list[Use]] = {}
    for use in campaign.uses_beyond(rules):
        by_name.setdefault((use.kind, use.name), []).append(use)
    found = []
    for first, *others in by_name.values():
        if first.kind == "terrain":
            option = f"move to {rules.label('terrain', _nearest(first.name, campaign.case.rules, rules))}"
        else:
            option = "go without it" if first.kind == "modifier" else "be erased"
        who = f", like {len(others)} more. They" if others else ". It"
        found.append(f"{first}{who} would {option}.")
    return found


def under(campaign: AnyCampaign, rules: Rulebook) -> AnyCampaign:
    def moved(scene: Scene) -> Scene:
        kept = [name for name in scene.modifiers if name in rules.modifiers]
        return scene.but(terrain=_nearest(scene.terrain, campaign.case.rules, rules), modifiers=kept)

    def moved_case(case: Case) -> Case:
        return records.within(case, rules).but(scene=moved(case.scene))

    routes = [
        route.but(legs=[leg.but(scene=moved(leg.scene)) for leg in route.legs]) for route in campaign.routes
    ]
    targets = [target.but(case=moved_case(target.case)) for target in campaign.targets]
    return campaign.but(case=moved_case(campaign.case).but(rules=rules), routes=routes, targets=targets)


def _nearest(terrain: str, old: Rulebook, new: Rulebook) -> str:
    """Itself if it stays, or else the one most like it in difficulty."""
    if terrain in new.terrains:
        return terrain
    return min(new.terrains, key=lambda other: abs(new.terrains[other] - old.terrains[terrain]))
