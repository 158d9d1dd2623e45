"""The players' routes: what they send, what they never send, and what they refuse."""

import gzip
import socket
from contextlib import closing

import pytest

from survival_core import link, live
from survival_core.scenario import GAMES, START
from survival_core.scenario.edits import choose_game, events, itinerary, pins, trek
from survival_core.server.table import limits
from survival_core.ui.table import shown
from survival_core.ui.table.publishing import Publisher
from survival_core.ui.visit.version import Version
from tests.scenarios import with_changes
from tests.table.people import Gm, Phone
from tests.test_play import play

KEY = "5ec2e7" * 5 + "00"
BAIT = "<img src=x onerror=alert(1)>"


def with_secrets(game):
    """The sample, with everything changed that the players aren't to know."""
    other = next(each for each in GAMES if each != game)
    ahead = [
        {
            "days": 17,
            "scene": {"terrain": "forest", **START.campaign_of(game).routes[0].legs[0].scene.model_dump()},
        },
        {"days": 23, "scene": {"terrain": "Secret bog", "modifiers": ["Secret curse"]}},
    ]
    changes = {
        ("game",): game,
        ("name",): "Secret campaign",
        (game, "case", "rules", "added_terrains"): {"Secret bog": 3},
        (game, "case", "rules", "modifiers"): {"Secret curse": 2},
        (game, "routes"): [
            {"name": "Over the pass", "legs": ahead},
            {"name": "Secret way", "legs": ahead[1:]},
        ],
        (other, "case", "party", 0, "name"): "Secret agent",
    }
    return pins.pin(with_changes(changes)).scenario


def everything_sent(port, gm, notes):
    """To a phone that follows two days, in which the GM looks about."""
    phone = Phone(port, gm.table_id)
    phone.page()
    with closing(phone.listen()) as messages:
        next(messages)
        for day in range(2):
            for each in notes:
                gm.edit(events.note(each))
            call = gm.turns(gm.scenario.campaign.case.party[0].name)[0].call
            assert phone.roll(call.key, call.possible_results()[1])[0] == 204
            next(messages)
            assert phone.roll(call.key)[0] == 409
            gm.edit(trek.play_day(day, rolls=gm.visit.table.rolls()))
            next(messages)
            phone.page()
    return phone.sent


@pytest.mark.parametrize("game", GAMES)
def test_no_byte_that_a_player_gets_depends_on_anything_hidden(port, game):
    plain = everything_sent(port, Gm(game=game, key=KEY), [])
    live.tables().remove_rolls(
        table_id := Gm(key=KEY, decided=2).table_id, list(live.tables().get(table_id).rolls)
    )
    gm = Gm(with_secrets(game), key=KEY, decided=3)
    secret = everything_sent(port, gm, ["Secret note"])
    assert secret == plain
    assert b"Day 3" in secret
    hidden = ["Secret", KEY, gm.visit.table.board_pass, gm.figure, "Mountains", link.encode(gm.scenario)[:20]]
    assert [each for each in hidden if each.lower().encode() in secret.lower()] == []


@pytest.mark.parametrize("game", GAMES)
def test_the_gm_shows_the_odds_and_the_legs_and_hides_them_again(port, game):
    gm = Gm(with_secrets(game))
    phone = Phone(port, gm.edit(events.note("Secret note")).table_id)
    page = gm.decide(shows_odds=True) and phone.page()
    assert (page.select_one("#figure").text, "the journey" in page.select_one("#answer").text) == (
        gm.figure,
        True,
    )
    assert "Secret" not in str(page)
    page = gm.decide(shows_odds=False, shows_legs=True) and phone.page()
    assert [each.strong.text for each in page.select(".leg")] == ["Forest", "Secret bog"]
    assert (page.select("#figure"), str(page).count("Secret")) == ([], 2)
    gm.decide(shows_legs=False).pick_leg(1, route=2).edit(choose_game(GAMES[game == "shadowrun"]))
    assert "Secret" not in str(phone.page())


