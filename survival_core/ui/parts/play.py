"""The Play view, in any game: a board on which one tap plays a day, and the log."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, cast

from survival_core import link
from survival_core.common.case import C
from survival_core.common.lazy import lazy
from survival_core.common.trek import Day, Trek
from survival_core.scenario.edits import trek as edits
from survival_core.scenario.trays import Tray
from survival_core.ui.inputs.controls import Button, Menu, button
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts import dice_tray, events, house_rules, party
from survival_core.ui.parts.blocks import Blocks, Chart, Fold, Group, Text
from survival_core.ui.parts.report import Answer
from survival_core.ui.parts.routes import F, Routes
from survival_core.ui.visit.visit import Visit

_PANELS = {"event": "Event…", "dice": "Real dice"}
_ENDINGS = {
    "Start over, as the party set out": edits.start_over,
    "End the trek, and keep the party as it is": edits.end,
}


@dataclass(frozen=True)
class TrekWords(Generic[C, F]):
    """What a game says about a trek. The functions take its own kinds of `Day` and `Trek`."""

    game: str
    goal: str
    """What getting through means."""
    amount: events.Amount
    status: Callable[[Routes[C, F], C, Any], Answer]
    """How the party stands. Its sentence follows the day and the stock. Given the route ahead and log."""
    rows: Callable[[C, Any], Sequence[party.Row]]
    """Each member's tracks, and their dice on a route's first day. Given the same."""
    about_the_dice: Callable[[C], str]
    to_roll: Callable[[C], str]
    """The same dice in words, for a chat."""
    day: Callable[[Any, list[str]], str]
    """What happened, given a logged day and its members' names."""
    dice: Callable[[Any, list[str]], list[Html]]
    conditions: Callable[[Any], str] = lambda day: ""
    """Such as a logged day's weather."""
    todays_weather: Callable[[C], str] = lambda case: ""
    """If it isn't simply the leg's."""
    readings: Collection[str] = ()
    """Those that only play rests on."""
    weathers: Mapping[str, str] = field(default_factory=dict)
    """Those that a day can be given, with labels."""
    awaits_weather: Callable[[C], bool] = lambda case: False
    in_camp: Callable[[C], str] = lambda case: ""
    """How a camp's dice would differ today."""


