"""A GM and their players, each in a browser of their own."""

import re
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from survival_core.scenario import GAMES, START
from tests.browser import other_browsers
from tests.browser.harness import DESK, PHONE, address, free_port, server
from tests.browser.players import InChromium, InWebKit, invite
from tests.browser.proxies import NGINX, replicas
from tests.browser.relay import Relay
from tests.browser.test_campaigns import clear_storage
from tests.browser.test_for_everybody import CUT_OFF, SMALL_PHONE, serious
from tests.redis_server import redis_server
from tests.scenarios import with_changes
from tests.test_play import play

# Hardy enough that nobody collapses or is done with foraging, whatever the dice.
FIVE_DAYS = with_changes(
    {
        ("shadowrun", "case", "rules", "damage"): {"sides": 2},
        ("shadowrun", "case", "party", 0, "name"): "Ash",
        ("shadowrun", "case", "party", 1, "name"): "Bo",
        ("shadowrun", "case", "party", 1, "body"): 4,
        ("shadowrun", "case", "party", 2, "name"): "Cy",
        ("shadowrun", "routes", 0, "legs"): [{"days": 9, "scene": {"terrain": "forest", "exertion": 2}}],
        ("alternity", "case", "party"): [{"name": name, "con": 12} for name in ("Ash", "Bo", "Cy")],
        ("alternity", "case", "students"): [2],
        ("alternity", "case", "rules", "flat_successes"): True,
        ("alternity", "routes", 0, "legs"): [
            {"days": 1, "scene": {"terrain": terrain, "world": world, "fatigue_checks": 1}}
            for terrain, world in [("forest", "alien"), *[("arid", "familiar"), ("swamp", "familiar")] * 3]
        ],
    }
)


def in_play(base, scenario=START, game="shadowrun"):
    changes = {("game",): game, (game, "settings", "tabs", "expedition"): "play"}
    return address(base, "expedition", with_changes(changes, scenario))


@pytest.fixture
def phone(browser):
    phones = []

    def phone(*arguments, **options):
        phones.append(InChromium(browser, *arguments, **options))
        return phones[-1]

    yield phone
    for each in phones:
        each.context.close()


def on_the_board(gm, name):
    return gm.page.locator(".party[data-calls] li", has=gm.page.get_by_text(name, exact=True)).locator(
        ".result"
    )


def play_the_day(gm, button=None):
    gm.page.wait_for_timeout(400)  # Any sooner is a double tap.
    gm.click(button or gm.play_button)


