"""What turns an older link's JSON into the next format's.

It is plain JSON in and out, so that no later change to a model or a rule changes what an old link means.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any

Json = dict[str, Any]

_TRACK = _TERRAINS = 10
_MARKS = ("stun", "physical", "overflow", "fatigue", "studies")
_MOST_MEMBERS, _MOST_PINS = 30, 4


def from_format_1(stored: Json) -> Json:
    """Members get ids in place of seats, and a logged day says what it did in place of how it began.

    An easier pace and daily Karma become the GM's to allow, and a target keeps its Adaptability stage.
    The pages' settings take the names that the pages now have.
    """
    for game in ("shadowrun", "alternity"):
        if campaign := stored.get(game):
            _give_ids(campaign)
            for pin in campaign.get("pins", []):
                pin["is_standard"] = pin["name"] == "Standard rules"
            if "views" in campaign:
                campaign["settings"] = _settings(campaign.pop("views"))
    if alternity := stored.get("alternity"):
        for target in alternity.get("targets", []):
            _name_the_stage(target, alternity["case"]["rules"]["adaptability"])
    if shadowrun := stored.get("shadowrun"):
        for holder in (shadowrun, *shadowrun.get("pins", [])):
            if trek := holder.get("trek"):
                _record_what_days_did(trek, holder["case"]["rules"]["damage"]["healed_nightly"])
    return stored


def _settings(views: Json) -> Json:
    if "lab" in views:
        views["balance"] = views.pop("lab")
    views["tabs"] = {
        "adaptability" if page == "journey" else page: "plan" if view == "help" else view
        for page, view in views.get("tabs", {}).items()
    }
    plan = views.setdefault("plan", {})
    plan["for_a_day"], plan["for_a_route"] = plan.pop("metric", ""), views.pop("route_metric", "")
    if "ruled_out" in plan:
        plan["ruled_out"] = [*(kind for kind in plan["ruled_out"] if kind != "pace"), "pace", "daily_karma"]
    return views


def _give_ids(campaign: Json) -> None:
    """A seat in the trek under way becomes the id. The party took the first seats as it set out."""
    trek, party = campaign.get("trek"), campaign["case"]["party"]
    seats = len(trek["names"]) if trek else 0
    new_ids = count(seats + 1)
    for member in party:
        seat = member.pop("seat", 0)
        member["id"] = seat if 0 < seat <= seats else next(new_ids)
    if trek:
        _seats_to_ids(trek, {seat: seat for seat in range(1, seats + 1)})
        for seat, member in enumerate(trek["party"], 1):
            member.pop("seat", 0)
            member["id"] = seat
    for target in campaign.get("targets", []):
        for member in target["case"]["party"]:
            member.pop("seat", 0)
    for pin in campaign.get("pins", [])[:_MOST_PINS]:
        _recognise_pinned(pin, party[:_MOST_MEMBERS], new_ids)


def _recognise_pinned(pin: Json, party: list[Json], new_ids: Iterator[int]) -> None:
    """A pinned member is whoever has their name now, or failing that their abilities."""
    pinned, unmatched = pin["case"]["party"], list(party)
    for likeness in (_name, _abilities):
        for member in pinned[:_MOST_MEMBERS]:
            same = [each for each in unmatched if likeness(each) == likeness(member)]
            if same and "id" not in member:
                member["id"] = same[0]["id"]
                unmatched.remove(same[0])
    by_seat = {member.pop("seat", 0): member.setdefault("id", next(new_ids)) for member in pinned}
    if trek := pin.get("trek"):
        seats = range(1, len(trek["names"]) + 1)
        _seats_to_ids(trek, {seat: by_seat.get(seat) or next(new_ids) for seat in seats})
        trek["party"] = pinned


def _name(member: Json) -> object:
    return member.get("name")


def _abilities(member: Json) -> object:
    return {key: value for key, value in member.items() if key not in ("name", "seat", "id", *_MARKS)}


def _seats_to_ids(trek: Json, ids: dict[int, int]) -> None:
    trek["names"] = [[ids[seat], name] for seat, name in enumerate(trek["names"], 1)]
    for day in trek["days"]:
        day["members"] = [ids[seat] for seat in day.pop("seats")]


def _name_the_stage(target: Json, adaptability: Json) -> None:
    """A cell of a stage gave its hero the same successes in every terrain."""
    studies = [study["successes"] for study in target["case"]["party"][0]["studies"].values()]
    if target["case"]["scene"]["world"] == "alien" and len(studies) >= _TERRAINS and len(set(studies)) == 1:
        penalty = adaptability["first_penalty"] - (studies[0] - 1) // max(
            1, adaptability["successes_per_step"]
        )
        target["held"] = {"stage": f"alien+{penalty}" if penalty > 0 else "mastered"}


def _record_what_days_did(trek: Json, healing: int) -> None:
    """Format 1 didn't say when a stock was first counted, so a trek that began on plenty returns no food."""
    for day in trek["days"]:
        shares = {index: boxes for first, roll in day["rolls"] for index, boxes in enumerate(roll[2], first)}
        day["marked"] = [
            _marked(stun, physical + overflow, shares.get(index), healing)
            for index, (stun, physical, overflow) in enumerate(day.pop("morning"))
        ]
        for hand in (hand for _, roll in day["rolls"] for hand in roll[3]):
            hand.append(hand[0] != 0)  # Whether they were helping: the first member always led.
        day["from_plenty"] = trek["rations"] is None


def _marked(stun: int, physical: int, share: int | None, healing: int) -> list[int]:
    """The Stun and the Physical that a day added. Whoever had no share was resting in a haven."""
    if share is None:
        return [-stun, 0]
    if stun + share < _TRACK and physical < _TRACK:
        return [max(-stun, share - healing), 0]
    return [min(share, _TRACK - stun), max(0, stun + share - _TRACK)]