def test_the_seed_of_a_roll_isnt_sent(port):
    gm = Gm()
    phone = Phone(port, gm.table_id)
    phone.roll(gm.turns("Scout")[0].call.key)
    ((call, rolled, _),) = gm.turns("Scout")
    assert phone.page().select_one(".rolled h2").text.startswith(f"{call.result(rolled)} success")
    assert str(rolled.seed).encode() not in phone.sent


def test_the_ground_behind_is_what_the_party_has_crossed(port):
    gm = Gm(play(START, 4)).edit(itinerary.add_route)
    gm.edit(events.change_route(from_its_start=True))
    legs = Phone(port, gm.table_id).page().select(".leg")
    assert [each.text.strip() for each in legs] == [
        "Forest 3 days",
        "High mountains 1 day",
        "Forest today",
        "?",
    ]


def test_names_stay_text(port):
    changes = {("shadowrun", "case", "party", 0, "name"): BAIT, ("shadowrun", "routes", 0, "name"): BAIT}
    gm = Gm(play(with_changes(changes), 1))
    gm.player_rolls(BAIT, seed=1)
    phone = Phone(port, gm.table_id)
    page = phone.page()
    assert (page.select("img"), page.select_one("#picker button").text) == ([], BAIT)
    with closing(phone.listen(f"?board={gm.visit.table.board_pass}")) as board:
        assert "<img" not in next(board)["parts"]["1"]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "It takes Survival skill to help the leader."),
        ({("shadowrun", "case", "party", 3, "stun"): 10}, "Decker has collapsed."),
        ({("shadowrun", "routes", 0, "legs", 0, "haven"): True}, "The party rests in a haven."),
        (
            {("shadowrun", "routes", 0, "legs", 0, "weather_odds"): {"fair": 1, "poor": 1}},
            "yet to draw the weather",
        ),
    ],
)
def test_a_player_is_told_why_they_have_no_roll(port, changes, words):
    card = Phone(port, Gm(with_changes(changes)).table_id).page().select(".turn")[3]
    assert ("nothing to roll" in card.text, words in card.text, card.select("[data-roll]")) == (
        True,
        True,
        [],
    )


def test_a_roll_that_cant_count_is_refused_with_its_reason(port):
    gm = Gm()
    phone, key = Phone(port, gm.table_id), gm.turns("Mage")[0].call.key
    assert [phone.roll(key, real)[0] for real in (3, -1, "good", True, 1.5)] == [422] * 5
    assert phone.ask("POST", f"/rolls/{key}", '{"seed": 1}')[0] == 422
    assert phone.ask("POST", f"/rolls/{key}", " " * 201) == (413, "A roll can't be larger than 200 bytes.")
    gm.play()
    assert phone.roll(key) == (409, "The GM has changed the day or the dice, so that roll doesn't count.")
    assert Phone(port, "a" * 16).roll(key)[0] == 404
    assert "isn't a whole link" in Phone(port, gm.table_id[:-1]).ask()[1]
    assert live.tables().get(gm.table_id).rolls == {}


def test_only_the_key_clears_a_roll(port):
    gm = Gm(key=KEY)
    gm.player_rolls("Scout", real=1)
    phone, path = Phone(port, gm.table_id), f"/rolls/{gm.turns('Scout')[0].call.key}"
    for guess in ("", gm.table_id, gm.visit.table.board_pass):
        assert phone.ask("DELETE", path, Authorization=f"Bearer {guess}")[0] == 403
    assert gm.turns("Scout")[0].rolled
    assert phone.ask("DELETE", path, Authorization=f"Bearer {KEY}")[0] == 204
    assert not gm.turns("Scout")[0].rolled


@pytest.mark.parametrize(
    "choice", [{"is_open": False}, {"key": "1" * 32, "replaced": [KEY]}], ids=["close", "replace"]
)
def test_a_closed_table_shows_nothing_and_a_stale_tab_cant_open_it(port, choice):
    gm, stale = Gm(key=KEY), Gm(key=KEY)
    phone = Phone(port, gm.table_id)
    messages = phone.listen()
    assert next(messages)["state"] == "live"
    gm.decide(**choice)
    assert [(each["state"], each["parts"]) for each in messages] == [("closed", {})]
    stale.play()
    status, page = phone.ask()
    assert (status, "Scout" in page, "has closed this table" in page) == (404, False, True)


