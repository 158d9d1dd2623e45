"""The Play view, in any game: a board on which one tap plays a day, and the log."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, cast

from survival_core import link
from survival_core.common.case import C
from survival_core.common.lazy import lazy
from survival_core.common.trek import Trek
from survival_core.scenario.edits import trek as edits
from survival_core.scenario.trays import Tray
from survival_core.ui.inputs.controls import Button, Menu, button
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts import dice_tray, events, house_rules, log, party, players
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
    """What a game says about a trek. The functions take its own kind of `Trek`."""

    game: str
    goal: str
    """What getting through means."""
    log: log.LogWords
    calls: players.CallWords
    status: Callable[[Routes[C, F], C, Any], Answer]
    """How the party stands. Its sentence follows the day and the stock. Given the route ahead and log."""
    rows: Callable[[C, Any, bool], Sequence[party.Row]]
    """Each member's tracks, and their dice on a route's first day. Given the same, and if it is a camp."""
    about_the_dice: Callable[[C], str]
    to_roll: Callable[[C], str]
    """The same dice in words, for a chat."""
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
        self._is_camping = self._campaign.settings.is_camping
        self.case = cast(C, self._campaign.expedition(self._campaign.playing))

    def answer(self) -> Answer:
        status = self._words.status(self._routes, self.case, self._campaign.log)
        to_roll = f" {self._words.to_roll(self.case)}" if self.case.legs else ""
        return status._replace(sentence=self._today() + status.sentence + to_roll.rstrip())

    def blocks(self) -> Blocks:
        trek, panel = self._campaign.log, self._campaign.settings.panel
        rows = self._words.rows(self.case, trek, self._is_camping)
        card = party.card(rows, data_calls=self._calls_stamp())
        board, buttons = Text(self._heading(), card), Group(self._buttons(trek))
        yield from (board, buttons) if len(rows) <= party.FITS_A_PHONE else (buttons, board)
        yield Group(self._panel(), key=f"panel-{panel if panel in _PANELS else None}")
        yield Group(self._latest(trek))
        if not trek:
            return
        yield Group([self._whole_log(trek)], "loose", "log")
        if earlier := list(
            events.undoing(self._routes.scenario, trek, self._words.log.amount, of_today=False)
        ):
            yield Fold("Undo an earlier event", earlier)
        yield Fold("How the odds have moved", self._chart(trek))

    def _heading(self) -> Html:
        title, camp = f"{self._name} is over", "in camp" if self._is_camping else ""
        if self.case.legs:
            title = " · ".join(filter(None, [*self._where(), self._words.todays_weather(self.case), camp]))
        stock = "" if self.case.stock is None else self._words.log.amount(self.case.stock)
        today = tag("div", markup.heading(title), " ", tag("span", stock, class_="aside"))
        return tag("div", today, players.invite_button(self._routes.visit), class_="today-is")

    def _calls_stamp(self) -> str:
        if not players.following(self._routes.visit):
            return ""
        game = edits.PLAYABLE[self._routes.scenario.game]
        return players.stamp(game.todays_calls(self._campaign, self._is_camping))

    def _buttons(self, trek: Trek | None) -> Blocks:
        is_over, verb = not self.case.legs, "Camp on" if self._is_camping else "Play"
        main = Button(
            "No days are left" if is_over else f"{verb} day {self._campaign.days_played + 1}",
            dice_tray.using_the_dice(partial(self._play, camp=self._is_camping)),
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
        camp = Button("Camp", dice_tray.using_the_dice(self._camp), once=True, disabled=is_over)
        if self._is_camping:
            camp = button("Travel", edits.set_camping(False), key="Camp", once=True)
        panels = [
            button(label, edits.toggle_panel(key), key=f"open-{key}", once=True)
            for key, label in _PANELS.items()
        ]
        more = Menu("More", _ENDINGS, disabled=not trek, afterwards=players.forget_rolls)
        yield main
        yield Group([camp, *panels, more], "line", "day-buttons")

    def _panel(self) -> Blocks:
        scenario = self._routes.scenario
        if self._campaign.settings.panel == "event":
            yield from events.entry(scenario, self._words.weathers if self.case.legs else {})
            done = button("Done", edits.close_panel, key="close the events")
            yield Group([Text(markup.aside("What you enter goes in the log, below.")), done], "line")
        elif self._campaign.settings.panel == "dice" and not self._tray.slots:
            yield Text(markup.aside("There are no dice to enter just now."))
        elif self._campaign.settings.panel == "dice":
            notes = [self._words.about_the_dice(self.case)]
            notes += [] if self._is_camping else [self._words.in_camp(self.case)]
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
                events.undoing(scenario, trek, self._words.log.amount, of_today=True), key="todays-events"
            )
        if not (trek and trek.days):
            whose = (
                "any dice that are still wanted"
                if players.following(self._routes.visit)
                else "everybody's dice"
            )
            yield Text(markup.aside(f"One tap rolls {whose} for the day, and marks their tracks."))
            return
        undo = button("Undo a day", edits.undo_day, once=True, style="tertiary")
        yield Text(self._log(trek).last_day())
        yield Group([Text(self._log(trek).last_days_dice()), undo], "line", "last-day")

    def _play(self, visit: Visit, camp: bool) -> None:
        visit.edit(edits.play_day(dice_tray.new_seed(), self._routes.forecast, camp, players.rolls(visit)))

    def _camp(self, visit: Visit) -> None:
        """If the players have other dice to roll in a camp, they first get to roll them."""
        if players.following(visit) and edits.camp_has_other_dice(visit.scenario):
            visit.edit(edits.set_camping(True))
        else:
            self._play(visit, camp=True)

    def _today(self) -> str:
        """Such as "Ice road. Day 3 of 9, High mountains, 14 rations"."""
        played, legs = self._campaign.days_played, self.case.legs
        stock = "plenty of rations" if self.case.stock is None else self._words.log.amount(self.case.stock)
        if not legs:
            return f"{self._name} is over after {wording.count(played, 'day')}, with {stock} left"
        return f"{self._name}. {', '.join(self._where())}, {stock}"

    def _where(self) -> tuple[str, str]:
        played, legs = self._campaign.days_played, self.case.legs
        days = played + sum(leg.days for leg in legs)
        return f"Day {played + 1} of {days}", self.case.rules.label("terrain", legs[0].scene.terrain)

    def _log(self, trek: Trek) -> log.Log:
        return log.Log(trek, self.case.rules, self._words.log)

    def _whole_log(self, trek: Trek) -> Text:
        title = f"{self._name}. {house_rules.named(self._words.game, self.case.rules)}."
        lines = list(self._log(trek).lines(with_notes=True))
        copy = tag("button", "Copy the log", data_copy="log-text", data_most=str(link.CHAT_MESSAGE))
        return Text(
            tag("h2", "The log ", copy),
            log.as_list(lines),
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