def results_played(gm):
    """By name, as a player's card gives the last of them."""
    trek = gm.scenario().campaign.log
    day, names = trek.days[-1], trek.names_on(trek.days[-1])
    if gm.scenario().game == "shadowrun":
        hands = day.rolls[0][1].hands
        return {
            names[each.member]: f"{each.successes} success{'es' * (each.successes != 1)}" for each in hands
        }
    return {
        name: roll and f"Survival: {roll.grade.label}"
        for name, roll in zip(names, day.dice.survival, strict=True)
    }


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_gm_and_three_players_play_five_days(visit, phone, game, tmp_path):
    if not other_browsers.WEBKIT:
        pytest.skip("WebKit isn't installed, with its driver")
    start, real = partial(server, port=free_port()), "1 success" if game == "shadowrun" else "Ordinary"
    with ExitStack() as servers, other_browsers.webkit(tmp_path) as webkit:
        gm = visit(in_play(servers.enter_context(start()).url, FIVE_DAYS, game))
        link = invite(gm)
        ash, bo, cy, also_cy, screen = (
            InWebKit(webkit, link),
            *(phone(link) for _ in range(3)),
            phone(link, DESK),
        )
        for player, name in ((ash, "Ash"), (bo, "Bo"), (cy, "Cy"), (also_cy, "Cy")):
            player.pick(name)

        def all_agree(*but):
            for player in (ash, bo, cy, also_cy, screen):
                if player not in but:
                    player.agrees_with(gm)

        # Day 1: two phones on one character, and real dice.
        ash.roll("6 successes" if game == "shadowrun" else real)
        first = cy.roll(real)
        also_cy.sees(".yours .rolled", first)
        also_cy.roll_all()
        expect(on_the_board(gm, "Cy").first).to_contain_text(real)
        play_the_day(gm)
        all_agree()
        screen.sees("#last-day", "Cy rolled real dice.")

        # Day 2: a rename and a new leader, with the rolls half made.
        bos = bo.roll()
        gm.click(gm.member(2))
        gm.start_typing("Name", "Bee")
        gm.click("Make leader")
        bo.sees(".yours", "You are Bee")
        expect(on_the_board(gm, "Bee")).to_contain_text(bos.removeprefix("Survival: "))
        cys = cy.roll(real)
        play_the_day(gm)
        assert (results_played(gm)["Bee"], results_played(gm)["Cy"]) == (bos, cys)
        all_agree()

        # Day 3: a camp, which is undone and played again. Meanwhile a phone is locked.
        bo.set_locked(True)
        bo.sees("#light", "Not live")
        cys = cy.roll(real)
        ash.roll_all(real)
        play_the_day(gm, "Camp")
        if game == "shadowrun":  # The target is lower, so the players roll again.
            cy.sees("#today", "The party makes camp.")
            cys = cy.roll()
            play_the_day(gm)
        all_agree(bo)
        gm.click("Undo")
        all_agree(bo)
        cy.sees(".yours .rolled", cys)
        play_the_day(gm, None if game == "shadowrun" else "Camp")
        assert (results_played(gm)["Cy"], gm.scenario().campaign.trek.days[-1].is_camp) == (cys, True)
        bo.set_locked(False)
        all_agree()

        # Days 4 and 5, on a new server.
        servers.close()
        ash.sees("#not-live", "Not live")
        servers.enter_context(start())
        gm.wait_for_connection()
        all_agree()
        for _ in range(2):
            ash.roll_all()
            ashs = ash.read("[...document.querySelectorAll('.yours .rolled h2')].at(-1).textContent")
            expect(on_the_board(gm, "Ash").last).to_contain_text(ashs.removeprefix("Survival: "))
            play_the_day(gm)
            assert results_played(gm)["Ash"] == ashs
            all_agree()
        assert gm.scenario().campaign.days_played == 5
        assert [each for each in cy.requests if not each.startswith(link)] == []


def test_a_roll_reaches_the_board_while_the_gm_types_and_can_be_cleared(visit, phone, url):
    gm = visit(in_play(url))
    player = phone(invite(gm))
    player.pick("Mage")
    gm.start_typing("Route name", "Ice ro")
    result = player.roll()
    expect(on_the_board(gm, "Mage")).to_contain_text(result)
    gm.page.keyboard.type("ad")
    gm.click(gm.answer)
    player.sees("#title", "Ice road")
    player.page.reload()
    player.sees(".yours .rolled", result)
    for _ in range(2):
        gm.click("Clear Mage's roll")
    player.sees(".yours", "Roll 2 dice against 2")
    expect(on_the_board(gm, "Mage")).to_have_count(0)


def test_the_gm_keeps_the_table_through_a_reload_whose_fields_come_late(visit, phone, url):
    gm = visit(in_play(url))
    player = phone(invite(gm))
    player.pick("Scout")
    result, held = player.roll(), []
    gm.page.route(re.compile("TextInput"), lambda route: held.append(route))
    gm.page.reload(wait_until="commit")
    gm.page.locator("#live-table").wait_for(state="attached")
    gm.page.wait_for_timeout(300)
    assert held
    gm.page.unroute_all(behavior="ignoreErrors")
    expect(on_the_board(gm, "Scout")).to_contain_text(result)
    gm.click(gm.member(1))
    gm.start_typing("Survival skill", "2")
    gm.click(gm.answer)
    player.sees(".yours", "so roll again")