def test_a_tab_that_has_fallen_behind_doesnt_take_the_table_back():
    gm = Gm(key=KEY).play()
    behind = Gm(key=KEY)
    assert behind.turns("Scout")[0].call.day == 2
    gm.visit.follow(gm.visit.page, behind.visit.address, Version(gm.visit.version.campaign, 1))  # Back.
    assert gm.run().turns("Scout")[0].call.day == 1


def test_another_campaign_isnt_shown(port):
    gm = Gm()
    gm.visit.start(with_secrets("alternity"), gm.visit.page, "Open an example")
    Publisher(gm.visit).publish(None)
    assert "Scout" in Phone(port, gm.table_id).page().text


def test_a_full_table_refuses_a_phone_but_not_the_gm(port, monkeypatch):
    monkeypatch.setattr(limits, "PHONES_AT_A_TABLE", 2)
    monkeypatch.setattr(limits, "PHONES_IN_ALL", 3)
    gm, other = Gm(), Gm()
    streams = [Phone(port, each.table_id).listen() for each in (gm, gm, gm, other, other)]
    streams.append(Phone(port, gm.table_id).listen(f"?board={gm.visit.table.board_pass}"))
    assert [next(each)["state"] for each in streams] == [
        "live",
        "live",
        "table full",
        "live",
        "server full",
        "live",
    ]
    streams[0].close()
    assert any(next(Phone(port, gm.table_id).listen())["state"] == "live" for _ in range(100))


def test_too_many_requests_are_refused_at_that_table_only(port, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", 3)
    monkeypatch.setattr(limits, "IN_SECONDS", 10**9)
    gm = Gm(key=KEY)
    phone = Phone(port, gm.table_id)
    assert [phone.ask()[0] for _ in range(5)] == [200, 200, 200, 429, 429]
    assert phone.ask("DELETE", "/rolls/any", Authorization=f"Bearer {KEY}")[0] == 204
    assert Phone(port, Gm().table_id).ask()[0] == 200


def test_a_phone_that_stops_reading_holds_nobody_up_and_is_dropped(port, monkeypatch):
    monkeypatch.setattr(limits, "PHONES_AT_A_TABLE", 2)
    monkeypatch.setattr(limits, "LONGEST_WAIT", 1)
    monkeypatch.setattr(limits, "REQUESTS", 10**6)
    gm = Gm()
    table = live.tables().get(gm.table_id).table
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", port))
        stalled.sendall(f"GET /{gm.table_id}/events HTTP/1.1\r\nHost: odds\r\n\r\n".encode())
        while b"live" not in stalled.recv(1000):
            pass
        messages = Phone(port, gm.table_id).listen()
        assert next(messages)["state"] == "live"
        for change in range(2000):  # Each is large, to fill the stalled phone's line.
            live.tables().put(gm.table_id, table.replace("Over the pass", f"{change} {'x' * 200_000}"))
            assert next(messages)["parts"]["title"].startswith(f"{change} ")
            if next(Phone(port, gm.table_id).listen())["state"] == "live":
                break
        else:
            pytest.fail("The stalled phone kept its place")


@pytest.mark.parametrize("game", GAMES)
def test_the_largest_table_is_a_small_page(port, game):
    party = [
        {"name": f"Member {n} of the very long expedition"}
        | ({"skill": 30} if game == "shadowrun" else {"con": 9})
        for n in range(30)
    ]
    legs = [{"days": 300, "scene": {"terrain": "forest", "other": -5}}]
    changes = {("game",): game, (game, "case", "party"): party, (game, "routes", 0, "legs"): legs}
    _, page = Phone(port, Gm(play(with_changes(changes), 40)).table_id).ask()
    assert len(gzip.compress(page.encode())) < 60_000


def test_a_long_log_says_that_it_is_cut(port, monkeypatch):
    monkeypatch.setattr(shown, "LOG_CHARACTERS", 300)
    latest, *_, oldest = Phone(port, Gm(play(START, 6)).table_id).page().select(".log li")
    assert (latest.text[:6], oldest.text) == ("Day 6,", "Only the GM has the days before these.")
