"""Playing a route: playing a day, and taking days back."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from survival_core import alternity, shadowrun
from survival_core.common import records
from survival_core.common.case import Case
from survival_core.common.distribution import ROUNDING
from survival_core.common.events import RouteChange
from survival_core.common.forecast import Forecast
from survival_core.common.model import MAX_STOCK, InputError
from survival_core.common.trek import Day, Trek
from survival_core.scenario import AnyCampaign, Game, Scenario, lenses
from survival_core.scenario.calls import NO_ROLLS, AnyCall, Rolls
from survival_core.scenario.edits import Edit, Edited, edit, enter, rations
from survival_core.scenario.edits.itinerary import follow_the_trek
from survival_core.scenario.throws import PLAY, PLAYED
from survival_core.scenario.trays import Tray
from survival_core.scenario.trays import alternity as alternity_dice
from survival_core.scenario.trays import shadowrun as shadowrun_dice
from survival_core.shadowrun.play import draw_weather as draw_shadowrun_weather


class Playable(NamedTuple):
    """What play asks of a game. The functions take that game's campaign."""

    trek: type[Trek]
    todays_dice: Callable[[Any], Tray]
    todays_calls: Callable[[Any, bool], list[AnyCall]]
    """Given whether it is a camp."""
    play_today: Callable[[Any, np.random.Generator, bool, Rolls], tuple[Case, Day]]
    """Given the same, and the players' rolls. Gives the case as it is next morning, and what happened."""
    carry: Callable[[int], Edit]
    """Sets the stock."""
    draw_weather: Callable[[Any, np.random.Generator], str | None] = lambda case, rng: None
    """Given the route ahead. None unless today's is still to be drawn."""


PLAYABLE: dict[Game, Playable] = {
    "shadowrun": Playable(
        shadowrun.Trek,
        shadowrun_dice.for_today,
        shadowrun_dice.todays_calls,
        shadowrun_dice.play_today,
        rations.carry,
        draw_shadowrun_weather,
    ),
    "alternity": Playable(
        alternity.Trek,
        alternity_dice.for_today,
        alternity_dice.todays_calls,
        alternity_dice.play_today,
        lambda supplies: enter(lenses.Field(lenses.CASE, "supplies"), supplies, "Supplies"),
    ),
}


@edit
def play_day(
    scenario: Scenario,
    seed: int,
    forecast: Callable[[Any], Forecast] | None = None,
    camp: bool = False,
    rolls: Rolls = NO_ROLLS,
) -> Edited:
    """It uses any real dice and players' `rolls`, and rolls the rest. A page passes its cached `forecast`."""
    campaign = scenario.campaign
    evening, day = PLAYABLE[scenario.game].play_today(campaign, np.random.default_rng(seed), camp, rolls)
    morning = campaign.expedition(campaign.playing)
    scenario, label = log_day(evening, day, (forecast(morning) if forecast else morning.forecast()).through)(
        scenario
    )
    return Edited(draw_weather(seed)(scenario).scenario, label)


def camp_has_other_dice(scenario: Scenario) -> bool:
    """Whether a camp would ask any player for a roll that a day's travel doesn't."""
    calls = partial(PLAYABLE[scenario.game].todays_calls, scenario.campaign)
    return bool({each.key for each in calls(True)} - {each.key for each in calls(False)})


@edit
def set_camping(scenario: Scenario, is_camping: bool) -> Edited:
    settings = scenario.campaign.settings.but(is_camping=is_camping)
    return Edited(lenses.SETTINGS.write(scenario, settings), "Make camp" if is_camping else "Travel on")


@edit
def draw_weather(scenario: Scenario, seed: int) -> Edited:
    """It does nothing if today's is fixed or known."""
    case, rng = scenario.campaign.expedition(scenario.campaign.playing), np.random.default_rng([seed, 1])
    if not (weather := PLAYABLE[scenario.game].draw_weather(case, rng)):
        return Edited(scenario)
    return Edited(with_trek(scenario, begun(scenario).but(drawn=weather)), f"Draw the weather: {weather}")