@pytest.mark.slow
def test_the_link_lasts_until_the_gm_replaces_it(visit, phone, url):
    gm = visit(in_play(url), PHONE, has_touch=True)
    link = invite(gm)
    assert re.fullmatch(f"{url}table/[a-z2-7]{{16}}", link)
    player = phone(link)
    gm.page.close()
    gm.new_tab(url)
    gm.follow(gm.page.get_by_role("link", name="Carry on with"))
    assert invite(gm) == link

    gm.click("Live table")
    expect(gm.page.locator(".menu-table")).to_contain_text("Phones can't reach this link yet")
    expect(gm.page.locator(".menu-table code")).to_contain_text("survival-odds --hosted")
    assert gm.page.locator(".qr").evaluate("image => image.naturalWidth")
    gm.tap("Show them the odds", "switch")
    gm.tap("Show them the legs ahead", "switch")
    player.sees("#odds", "52.9%")
    player.sees("#today", "High mountains")
    gm.settle()
    gm.tap(gm.page.locator(".menu-table summary"))
    gm.click("Close the table")
    player.sees("#not-live", "has closed this table")
    assert "Scout" not in player.page.content()
    assert invite(gm) == link
    player.sees("#picker", "Scout")

    gm.click("Live table")
    key = gm.page.evaluate(
        "JSON.parse(Object.entries(localStorage).find(([k]) => k.includes('/table/'))[1]).key"
    )
    gm.tap(gm.page.locator(".menu-table summary"))
    gm.click("Replace the link")
    player.sees("#not-live", "replaced its link")
    gm.click("Copy the players' link")
    new = gm.pasted()
    phone(new).sees("#picker", "Scout")
    assert new != link
    assert [each for each in (*gm.requests, gm.page.url) if key in each] == []

    stranger = visit(gm.page.url)
    expect(stranger.page.locator(".invite")).to_have_text("Invite players")
    clear_storage(gm, url)
    gm.open(url)
    gm.follow(gm.page.get_by_role("link", name="Carry on with"))
    assert invite(gm) == new


def test_off_this_machine_the_link_is_the_gms_own_address(visit, url):
    gm = visit(in_play(url.replace("127.0.0.1", "odds.test")))
    assert invite(gm).startswith("http://odds.test:")
    expect(gm.page.locator(".menu-table .notice")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.skipif(not NGINX, reason="nginx isn't installed")
def test_replicas_share_a_table_through_redis(visit, phone):
    def holders(apps):
        def serves(app, each):
            return each.status == psutil.CONN_ESTABLISHED and each.laddr.port == urlsplit(app.url).port

        return [app for app in apps if any(serves(app, c) for c in psutil.Process(app.pid).net_connections())]

    port = free_port()
    with (
        ExitStack() as redis,
        replicas(REDIS_URL=redis.enter_context(redis_server(port))) as (base, apps),
        ExitStack() as relays,
    ):
        gm = visit(in_play(base))
        link = invite(gm)
        assert (link.startswith(f"{base}table/"), len(holders(apps))) == (True, 1)
        for network in range(1, 20):  # nginx picks a process by the visitor's network.
            relay = relays.enter_context(Relay(base, source=f"127.0.{network}.1"))
            player = phone(relay.url + urlsplit(link).path[1:])
            player.sees("#light", "Live")
            if len(holders(apps)) == 2:
                break
        assert len(holders(apps)) == 2
        player.pick("Scout")
        result = player.roll()
        expect(on_the_board(gm, "Scout")).to_contain_text(result)
        play_the_day(gm)
        assert results_played(gm)["Scout"] == result
        player.agrees_with(gm)

        redis.close()
        expect(gm.page.locator("#table-trouble")).to_contain_text("can't reach Redis")
        player.sees("#not-live", "can't reach this table")
        play_the_day(gm)
        expect(gm.sentence).to_contain_text("Day 3 of 8")
        redis.enter_context(redis_server(port))
        player.agrees_with(gm)
        expect(gm.page.locator("#table-trouble")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "theme"), list(zip(GAMES, ("light", "dark"), strict=True)))
def test_the_table_is_for_everybody(visit, phone, url, game, theme):
    name = "W" * 40
    names = with_changes({("game",): game, (game, "case", "party", 0, "name"): name})
    gm = visit(in_play(url, play(names, 3), game), SMALL_PHONE, color_scheme=theme)
    player = phone(invite(gm), SMALL_PHONE, color_scheme=theme, bypass_csp=True)
    for step in (lambda: None, lambda: player.pick(name), player.roll):
        step()
        assert (serious(player), player.read(CUT_OFF.replace(".stApp ", ""))) == ([], [])
    expect(on_the_board(gm, name)).to_be_visible()
    assert (serious(gm), gm.page.evaluate(CUT_OFF)) == ([], [])
    gm.click("Live table")
    assert (serious(gm), gm.page.evaluate(CUT_OFF)) == ([], [])
