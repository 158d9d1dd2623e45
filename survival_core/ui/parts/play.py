"""The Play view, in either game: one tap plays a day, and a log keeps it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import streamlit as st

from survival_core import link
from survival_core.common.trek import Day, Trek
from survival_core.scenario import AnyCampaign, Page
from survival_core.scenario.edits import trek as edits
from survival_core.scenario.trays import Tray
from survival_core.ui.inputs import widgets
from survival_core.ui.outputs import charts, markup, plot, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts import dice_tray, house_rules
from survival_core.ui.parts.report import View
from survival_core.ui.visit.visit import Action

KEY, LABEL = "play", "Play"
_ENDINGS = (
    "Both clear the log. Start over puts the party back as it set out. "
    "End the trek keeps it as it is now, ready for another route."
)


class Table(NamedTuple):
    """What a game brings to the view."""

    game: str
    goal: str
    """What getting through means."""
    chance: float
    """Of that, from here."""
    lines: Sequence[str]
    """What happened on each day that the log has."""
    last_dice: Sequence[Html]
    play: Action
    """It takes whatever real dice are entered, and rolls the rest."""
    tray: Tray


def today(campaign: AnyCampaign, stock: str) -> str:
    """Such as "Ice road. Day 3 of 9, High mountains, 14 rations"."""
    route, (leg, _) = campaign.routes[campaign.playing], campaign.position(campaign.playing)
    name = campaign.route_names[campaign.playing]
    if leg == len(route.legs):
        return f"{name} is over after {wording.count(route.days, 'day')}, with {stock} left"
    terrain = campaign.case.rules.label("terrain", route.legs[leg].scene.terrain)
    return f"{name}. Day {campaign.days_played + 1} of {route.days}, {terrain}, {stock}"


def is_open(campaign: AnyCampaign) -> bool:
    """Once a trek is over there is nothing left for the other views to forecast."""
    return (
        campaign.settings.tabs.get(Page.EXPEDITION) == KEY or not campaign.expedition(campaign.playing).legs
    )


def views(campaign: AnyCampaign, forecasts: list[View], draw_play: Callable[[], object]) -> list[View]:
    return [*(forecasts if campaign.expedition(campaign.playing).legs else []), View(KEY, LABEL, draw_play)]


def draw(campaign: AnyCampaign, table: Table) -> None:
    trek, is_over = campaign.log, not campaign.expedition(campaign.playing).legs

    with widgets.row():
        widgets.action_button(
            "Play the day",
            dice_tray.using_the_dice(table.play),
            once=True,
            disabled=is_over,
            type="primary",
            width="stretch",
        )
        widgets.button("Undo a day", edits.undo_day, once=True, disabled=not (trek and trek.days))
    lines = _log(campaign, trek, table.lines) if trek else []
    if trek and trek.days:
        markup.show(dice_tray.outcome(markup.paragraph(tag("strong", lines[-1]))), *table.last_dice)
    else:
        markup.show(markup.aside("One tap rolls the whole day, and marks it on the roster."))
    with st.container(gap="xsmall"):
        if table.tray.slots:
            dice_tray.fields(table.tray)
        if table.tray.throw.real:
            rest = markup.aside("Play the day uses these, and rolls whatever is blank.")
            markup.show(*dice_tray.entered(table.tray), rest)
            dice_tray.clear_button(table.tray)
    if trek:
        _chart(trek, table, is_over)
        _show_log(campaign, lines, table.game)
        markup.show(markup.aside(_ENDINGS))
        with widgets.row():
            widgets.button("Start over", edits.start_over)
            widgets.button("End the trek", edits.end)


def _log(campaign: AnyCampaign, trek: Trek, lines: Sequence[str]) -> list[str]:
    found = []
    if trek.dropped:
        found.append(
            f"The detail of the first {wording.count(trek.dropped, 'day')} is gone, to fit the link."
        )
    for place, (day, line) in enumerate(zip(trek.days, lines, strict=True)):
        changes = _roster_changes(trek, trek.days[place - 1], day) if place else []
        terrain = campaign.case.rules.label("terrain", day.terrain)
        found.append(" ".join([f"Day {trek.dropped + place + 1}, {terrain}{line}", *changes]))
    return found


def _roster_changes(trek: Trek, yesterday: Day, today: Day) -> list[str]:
    names, before, now = dict(trek.names), yesterday.members, today.members
    found = [f"{names[member]} has joined." for member in now if member not in before]
    found += [f"{names[member]} has left." for member in before if member not in now]
    leader = now[today.leader]
    return found + ([f"{names[leader]} now leads."] if leader != before[yesterday.leader] else [])


def _show_log(campaign: AnyCampaign, lines: Sequence[str], game: str) -> None:
    title = f"{campaign.route_names[campaign.playing]}. {house_rules.named(game, campaign.case.rules)}."
    with st.container(key="log"):
        markup.show(
            tag(
                "h2",
                "The log ",
                tag("button", "Copy the log", data_copy="log-text", data_most=str(link.CHAT_MESSAGE)),
            ),
            tag("ul", *(tag("li", line) for line in reversed(lines)), class_="log"),
            markup.hidden("log-text", "\n".join([title, *lines])),
        )


def _chart(trek: Trek, table: Table, is_over: bool) -> None:
    chances = [*trek.chances, *([] if is_over else [table.chance])]
    days = range(1, len(chances) + 1)
    figure = charts.lines({table.goal: chances}, days, ("Morning of day", "Chance"))
    figure["layout"]["height"] = 170
    markup.show(markup.heading(f"{table.goal}: how the chance has moved"))
    plot.draw(
        figure,
        "trek",
        f"{table.goal}: the chance each morning",
        [Column("Day", days, str), Column(table.goal, chances, wording.percent)],
    )
