"""The Play view, in any game: one tap plays a day, and a log keeps it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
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
from survival_core.ui.parts import dice_tray, events, house_rules
from survival_core.ui.parts.blocks import Blocks, Chart, Fold, Group, Text, row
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
    amount: events.Amount
    status: Callable[[Routes[C, F], C, Any], Answer]
    """How the party stands, to follow the day and the stock. Given the route ahead, and the log if any."""
    to_roll: Callable[[C], str]
    """The dice of a route's first day."""
    day: Callable[[Any, list[str]], str]
    """What happened, given a logged day and its members' names."""
    dice: Callable[[Any, list[str]], list[Html]]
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
        return Answer(
            self._today() + status.sentence,
            status.figures,
            self._words.to_roll(self.case) if self.case.legs else "",
        )

    def blocks(self) -> Blocks:
        scenario, trek, amount = self._routes.scenario, self._campaign.log, self._words.amount
        yield self._buttons(trek)
        if trek and trek.days:
            dice = self._words.dice(trek.days[-1], trek.names_on(trek.days[-1]))
            yield Text(
                dice_tray.outcome(markup.paragraph(tag("strong", self._day_line(trek, len(trek.days) - 1)))),
                *dice,
            )
        else:
            yield Text(markup.aside("One tap rolls the whole day, and marks it on the roster."))
        yield Group(
            _real_dice(
                edits.PLAYABLE[scenario.game].todays_dice(self._campaign),
                self._words.in_camp(self.case) if self.case.legs else "",
            )
        )
        yield events.entry(scenario, self._words.weathers if self.case.legs else {})
        if not trek:
            return
        yield Group(events.undoing(scenario, trek, amount, of_today=True), key="todays-events")
        yield Group(self._chart(trek))
        yield Group([self._log(list(self._log_lines(trek)))], "loose", "log")
        if earlier := list(events.undoing(scenario, trek, amount, of_today=False)):
            yield Fold("Undo an earlier event", earlier)
        yield Text(markup.aside(_ENDINGS))
        yield row(button("Start over", edits.start_over), button("End the trek", edits.end))

    def _buttons(self, trek: Trek | None) -> Group:
        is_over = not self.case.legs
        main = Button(
            "Play the day",
            dice_tray.using_the_dice(self._play),
            "Play the day",
            once=True,
            disabled=is_over,
            style="primary",
            width="stretch",
        )
        if not is_over and self._words.awaits_weather(self.case):
            main = main._replace(
                label="Draw the weather",
                action=lambda visit: visit.edit(edits.draw_weather(dice_tray.new_seed())),
            )
        camp = Button(
            "Camp", dice_tray.using_the_dice(partial(self._play, camp=True)), once=True, disabled=is_over
        )
        return row(
            main, camp, button("Undo a day", edits.undo_day, once=True, disabled=not (trek and trek.days))
        )

    def _play(self, visit: Visit, camp: bool = False) -> None:
        visit.edit(edits.play_day(dice_tray.new_seed(), self._routes.forecast, camp))

    def _today(self) -> str:
        """Such as "Ice road. Day 3 of 9, High mountains, 14 rations"."""
        played, legs = self._campaign.days_played, self.case.legs
        stock = "plenty of rations" if self.case.stock is None else self._words.amount(self.case.stock)
        if not legs:
            return f"{self._name} is over after {wording.count(played, 'day')}, with {stock} left"
        terrain, days = (
            self.case.rules.label("terrain", legs[0].scene.terrain),
            played + sum(leg.days for leg in legs),
        )
        return f"{self._name}. Day {played + 1} of {days}, {terrain}, {stock}"

    def _log_lines(self, trek: Trek) -> Iterator[str]:
        if trek.dropped:
            yield f"The detail of the first {wording.count(trek.dropped, 'day')} is gone, to fit the link."
        for played in range(trek.dropped, trek.played + 1):
            for event in (each for each in trek.events if each.day == played):
                yield f"Before day {played + 1}: {events.in_words(event, trek, self._words.amount)}"
            if played < trek.played:
                yield self._day_line(trek, played - trek.dropped)

    def _day_line(self, trek: Trek, index: int) -> str:
        day = trek.days[index]
        where = ("a camp in " if day.is_camp else "") + self.case.rules.label("terrain", day.terrain)
        line = f"Day {trek.dropped + index + 1}, {where}{self._words.day(day, trek.names_on(day))}"
        return " ".join(
            [line, *_roster_changes(trek, trek.days[index - 1] if index else day.but(leader=0), day)]
        )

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


def _real_dice(tray: Tray, in_camp: str) -> Blocks:
    if tray.slots:
        yield dice_tray.fields(tray, in_camp)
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
