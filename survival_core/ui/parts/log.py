"""A trek's log in words, for the GM and for the players."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from survival_core.common.events import Note
from survival_core.common.rulebook import Rulebook
from survival_core.common.trek import Day, Trek
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count, listed
from survival_core.ui.parts import dice_tray, events


class LogWords(NamedTuple):
    """What a game says in a log. The functions take its own kind of `Day`."""

    amount: events.Amount
    day: Callable[[Any, list[str]], str]
    """What happened, given a day and its members' names."""
    dice: Callable[[Any, list[str]], list[Html]]
    conditions: Callable[[Any], str] = lambda day: ""
    """Such as a day's weather."""


class Log(NamedTuple):
    trek: Trek
    rules: Rulebook
    words: LogWords

    def lines(self, with_notes: bool) -> Iterator[str]:
        """The oldest first."""
        trek = self.trek
        told = [each for each in trek.events if with_notes or not isinstance(each, Note)]
        if trek.dropped:
            yield f"The link has no room left for the first {count(trek.dropped, 'day')} of the log."
        for played in range(trek.dropped, trek.played + 1):
            for event in (each for each in told if each.day == played):
                yield f"Before day {played + 1}: {events.in_words(event, trek, self.words.amount)}"
            if played < trek.played:
                title, words = self._day(played - trek.dropped)
                yield f"{', '.join(title)}: {words}"

    def last_day(self) -> Html:
        title, words = self._day(len(self.trek.days) - 1)
        return dice_tray.outcome(markup.heading(" · ".join(title)), " ", markup.paragraph(words))

    def last_days_dice(self) -> Html:
        dice = self.words.dice(self.trek.days[-1], self.trek.names_on(self.trek.days[-1]))
        return markup.folded("Show the dice", *dice) if dice else Html()

    def _day(self, index: int) -> tuple[list[str], str]:
        """The parts of its title, and what happened."""
        trek, day = self.trek, self.trek.days[index]
        where = ("a camp in " if day.is_camp else "") + self.rules.label("terrain", day.terrain)
        title = [f"Day {trek.dropped + index + 1}", where, self.words.conditions(day)]
        names, yesterday = trek.names_on(day), trek.days[index - 1] if index else day.but(leader=0)
        sentences = [self.words.day(day, names), *_roster_changes(trek, yesterday, day)]
        if day.on_real_dice:
            sentences.append(f"{listed(names[each] for each in day.on_real_dice)} rolled real dice.")
        return list(filter(None, title)), " ".join(sentences)


def as_list(lines: list[str]) -> Html:
    """The latest first."""
    entries = tag("ul", *(tag("li", line) for line in reversed(lines)), class_="log")
    return tag("div", entries, class_="scroll", tabindex="0", role="group", aria_label="The log")


def _roster_changes(trek: Trek, yesterday: Day, today: Day) -> list[str]:
    names, before, now = dict(trek.names), yesterday.members, today.members
    found = [f"{names[member]} has joined." for member in now if member not in before]
    found += [f"{names[member]} has left." for member in before if member not in now]
    leader = now[today.leader]
    return found + ([f"{names[leader]} now leads."] if leader != before[yesterday.leader] else [])
