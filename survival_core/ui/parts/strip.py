"""A route as a picture: a strip of legs in their terrains' colours, with how far the party has come."""

from collections.abc import Sequence
from typing import NamedTuple

from survival_core.ui.outputs import markup, terrains
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count


class Stage(NamedTuple):
    """One leg, as the strip shows it."""

    terrain: str
    name: str
    days: int
    details: Sequence[str] = ()
    """Its distance, its weather and every modifier that it has."""
    is_haven: bool = False
    played: int = 0
    is_today: bool = False
    food_ends: tuple[int, int] | None = None
    """If the rations run out here: after how many of its days, and on which day of the trek."""
    has_a_known_end: bool = True

    def contents(self) -> list[Html]:
        length = count(self.days, "day") if self.has_a_known_end else ""
        if self.is_today:
            length = f"today, {count(self.days - self.played, 'day')} to go" if length else "today"
        parts = [
            tag("strong", self.name),
            tag("small", " ", ", ".join([length, *self.details])),
        ]
        if self.food_ends:
            days, day = self.food_ends
            parts.append(tag("small", f" no rations from day {day}", class_="warning"))
            parts.append(tag("i", class_="food-ends", style=self._at(days)))
        if self.played or self.is_today:
            parts.append(tag("i", class_="today" if self.is_today else "behind", style=self._at(self.played)))
        return parts

    def look(self) -> dict[str, str]:
        style = f"--terrain:{terrains.colour(self.terrain)};--days:{self.days}"
        return {"class_": "leg haven" if self.is_haven else "leg", "style": style}

    def _at(self, days: int) -> str:
        return f"--at:{days / self.days:.0%}"


def picture(stages: Sequence[Stage]) -> Html:
    legs = (tag("div", *stage.contents(), **stage.look()) for stage in stages)
    return tag("div", *legs, class_="strip", role="group", aria_label="The route")


def picker(stages: Sequence[Stage], name: str, key: str, first_option: int, picked: int) -> Html:
    """Each leg is a button for the hidden input with that key. On a phone it opens the first pane too."""
    buttons = (
        markup.stand_in(
            key,
            *stage.contents(),
            option=option,
            aria_pressed=str(option == picked).lower(),
            data_pane="1",
            **stage.look(),
        )
        for option, stage in enumerate(stages, first_option)
    )
    return tag("div", *buttons, class_="strip", role="group", aria_label=f"{name}: tap a leg to edit it")
