"""The party as a picture: a row for each member, with their condition tracks and their dice."""

from collections.abc import Sequence
from typing import NamedTuple

from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count

FITS_A_PHONE = 6
"""The rows that leave room for what comes below them."""
_MOST_BOXES = 16


class Track(NamedTuple):
    name: str
    marked: int
    boxes: int


class Dice(NamedTuple):
    """One roll to make."""

    dice: str
    target: str = ""
    purpose: str = ""
    """Needed where a member has several."""
    die: str = ""
    """Its kind, if a player can roll it at a live table."""
    result: str = ""
    """Once they have."""

    def html(self, *more: Html) -> Html:
        purpose = [tag("small", self.purpose), " "] if self.purpose else []
        parts = [tag("b", self.dice), *([" vs\xa0", tag("b", self.target)] if self.target else [])]
        if self.result:
            parts = [tag("b", self.result, "\xa0✓", class_="result")]
        return tag("span", *purpose, tag("span", *parts, *more), data_die=self.die)


class Row(NamedTuple):
    name: str
    role: str
    """Such as "leads", or "collapsed"."""
    tracks: Sequence[Track] = ()
    rolls: Sequence[Dice] = ()
    otherwise: str = "no roll"
    """What stands in the place of the rolls, if there are none."""
    member: int = 0
    """Their id. 0 for a row that is nobody's, such as the exposure roll."""

    @property
    def is_crowded(self) -> bool:
        """Whether its tracks must go below the name, to fit a phone."""
        return len(self.rolls) > 1 or len(self.name) > 14 or any(each.boxes > 10 for each in self.tracks)

    def cells(self) -> list[Html]:
        rolls = [each.html() for each in self.rolls] or [tag("small", self.otherwise)]
        return [
            tag("span", tag("strong", self.name), " ", tag("small", self.role), " ", class_="who"),
            tag("span", *map(_track, self.tracks), class_="tracks"),
            tag("span", *rolls, class_="dice"),
        ]


def card(rows: Sequence[Row], **attributes: str) -> Html:
    look = "party card crowded" if any(row.is_crowded for row in rows) else "party card"
    items = (tag("li", *row.cells(), data_member=str(row.member)) for row in rows)
    return tag("ul", *items, class_=look, **attributes)


def short_card(rows: Sequence[Row]) -> Html:
    """A crowd is folded away, but for the first few."""
    members, others = [each for each in rows if each.member], [each for each in rows if not each.member]
    if len(members) <= FITS_A_PHONE:
        return card(rows)
    shown, rest = members[: FITS_A_PHONE - 2], members[FITS_A_PHONE - 2 :]
    return markup.join([card([*shown, *others]), markup.folded(count(len(rest), "more member"), card(rest))])


def option_for(row: Row) -> str:
    """By id, so that a tap picks the same member even if the order changes before its turn."""
    return f"Member {row.member}"


def picker(rows: Sequence[Row], key: str, picked: int) -> Html:
    """Each row is a button for the hidden input with that key, whose labels come from `option_for`."""
    buttons = (
        markup.stand_in(
            key,
            *row.cells(),
            data_name=option_for(row),
            aria_pressed=str(index == picked).lower(),
        )
        for index, row in enumerate(rows)
    )
    return tag("div", *buttons, class_="party card roster", role="group", aria_label="Member to edit")


def _track(track: Track) -> Html:
    """A track that is too long to draw box by box is drawn to scale."""
    name, marked, boxes = track
    drawn = min(boxes, _MOST_BOXES)
    filled = min(drawn, marked * drawn // boxes)
    squares = Html('<i class="marked"></i>' * filled + "<i></i>" * (drawn - filled))
    label = tag("small", f"{name}\xa0{marked}" if marked else name)
    return tag("span", label, " ", tag("span", squares, aria_hidden="true"), class_="track", data_track=name)
