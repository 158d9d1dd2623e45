"""Playing a route: logging a day that the engine has played, and taking days back."""

from survival_core.common.case import Case
from survival_core.common.distribution import ROUNDING
from survival_core.common.model import MAX_STOCK, InputError
from survival_core.common.trek import Day, Trek
from survival_core.scenario import Scenario
from survival_core.scenario.edits import Edited, edit
from survival_core.scenario.throws import PLAY, PLAYED


@edit
def log_day(scenario: Scenario, evening: Case, day: Day, chance: float) -> Edited:
    """`evening` and `day` come from a game's `play_day`. `chance` was that of getting through, before it."""
    campaign = scenario.campaign.named().moving_throw(PLAY, PLAYED)
    case, trek = campaign.case, campaign.trek
    if trek is None:
        start = {name: getattr(case, name) for name in case.sets_out_with}
        trek = campaign.but(trek={"route": campaign.playing, **start}).trek
        assert trek

    trek = trek.naming(case.party).but(
        chances=(*trek.chances, _brief(chance)),
        days=(
            *trek.days[:-1],
            *(each.without_dice() for each in trek.days[-1:]),
            day.but(members=[member.id for member in case.party]),
        ),
    )
    case = case.but(party=evening.party, **{case.stock: getattr(evening, case.stock)})
    return Edited(scenario.with_campaign(campaign.but(case=case, trek=trek)), f"Play day {trek.played}")


def undo_day(scenario: Scenario) -> Edited:
    """The day's marks come off and its food and real dice go back. What the GM has changed since stays."""
    case, trek = scenario.campaign.case, _under_way(scenario)
    if not trek.days:
        raise InputError(f"Day {trek.played} is too long ago to undo: its detail didn't fit in the link.")
    day, stock = trek.days[-1], getattr(case, case.stock)
    if stock is not None and not day.from_plenty:
        stock = min(MAX_STOCK, stock + day.eaten)
    case = case.but(party=[day.taken_off(member) for member in case.party], **{case.stock: stock})
    campaign = scenario.campaign
    if not campaign.throw(PLAY).real:
        campaign = campaign.moving_throw(PLAYED, PLAY)
    scenario = scenario.with_campaign(campaign.without_throw(PLAYED))
    label = f"Take back day {trek.played}"
    if trek.played == 1:
        return Edited(_ended(scenario, case), label)
    shorter = trek.but(chances=trek.chances[:-1], days=trek.days[:-1])
    return Edited(scenario.with_campaign(scenario.campaign.but(case=case, trek=shorter)), label)


def start_over(scenario: Scenario) -> Edited:
    """The party goes back to how it set out."""
    case, trek = scenario.campaign.case, _under_way(scenario)
    case = case.but(**{name: getattr(trek, name) for name in case.sets_out_with})
    case = case.forgetting_beyond(case.rules)
    return Edited(_ended(scenario, case), "Start the trek over")


def end(scenario: Scenario) -> Edited:
    """The log goes, and the party stays as it is now."""
    _under_way(scenario)
    return Edited(_ended(scenario, scenario.campaign.case), "End the trek")


def _under_way(scenario: Scenario) -> Trek:
    if scenario.campaign.trek is None:
        raise InputError("No day has been played.")
    return scenario.campaign.trek


def _ended(scenario: Scenario, case: Case) -> Scenario:
    campaign = scenario.campaign.without_throw(PLAYED)
    picked = campaign.picked if campaign.picked < len(case.party) else 0
    return scenario.with_campaign(campaign.but(case=case, picked=picked, trek=None))


def _brief(chance: float) -> float:
    """As few digits as print the same. Only the impossible and the certain are 0 and 1."""
    if chance in (0, 1):
        return chance
    return 0.0005 if chance < 0.001 else 0.9995 if chance > 0.999 else round(chance + ROUNDING, 3)
