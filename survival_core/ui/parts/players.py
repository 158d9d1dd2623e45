"""What Play needs from a live table. Play goes on without one that can't be reached."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from survival_core import live
from survival_core.common.words import digest
from survival_core.scenario.calls import Call, PlayerRoll, Rolls, Turn
from survival_core.scenario.throws import Value
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts.party import Dice
from survival_core.ui.visit.invitation import Invitation
from survival_core.ui.visit.visit import Visit


class CallWords(NamedTuple):
    """What a game says to a player about a roll. The functions take its own kinds of `Call` and `Case`."""

    ask: Callable[[Any], tuple[str, str]]
    """What to roll, and how to read it."""
    in_a_row: Callable[[Any], Dice]
    faces: Callable[[Any, PlayerRoll | None], list[Html]]
    """The dice, blank until the server has rolled them."""
    result: Callable[[Value], str]
    why_no_roll: Callable[[Any, int, bool], str]
    """Given the route ahead, the index of a member who has no call, and whether it is a camp."""
    weather: Callable[[Any], str]
    """A sentence about today's weather or world, given the route ahead."""

    def dice(self, turn: Turn) -> Dice:
        result = self.result(turn.call.result(turn.rolled)) if turn.rolled else ""
        return self.in_a_row(turn.call)._replace(result=result)


def stamp(calls: Iterable[Call]) -> str:
    """The GM's board shows a table's rolls only while the two have the same stamp."""
    return digest([(call.key, call.entered, call.after_study) for call in calls])


def following(visit: Visit) -> Invitation | None:
    """The live table, if its players follow the game that is on the page."""
    return visit.table if visit.table and visit.table.game == visit.scenario.game else None


def rolls(visit: Visit) -> Rolls:
    with suppress(live.StoreError):  # The same run tells the GM.
        return table.rolls() if (table := following(visit)) else {}
    return {}


def forget_rolls(visit: Visit) -> None:
    """A new trek has a day 1 of its own."""
    with suppress(live.StoreError):
        if table := following(visit):
            live.tables().remove_rolls(table.table_id, list(table.rolls()))


def invite_button(visit: Visit) -> Html:
    if following(visit):
        return tag("button", "Live table", class_="invite live", data_opens="table")
    return tag("button", "Invite players", class_="invite", data_opens="table")