class Play(Generic[C, F]):
    def __init__(self, routes: Routes[C, F], words: TrekWords[C, F]) -> None:
        self._routes, self._words, self._campaign = routes, words, routes.scenario.campaign
        self._name = self._campaign.route_names[self._campaign.playing]
        self.case = cast(C, self._campaign.expedition(self._campaign.playing))

    def answer(self) -> Answer:
        status = self._words.status(self._routes, self.case, self._campaign.log)
        to_roll = f" {self._words.to_roll(self.case)}" if self.case.legs else ""
        return status._replace(sentence=self._today() + status.sentence + to_roll.rstrip())

    def blocks(self) -> Blocks:
        trek, panel = self._campaign.log, self._campaign.settings.panel
        rows = self._words.rows(self.case, trek)
        board, buttons = Text(self._heading(), party.card(rows)), Group(self._buttons(trek))
        yield from (board, buttons) if len(rows) <= party.FITS_A_PHONE else (buttons, board)
        yield Group(self._panel(), key=f"panel-{panel if panel in _PANELS else None}")
        yield Group(self._latest(trek))
        if not trek:
            return
        yield Group([self._log(list(self._log_lines(trek)))], "loose", "log")
        if earlier := list(events.undoing(self._routes.scenario, trek, self._words.amount, of_today=False)):
            yield Fold("Undo an earlier event", earlier)
        yield Fold("How the odds have moved", self._chart(trek))

    def _heading(self) -> Html:
        title = f"{self._name} is over"
        if self.case.legs:
            title = " · ".join(filter(None, [*self._where(), self._words.todays_weather(self.case)]))
        stock = "" if self.case.stock is None else self._words.amount(self.case.stock)
        return tag("div", markup.heading(title), tag("span", stock, class_="aside"), class_="today-is")

    def _buttons(self, trek: Trek | None) -> Blocks:
        is_over = not self.case.legs
        main = Button(
            "No days are left" if is_over else f"Play day {self._campaign.days_played + 1}",
            dice_tray.using_the_dice(self._play),
            "Play the day",
            once=True,
            disabled=is_over,
            style="primary",
            width="stretch",
        )
        if not is_over and self._words.awaits_weather(self.case):
            main = main._replace(
                label="Draw today's weather",
                action=lambda visit: visit.edit(edits.draw_weather(dice_tray.new_seed())),
            )
        camp = Button(
            "Camp", dice_tray.using_the_dice(partial(self._play, camp=True)), once=True, disabled=is_over
        )
        panels = [
            button(label, edits.toggle_panel(key), key=f"open-{key}", once=True)
            for key, label in _PANELS.items()
        ]
        yield main
        yield Group([camp, *panels, Menu("More", _ENDINGS, disabled=not trek)], "line", "day-buttons")

    def _panel(self) -> Blocks:
        scenario = self._routes.scenario
        if self._campaign.settings.panel == "event":
            yield from events.entry(scenario, self._words.weathers if self.case.legs else {})
            done = button("Done", edits.close_panel, key="close the events")
            yield Group([Text(markup.aside("What you enter goes in the log, below.")), done], "line")
        elif self._campaign.settings.panel == "dice" and not self._tray.slots:
            yield Text(markup.aside("There are no dice to enter just now."))
        elif self._campaign.settings.panel == "dice":
            notes = [self._words.about_the_dice(self.case), self._words.in_camp(self.case)]
            yield Text(markup.aside("Enter what was rolled at the table. The app rolls whatever is blank."))
            yield dice_tray.form_for(self._tray)
            yield Text(markup.aside(" ".join(notes)))

    @lazy
    def _tray(self) -> Tray:
        return edits.PLAYABLE[self._routes.scenario.game].todays_dice(self._campaign)

    def _latest(self, trek: Trek | None) -> Blocks:
        """The real dice that are waiting, today's events, and the last day."""
        if self._tray.throw.real:
            waiting = Text(*dice_tray.entered(self._tray))
            yield Group([waiting, *dice_tray.clear_button(self._tray)], "line")
        if trek:
            scenario = self._routes.scenario
            yield Group(
                events.undoing(scenario, trek, self._words.amount, of_today=True), key="todays-events"
            )
        if not (trek and trek.days):
            yield Text(markup.aside("One tap rolls everybody's dice for the day, and marks their tracks."))
            return
        title, words = self._day_in_words(trek, len(trek.days) - 1)
        dice = self._words.dice(trek.days[-1], trek.names_on(trek.days[-1]))
        yield Text(dice_tray.outcome(markup.heading(" · ".join(title)), " ", markup.paragraph(words)))
        yield Group(
            [
                Text(markup.folded("Show the dice", *dice) if dice else ""),
                button("Undo a day", edits.undo_day, once=True, style="tertiary"),
            ],
            "line",
            "last-day",
        )

    def _play(self, visit: Visit, camp: bool = False) -> None:
        visit.edit(edits.play_day(dice_tray.new_seed(), self._routes.forecast, camp))

    def _today(self) -> str:
        """Such as "Ice road. Day 3 of 9, High mountains, 14 rations"."""
        played, legs = self._campaign.days_played, self.case.legs
        stock = "plenty of rations" if self.case.stock is None else self._words.amount(self.case.stock)
        if not legs:
            return f"{self._name} is over after {wording.count(played, 'day')}, with {stock} left"
        return f"{self._name}. {', '.join(self._where())}, {stock}"

    def _where(self) -> tuple[str, str]:
        played, legs = self._campaign.days_played, self.case.legs
        days = played + sum(leg.days for leg in legs)
        return f"Day {played + 1} of {days}", self.case.rules.label("terrain", legs[0].scene.terrain)

    def _log_lines(self, trek: Trek) -> Iterator[str]:
        if trek.dropped:
            yield f"The link has no room left for the first {wording.count(trek.dropped, 'day')} of the log."
        for played in range(trek.dropped, trek.played + 1):
            for event in (each for each in trek.events if each.day == played):
                yield f"Before day {played + 1}: {events.in_words(event, trek, self._words.amount)}"
            if played < trek.played:
                title, words = self._day_in_words(trek, played - trek.dropped)
                yield f"{', '.join(title)}: {words}"

    def _day_in_words(self, trek: Trek, index: int) -> tuple[list[str], str]:
        """The parts of its title, and what happened."""
        day = trek.days[index]
        where = ("a camp in " if day.is_camp else "") + self.case.rules.label("terrain", day.terrain)
        title = [f"Day {trek.dropped + index + 1}", where, self._words.conditions(day)]
        changes = _roster_changes(trek, trek.days[index - 1] if index else day.but(leader=0), day)
        return list(filter(None, title)), " ".join([self._words.day(day, trek.names_on(day)), *changes])

    def _log(self, lines: Sequence[str]) -> Text:
        title = f"{self._name}. {house_rules.named(self._words.game, self.case.rules)}."
        copy = tag("button", "Copy the log", data_copy="log-text", data_most=str(link.CHAT_MESSAGE))
        entries = tag("ul", *(tag("li", line) for line in reversed(lines)), class_="log")
        return Text(
            tag("h2", "The log ", copy),
            tag("div", entries, class_="scroll", tabindex="0", role="group", aria_label="The log"),
            markup.hidden("log-text", "\n".join([title, *lines])),
        )

    def _chart(self, trek: Trek) -> Blocks:
        goal, chances = self._words.goal, list(trek.chances)
        if self.case.legs:
            chances.append(self._routes.forecast(self.case).through)
        days = range(1, len(chances) + 1)
        figure = charts.lines({goal: chances}, days, ("Morning of day", "Chance"))
        figure["layout"]["height"] = 170
        sheet = [Column("Day", days, str), Column(goal, chances, wording.percent)]
        yield Text(markup.heading(f"{goal}: the chance each morning"))
        yield Chart(figure, "trek", f"{goal}: the chance each morning", sheet)


def _roster_changes(trek: Trek, yesterday: Day, today: Day) -> list[str]:
    names, before, now = dict(trek.names), yesterday.members, today.members
    found = [f"{names[member]} has joined." for member in now if member not in before]
    found += [f"{names[member]} has left." for member in before if member not in now]
    leader = now[today.leader]
    return found + ([f"{names[leader]} now leads."] if leader != before[yesterday.leader] else [])
