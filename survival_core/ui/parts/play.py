"""The Play view, in any game: one tap plays a day, and a log keeps it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, cast

from survival_core import link
from survival_core.common.case import C
from survival_core.common.trek import Day, Trek
from survival_core.scenario.edits import trek as edits
from survival_core.scenario.trays import Tray
from survival_core.ui.inputs.controls import Button, button
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts import dice_tray, house_rules
from survival_core.ui.parts.blocks import Blocks, Chart, Group, Text, row
from survival_core.ui.parts.report import Answer
from survival_core.ui.parts.routes import F, Routes
from survival_core.ui.visit.visit import Visit

_ENDINGS = (
    "Both clear the log. Start over puts the party back as it set out. "
    "End the trek keeps it as it is now, ready for another route."
)


@dataclass(frozen=True)
class TrekWords(Generic[C, F]):
    """What a game says about a trek. The functions take its own kinds of `Day` and `Trek`."""

    game: str
    goal: str
    """What getting through means."""
    stock: Callable[[C], str]
    status: Callable[[C, F | None, Any], Answer]
    """How the party stands, to follow the day and the stock. Given the forecast, if any, and the log."""
    to_roll: Callable[[C], str]
    """The dice of a route's first day."""
    day: Callable[[Any, list[str]], str]
    """What happened, given a logged day and its members' names."""
    dice: Callable[[Any, list[str]], list[Html]]
    readings: Collection[str] = ()
    """Those that only play rests on."""


class Play(Generic[C, F]):
    def __init__(self, routes: Routes[C, F], words: TrekWords[C, F]) -> None:
        self._routes, self._words, self._campaign = routes, words, routes.scenario.campaign
        self._name = self._campaign.route_names[self._campaign.playing]
        self.case = cast(C, self._campaign.expedition(self._campaign.playing))

    def answer(self) -> Answer:
        forecast = self._routes.forecast(self.case) if self.case.legs else None
        status = self._words.status(self.case, forecast, self._campaign.log)
        return Answer(
            self._today() + status.sentence,
            status.figures,
            self._words.to_roll(self.case) if self.case.legs else "",
        )

    def blocks(self) -> Blocks:
        trek = self._campaign.log
        yield row(
            Button(
                "Play the day",
                dice_tray.using_the_dice(self._play_the_day),
                once=True,
                disabled=not self.case.legs,
                style="primary",
                width="stretch",
            ),
            button("Undo a day", edits.undo_day, once=True, disabled=not (trek and trek.days)),
        )
        lines = self._log_lines(trek) if trek else []
        if trek and trek.days:
            dice = self._words.dice(trek.days[-1], trek.names_on(trek.days[-1]))
            yield Text(dice_tray.outcome(markup.paragraph(tag("strong", lines[-1]))), *dice)
        else:
            yield Text(markup.aside("One tap rolls the whole day, and marks it on the roster."))
        yield Group(_real_dice(edits.PLAYABLE[self._routes.scenario.game].todays_dice(self._campaign)))
        if trek:
            yield from self._chart(trek)
            yield Group([self._log(lines)], "loose", "log")
            yield Text(markup.aside(_ENDINGS))
            yield row(button("Start over", edits.start_over), button("End the trek", edits.end))

    def _play_the_day(self, visit: Visit) -> None:
        visit.edit(edits.play_day(dice_tray.new_seed(), self._routes.forecast))

    def _today(self) -> str:
        """Such as "Ice road. Day 3 of 9, High mountains, 14 rations"."""
        days, stock = self._campaign.routes[self._campaign.playing].days, self._words.stock(self.case)
        if not self.case.legs:
            return f"{self._name} is over after {wording.count(days, 'day')}, with {stock} left"
        terrain = self.case.rules.label("terrain", self.case.legs[0].scene.terrain)
        return f"{self._name}. Day {self._campaign.days_played + 1} of {days}, {terrain}, {stock}"

    def _log_lines(self, trek: Trek) -> list[str]:
        found = []
        if trek.dropped:
            found.append(
                f"The detail of the first {wording.count(trek.dropped, 'day')} is gone, to fit the link."
            )
        for index, day in enumerate(trek.days):
            changes = _roster_changes(trek, trek.days[index - 1], day) if index else []
            terrain, what = (
                self.case.rules.label("terrain", day.terrain),
                self._words.day(day, trek.names_on(day)),
            )
            found.append(" ".join([f"Day {trek.dropped + index + 1}, {terrain}{what}", *changes]))
        return found

    def _log(self, lines: Sequence[str]) -> Text:
        title = f"{self._name}. {house_rules.named(self._words.game, self.case.rules)}."
        copy = tag("button", "Copy the log", data_copy="log-text", data_most=str(link.CHAT_MESSAGE))
        return Text(
            tag("h2", "The log ", copy),
            tag("ul", *(tag("li", line) for line in reversed(lines)), class_="log"),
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
        yield Text(markup.heading(f"{goal}: how the chance has moved"))
        yield Chart(figure, "trek", f"{goal}: the chance each morning", sheet)


def _real_dice(tray: Tray) -> Blocks:
    if tray.slots:
        yield dice_tray.fields(tray)
    if tray.throw.real:
        yield Text(
            *dice_tray.entered(tray), markup.aside("Play the day uses these, and rolls whatever is blank.")
        )
        yield from dice_tray.clear_button(tray)


def _roster_changes(trek: Trek, yesterday: Day, today: Day) -> list[str]:
    names, before, now = dict(trek.names), yesterday.members, today.members
    found = [f"{names[member]} has joined." for member in now if member not in before]
    found += [f"{names[member]} has left." for member in before if member not in now]
    leader = now[today.leader]
    return found + ([f"{names[leader]} now leads."] if leader != before[yesterday.leader] else [])