@edit
def log_day(scenario: Scenario, evening: Case, day: Day, chance: float) -> Edited:
    """`chance` was that of getting through, before the day."""
    campaign = _travelling(scenario.campaign).named().moving_throw(PLAY, PLAYED)
    trek = begun(scenario).a_day_longer(
        day.but(members=[member.id for member in campaign.case.party]), _brief(chance)
    )
    case = campaign.case.with_stock(evening.stock).but(party=evening.party)
    played = follow_the_trek(with_trek(scenario.with_campaign(campaign.but(case=case)), trek)).scenario
    return Edited(played, f"Camp on day {trek.played}" if day.is_camp else f"Play day {trek.played}")


@edit
def toggle_panel(scenario: Scenario, panel: str) -> Edited:
    settings = scenario.campaign.settings
    return Edited(
        lenses.SETTINGS.write(scenario, settings.but(panel="" if settings.panel == panel else panel))
    )


def close_panel(scenario: Scenario) -> Edited:
    return Edited(lenses.SETTINGS.write(scenario, scenario.campaign.settings.but(panel="")))


def begun(scenario: Scenario) -> Trek:
    """The trek under way, or a new one, with everyone on the roster in its log."""
    campaign = scenario.campaign.named()
    trek = campaign.trek or PLAYABLE[scenario.game].trek.setting_out(campaign.case, campaign.playing)
    return trek.naming(campaign.case.party)


def with_trek(scenario: Scenario, trek: Trek) -> Scenario:
    """A trek with nothing in its log is none."""
    return scenario.with_campaign(scenario.campaign.named().with_trek(None if trek.is_empty else trek))


def undo_day(scenario: Scenario) -> Edited:
    """The day's marks come off and its food and real dice go back. What the GM has changed since stays."""
    case, trek = scenario.campaign.case, _under_way(scenario)
    if any(isinstance(each, RouteChange) for each in trek.todays_events):
        raise InputError("The route has changed since that day. Undo the change first.")
    if not trek.played:
        raise InputError("No day has been played.")
    if not trek.days:
        raise InputError(f"Day {trek.played} is too long ago to undo. The link had no room for its details.")
    day, stock = trek.days[-1], case.stock
    if stock is not None and not day.from_plenty:
        stock = min(MAX_STOCK, stock + day.eaten)
    case = case.with_stock(stock).but(party=[day.taken_off(member) for member in case.party])
    campaign = _travelling(scenario.campaign)
    if not campaign.throw(PLAY).real:
        campaign = campaign.moving_throw(PLAYED, PLAY)
    scenario = scenario.with_campaign(campaign.without_throw(PLAYED))
    scenario = with_trek(lenses.CASE.write(scenario, case), trek.a_day_shorter())
    return Edited(follow_the_trek(scenario).scenario, f"Take back day {trek.played}")


def start_over(scenario: Scenario) -> Edited:
    """The party goes back to how it set out."""
    case, trek = scenario.campaign.case, _under_way(scenario)
    case = records.within(trek.restarted(case), case.rules).but()
    return Edited(follow_the_trek(_ended(scenario, case)).scenario, "Start the trek over")


def end(scenario: Scenario) -> Edited:
    """The log goes, and the party stays as it is now."""
    _under_way(scenario)
    return Edited(_ended(scenario, scenario.campaign.case), "End the trek")


def _travelling(campaign: AnyCampaign) -> AnyCampaign:
    """A camp is called for one day only."""
    return campaign.unchecked(settings=campaign.settings.unchecked(is_camping=False))


def _under_way(scenario: Scenario) -> Trek:
    if scenario.campaign.trek is None:
        raise InputError("No day has been played.")
    return scenario.campaign.trek


def _ended(scenario: Scenario, case: Case) -> Scenario:
    campaign = _travelling(scenario.campaign).without_throw(PLAYED)
    picked = campaign.picked if campaign.picked < len(case.party) else 0
    return scenario.with_campaign(campaign.but(case=case, picked=picked).with_trek(None))


def _brief(chance: float) -> float:
    """As few digits as print the same. Only the impossible and the certain are 0 and 1."""
    if chance in (0, 1):
        return chance
    return 0.0005 if chance < 0.001 else 0.9995 if chance > 0.999 else round(chance + ROUNDING, 3)
