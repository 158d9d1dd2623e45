"""Playing a route: playing a day, and taking days back."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from survival_core import alternity, shadowrun
from survival_core.common import records
from survival_core.common.case import Case
from survival_core.common.distribution import ROUNDING
from survival_core.common.forecast import Forecast
from survival_core.common.model import MAX_STOCK, InputError
from survival_core.common.trek import Day, Trek
from survival_core.scenario import Game, Scenario
from survival_core.scenario.edits import Edited, edit
from survival_core.scenario.throws import PLAY, PLAYED
from survival_core.scenario.trays import Tray
from survival_core.scenario.trays import alternity as alternity_dice
from survival_core.scenario.trays import shadowrun as shadowrun_dice


class Playable(NamedTuple):
    """What play asks of a game. The functions take that game's campaign."""

    trek: type[Trek]
    todays_dice: Callable[[Any], Tray]
    play_today: Callable[[Any, np.random.Generator], tuple[Case, Day]]
    """Gives the case as it is next morning, and what happened."""


PLAYABLE: dict[Game, Playable] = {
    "shadowrun": Playable(shadowrun.Trek, shadowrun_dice.for_today, shadowrun_dice.play_today),
    "alternity": Playable(alternity.Trek, alternity_dice.for_today, alternity_dice.play_today),
}


@edit
def play_day(scenario: Scenario, seed: int, forecast: Callable[[Any], Forecast] | None = None) -> Edited:
    """It uses any real dice on the table, and rolls the rest. A page passes its own, cached `forecast`."""
    campaign = scenario.campaign
    evening, day = PLAYABLE[scenario.game].play_today(campaign, np.random.default_rng(seed))
    morning = campaign.expedition(campaign.playing)
    return log_day(evening, day, (forecast(morning) if forecast else morning.forecast()).through)(scenario)


@edit
def log_day(scenario: Scenario, evening: Case, day: Day, chance: float) -> Edited:
    """`chance` was that of getting through, before the day."""
    campaign = scenario.campaign.named()
    case = campaign.case
    trek = (campaign.trek or PLAYABLE[scenario.game].trek.setting_out(case, campaign.playing)).naming(
        case.party
    )
    earlier = (*trek.days[:-1], *(each.without_dice() for each in trek.days[-1:]))
    today = day.but(members=[member.id for member in case.party])
    trek = trek.but(chances=(*trek.chances, _brief(chance)), days=(*earlier, today))
    case = case.with_stock(evening.stock).but(party=evening.party)
    campaign = campaign.moving_throw(PLAY, PLAYED).but(case=case, trek=trek)
    return Edited(scenario.with_campaign(campaign), f"Play day {trek.played}")


def undo_day(scenario: Scenario) -> Edited:
    """The day's marks come off and its food and real dice go back. What the GM has changed since stays."""
    case, trek = scenario.campaign.case, _under_way(scenario)
    if not trek.days:
        raise InputError(f"Day {trek.played} is too long ago to undo: its detail didn't fit in the link.")
    day, stock = trek.days[-1], case.stock
    if stock is not None and not day.from_plenty:
        stock = min(MAX_STOCK, stock + day.eaten)
    case = case.with_stock(stock).but(party=[day.taken_off(member) for member in case.party])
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
    case = records.within(trek.restarted(case), case.rules).but()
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
