"""What can happen on a trek between one day and the next."""

from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from survival_core.common.model import MAX_DAYS, MAX_STOCK, MemberId, Model, Name, checked_text

MAX_LOGGED_DAYS = 2 * MAX_DAYS
"""More than a route can have, to leave room for camps and changes of route."""
MAX_EVENTS = 200
MAX_NOTE = 200
Days = Annotated[int, Field(ge=0, le=MAX_LOGGED_DAYS)]
Stock = Annotated[int, Field(ge=0, le=MAX_STOCK)]


class Harm(Model):
    day: Days
    """The days played before it, here and in the other events."""
    member: MemberId
    marked: tuple[Annotated[int, Field(ge=-200_000, le=200_000)], ...] = Field(max_length=2, fail_fast=True)
    """What was added to each of the member's tracks. Healing is below 0."""


class StockChange(Model):
    """None is plenty."""

    day: Days
    before: Stock | None
    after: Stock | None


class WeatherSet(Model):
    day: Days
    weather: Name


class Note(Model):
    day: Days
    note: Annotated[
        str, StringConstraints(min_length=1, max_length=MAX_NOTE), BeforeValidator(checked_text)
    ] = Field(title="Note")


class RouteChange(Model):
    day: Days
    to: Name
    old_delay: Days
    """What that route's delay was, to put back if this is undone."""


Event = Harm | StockChange | WeatherSet | Note | RouteChange
