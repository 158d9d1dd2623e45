"""Events in Play: entering them, their words in the log, and undoing them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from survival_core.common.events import Event, Harm, Note, RouteChange, StockChange, WeatherSet
from survival_core.common.trek import Trek
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edit, combined
from survival_core.scenario.edits import events as edits
from survival_core.ui.inputs.controls import button
from survival_core.ui.inputs.fields import Input, setting
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.wording import count, listed
from survival_core.ui.parts.blocks import Blocks, Group, Text, form, row, with_name

Amount = Callable[[int], str]
"""So much of the stock, such as "3 rations"."""
_KINDS = {
    "damage": "Damage",
    "healing": "Healing",
    "supplies": "Food",
    "weather": "Weather",
    "note": "Note",
    "route": "Change route",
}
_EARLIER_SHOWN = 30


def in_words(event: Event, trek: Trek, amount: Amount) -> str:
    match event:
        case Harm():
            marked = list(zip(event.marked, trek.party[0].tracks, strict=True))
            both = {
                "takes": [f"{n} {track}" for n, track in marked if n > 0],
                "recovers": [f"{-n} {track}" for n, track in marked if n < 0],
            }
            what = " and ".join(f"{verb} {listed(boxes)}" for verb, boxes in both.items() if boxes)
            return f"{dict(trek.names)[event.member]} {what}."
        case StockChange(before=int(before), after=int(after)):
            change = "found, making" if after > before else "lost, leaving"
            return f"{amount(abs(after - before))} {change} {after:,}."
        case StockChange():
            return (
                "The food is no longer counted."
                if event.after is None
                else f"The food is now counted: {amount(event.after)}."
            )
        case WeatherSet():
            return f"The weather is {event.weather}."
        case Note():
            return f"Note: {event.note}"
        case RouteChange():
            return f"The party changes route, to {event.to}."


def undoing(scenario: Scenario, trek: Trek, amount: Amount, of_today: bool) -> Blocks:
    """A line and a button for each event that can be undone, the latest first."""
    wanted = [index for index, each in enumerate(trek.events) if (each.day == trek.played) == of_today]
    for index in reversed(wanted[-_EARLIER_SHOWN:]):
        if edits.can_undo(scenario, index):
            event = trek.events[index]
            words = ("" if of_today else f"Before day {event.day + 1}: ") + in_words(event, trek, amount)
            undo = button("Undo this", edits.undo(index, event), key=f"undo event {index}", once=True)
            yield Group([Text(markup.tag("p", words, class_="event")), undo], "line")


def entry(scenario: Scenario, weathers: Mapping[str, str]) -> Blocks:
    """`weathers` are those that today can be given, with labels."""
    kinds = {key: label for key, label in _KINDS.items() if weathers or key != "weather"}
    picker = setting(scenario, lenses.SETTINGS, "event", kinds)._replace(style="tabs")
    yield picker
    match picker.value:
        case "damage" | "healing":
            yield form(_boxes(scenario, heals=picker.value == "healing"), 4)
        case "supplies":
            yield form(
                _blank(label, partial(edits.change_stock, is_lost))
                for label, is_lost in (("Found", False), ("Lost", True))
            )
        case "weather":
            yield row(*(button(label, edits.set_weather(key), once=True) for key, label in weathers.items()))
        case "note":
            yield Input(
                "event-note",
                "Note for the log",
                "",
                lambda text: edits.note(text) if text.strip() else combined(),
            )
        case "route":
            yield from _routes(scenario)


def _blank(label: str, edit: Callable[[Any], Edit], key: str = "") -> Input:
    """A number that counts once it is entered, and then is blank again."""
    return Input(
        f"event-{key or label}",
        label,
        None,
        lambda value: edit(value) if value else combined(),
        placeholder="How many",
    )


def _boxes(scenario: Scenario, heals: bool) -> Blocks:
    for member in scenario.campaign.named().case.party:
        for track, name in enumerate(member.tracks):
            key = f"{'heal' if heals else 'hurt'}-{track}-{member.id}"
            label = f"{member.name} {'recovers' if heals else 'takes'} {name}"
            yield with_name(_blank(label, partial(edits.mark, member.id, track, heals), key))


def _routes(scenario: Scenario) -> Blocks:
    campaign, kept = scenario.campaign, "The log, the wounds and the food all carry on."
    if len(campaign.routes) == 1:
        yield Text(
            markup.aside(
                f"The party moves to a copy of this route. You can then change the legs ahead. {kept}"
            )
        )
        yield button("Take a new route", edits.change_route(), once=True)
        return
    other = 1 - campaign.playing
    name, along, days = campaign.route_names[other], campaign.days_along(other), campaign.routes[other].days
    yield Text(markup.aside(f"The other route is {name}, of {count(days, 'day')}. {kept}"))
    join = button(f"Join it on its day {along + 1}", edits.change_route(), key="join the route", once=True)
    start = button("Start it from its first day", edits.change_route(from_its_start=True), once=True)
    yield row(*([join] if 0 < along < days else []), start)
