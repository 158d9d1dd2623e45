"""What happens on a trek between days. Each thing gets a line in the log, and can be undone from there."""

from survival_core.common.events import MAX_EVENTS, Event, Harm, Note, RouteChange, StockChange, WeatherSet
from survival_core.common.model import MAX_STOCK, InputError, check_range
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edited, edit
from survival_core.scenario.edits.itinerary import add_route, follow_the_trek
from survival_core.scenario.edits.trek import PLAYABLE, begun, with_trek

MOST_BOXES = 99


@edit
def mark(scenario: Scenario, member_id: int, track: int, heals: bool, boxes: int) -> Edited:
    party = scenario.campaign.named().case.party
    if not (member := next((each for each in party if each.id == member_id), None)):
        raise InputError("That character is no longer in the party.")
    name = member.tracks[track]
    check_range(f"{member.name}'s {name}", boxes, 1, MOST_BOXES)
    if (marked := member.harmed(track, -boxes if heals else boxes)) == member:
        raise InputError(
            f"{member.name} has no {name} to recover." if heals else f"{member.name} can take no more {name}."
        )
    after = lenses.PARTY.write(scenario, tuple(marked if each is member else each for each in party))
    label = f"{member.name} {'recovers' if heals else 'takes'} {boxes} {name}"
    return Edited(_logged(scenario, after, *_changes(scenario, after)), label)


@edit
def change_stock(scenario: Scenario, is_lost: bool, amount: int) -> Edited:
    what, stock = "Food lost" if is_lost else "Food found", _stock(scenario)
    check_range(what, amount, 1, MAX_STOCK)
    if stock is None:
        raise InputError(f"{what}: the food isn't being counted. Enter how much is carried first.")
    if is_lost and not stock:
        raise InputError(f"{what}: there are none to lose.")
    after = (
        PLAYABLE[scenario.game]
        .carry(max(0, stock - amount) if is_lost else stock + amount)(scenario)
        .scenario
    )
    return Edited(_logged(scenario, after, *_changes(scenario, after)), f"{what}: {amount}")


@edit
def set_weather(scenario: Scenario, weather: str) -> Edited:
    event = WeatherSet(day=scenario.campaign.days_played, weather=weather)
    return Edited(_logged(scenario, scenario, event), f"Today's weather: {weather}")


@edit
def note(scenario: Scenario, text: str) -> Edited:
    event = Note.checked({"day": scenario.campaign.days_played, "note": text})
    return Edited(_logged(scenario, scenario, event), "Add a note")


@edit
def change_route(scenario: Scenario, from_its_start: bool = False) -> Edited:
    """To the other route, or a new copy if there is none. By default it is joined part of the way along."""
    trek = begun(scenario)
    if len(scenario.campaign.routes) == 1:
        scenario, trek = add_route(scenario).scenario, trek.but(delays=(trek.delays[0],) * 2)
    other = 1 - trek.route
    name, delays = scenario.campaign.named().routes[other].name, list(trek.delays)
    event = RouteChange(day=trek.played, to=name, old_delay=delays[other])
    if from_its_start:
        delays[other] = trek.played
    elif trek.days_along(other) > scenario.campaign.routes[other].days:
        raise InputError(f"{name} would be over by today. Start it from its first day.")
    changed = trek.but(route=other, delays=delays, events=(*trek.events, event)[-MAX_EVENTS:])
    return Edited(follow_the_trek(with_trek(scenario, changed)).scenario, f"Change route to {name}")


def can_undo(scenario: Scenario, index: int) -> bool:
    """The weather and the route can be put back only on the same day, and changes of route only in turn."""
    trek = begun(scenario)
    event, later = trek.events[index], trek.events[index + 1 :]
    if isinstance(event, RouteChange) and any(isinstance(each, RouteChange) for each in later):
        return False
    return event.day == trek.played or not isinstance(event, WeatherSet | RouteChange)


@edit
def undo(scenario: Scenario, index: int, event: Event) -> Edited:
    """It takes back only what the event did."""
    trek, case = begun(scenario), scenario.campaign.case
    if trek.events[index : index + 1] != (event,) or not can_undo(scenario, index):
        raise InputError("That can no longer be undone.")
    trek = trek.but(events=(*trek.events[:index], *trek.events[index + 1 :]))
    if isinstance(event, Harm):
        case = case.with_each(
            lambda each: (
                each.with_harm([now - marked for now, marked in zip(each.harm, event.marked, strict=True)])
                if each.id == event.member
                else each
            )
        )
    elif isinstance(event, StockChange):
        if event.before is None or event.after is None:
            case = case.with_stock(event.before)
        elif case.stock is not None:
            case = case.with_stock(min(MAX_STOCK, max(0, case.stock - event.after + event.before)))
    elif isinstance(event, RouteChange) and scenario.campaign.routes[1:]:
        delays = [event.old_delay if route == trek.route else each for route, each in enumerate(trek.delays)]
        trek = trek.but(route=1 - trek.route, delays=delays)
    undone = with_trek(lenses.CASE.write(scenario, case.but()), trek)
    return Edited(follow_the_trek(undone).scenario, "Take back an event")


def with_changes_logged(before: Scenario, after: Scenario) -> Scenario:
    """During a trek, any edit of the wounds or the stock is an event too. A run of them is one line."""
    trek = after.campaign.trek
    if not trek or before.game != after.game or trek != before.campaign.trek:
        return after
    if not (changes := _changes(before, after)):
        return after
    events = list(trek.events)
    for change in changes:
        joined = _joined(events[-1], change) if events and events[-1].day == change.day else None
        events[len(events) - (joined is not None) :] = [change] if joined is None else joined
    return with_trek(after, begun(after).but(events=events[-MAX_EVENTS:]))


def _joined(last: Event, new: Event) -> list[Event] | None:
    """The two as one, or as none if they cancel out. None if they are about different things."""
    if isinstance(last, Harm) and isinstance(new, Harm) and last.member == new.member:
        marked = [first + second for first, second in zip(last.marked, new.marked, strict=True)]
        return [last.but(marked=marked)] if any(marked) else []
    if isinstance(last, StockChange) and isinstance(new, StockChange):
        return [last.but(after=new.after)] if last.before != new.after else []
    return None


def _changes(before: Scenario, after: Scenario) -> list[Event]:
    day, found = before.campaign.days_played, list[Event]()
    was = {member.id: member.harm for member in before.campaign.case.party}
    for member in after.campaign.case.party:
        if was.get(member.id, member.harm) != member.harm:
            marked = tuple(now - then for now, then in zip(member.harm, was[member.id], strict=True))
            found.append(Harm(day=day, member=member.id, marked=marked))
    if before.campaign.case.stock != after.campaign.case.stock and _stock(before) != _stock(after):
        found.append(StockChange(day=day, before=_stock(before), after=_stock(after)))
    return found


def _stock(scenario: Scenario) -> int | None:
    """One that isn't counted, and that nobody eats from, is as good as empty."""
    case = scenario.campaign.expedition(scenario.campaign.playing)
    return None if case.has_plenty else case.stock or 0


def _logged(before: Scenario, after: Scenario, *events: Event) -> Scenario:
    trek = begun(before)
    return with_trek(after, trek.but(events=(*trek.events, *events)[-MAX_EVENTS:]))
