"""A GM on a poor connection keeps two campaigns, and loses nothing."""

import codecs
import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from survival_core import link
from survival_core.scenario import START
from survival_core.scenario.examples import EXAMPLES
from tests.browser.harness import PHONE, address, server
from tests.browser.relay import Relay
from tests.scenarios import with_changes
from tests.test_play import crowd, play

RELEASED_SAVES = json.loads(
    Path(__file__).parents[1].joinpath("released_saves.json").read_text(encoding="utf-8")
)
RELEASED_BACKUP = Path(__file__).parents[1] / "released_backup.json"
JUNGLE = EXAMPLES[1]


@pytest.fixture
def relay(url):
    with Relay(url) as line:
        yield line


@pytest.fixture
def gm(visit, relay):
    return visit(relay.url + "group", PHONE, has_touch=True)


def begin(gm, name, leader):
    gm.from_menu("Campaigns", "New campaign")
    gm.name_campaign(name)
    gm.type("Name", leader)


def leader(version):
    return version["scenario"].campaign.case.party[0]


def latest(gm):
    """Each campaign's name and leader."""
    return [(newest["name"], leader(newest).name) for newest, *_ in gm.saves()]


def offers(gm, relay):
    gm.new_tab(relay.url)
    return gm.page.locator("#carry-on a").evaluate_all("all => all.map(each => each.firstChild.textContent)")


def open_example(gm):
    gm.open_menu()
    gm.tap(JUNGLE.title)


def open_new(gm):
    gm.open_menu()
    gm.tap("New campaign")


def go_back(gm):
    """To the other campaign, as it was left."""
    gm.page.evaluate("history.go(-4)")


def lose_the_answer(gm, relay, act):
    relay.drops_answers = True
    act(gm)
    gm.page.wait_for_timeout(600)
    relay.cut()
    expect(gm.page.locator("#offline")).to_be_visible()
    relay.mend()
    gm.wait_for_connection()
    gm.settle()


def delay_the_answer(gm, relay, act):
    """The menu is opened and closed again while the answer is on its way."""
    relay.delay = 0.2
    act(gm)
    gm.open_menu()
    gm.page.keyboard.press("Escape")
    gm.settle()
    relay.delay = 0


@pytest.mark.parametrize("trouble", [lose_the_answer, delay_the_answer])
@pytest.mark.slow
def test_a_lost_or_late_answer_changes_no_save(gm, relay, trouble):
    begin(gm, "Salt run", "Sable")
    begin(gm, "Ice road", "Iris")
    first_tab, saves = gm.page, gm.saves()
    assert latest(gm) == [("Ice road", "Iris"), ("Salt run", "Sable")]
    gm.click("Single check")
    for act, name, answer in (
        (go_back, "Salt run", "Sable is alone"),
        (open_example, JUNGLE.name, "Shaman leads a party of 5"),
        (open_new, "New campaign", "Runner 1 is alone"),
    ):
        trouble(gm, relay, act)
        expect(gm.sentence).to_contain_text(answer)
        expect(gm.page.locator(".stApp [data-opens=campaigns]")).to_contain_text(name)
        gm.click("Terrains", "radio")  # Every widget's value goes with it.
        assert (gm.saves(), gm.scenario().name) == (saves, name)

    gm.new_tab(relay.url)
    gm.follow(gm.page.get_by_role("link", name="Carry on with Ice road"))
    trouble(gm, relay, open_example)
    expect(gm.sentence).to_contain_text("Shaman leads")
    gm.switch_to(first_tab)
    gm.wait_for_connection()
    gm.type("Name", "Third")
    assert latest(gm)[0] == ("New campaign", "Third")
    assert gm.saves()[1:] == saves


@pytest.mark.parametrize("trouble", [lose_the_answer, delay_the_answer])
@pytest.mark.slow
def test_an_edit_is_saved_before_a_save_opens_whatever_becomes_of_its_answer(gm, relay, trouble):
    def type_and_open(gm):
        gm.start_typing("Body", 9)
        gm.open_menu()
        gm.tap(gm.button("Open Salt run", "link"))

    begin(gm, "Salt run", "Sable")
    begin(gm, "Ice road", "Iris")
    with gm.page.expect_event("load"):
        if trouble is lose_the_answer:
            relay.drops_answers = True
            type_and_open(gm)
            relay.cut()
            relay.mend()
        else:
            relay.delay = 0.2
            type_and_open(gm)
    relay.delay = 0
    expect(gm.sentence).to_contain_text("Sable is alone")
    assert [(leader(newest).name, leader(newest).body) for newest, *_ in gm.saves()] == [
        ("Iris", 9),
        ("Sable", 3),
    ]


@pytest.mark.slow
def test_fields_that_first_came_in_a_lost_answer_hold_their_values(gm, relay):
    stocked = with_changes({("shadowrun", "case", "rations"): 9, ("shadowrun", "case", "when_out"): "none"})
    gm.open(address(relay.url, "group", stocked))
    lose_the_answer(gm, relay, lambda gm: gm.tap("Expedition"))
    lose_the_answer(gm, relay, lambda gm: gm.tap(gm.member(2)))
    gm.click("Wounds", "radio")
    expect(gm.field("Rations carried")).to_have_value("9")
    expect(gm.field("Name")).to_have_value("Samurai")
    assert (gm.scenario().entries, gm.saves()) == (stocked.entries, [])


@pytest.mark.slow
def test_an_example_is_made_once_for_a_server_that_has_forgotten_the_page(visit):
    with server("--server.disconnectedSessionTTL=1") as app, Relay(app.url) as relay:
        gm = visit(relay.url + "group", PHONE, has_touch=True)
        begin(gm, "Ice road", "Iris")
        saves, relay.drops_answers = gm.saves(), True
        open_example(gm)
        gm.page.wait_for_timeout(600)
        relay.cut()
        gm.page.wait_for_timeout(2500)
        relay.mend()
        expect(gm.sentence).to_contain_text("Shaman leads", timeout=60_000)
        gm.click("Undo")
        expect(gm.sentence).to_contain_text("Iris is alone")
        assert gm.saves() == saves


@pytest.mark.slow
def test_an_old_tab_says_so_and_its_edit_destroys_nothing(gm):
    begin(gm, "Ice road", "Iris")
    old_tab = gm.page
    gm.new_tab(old_tab.url)
    new_tab = gm.page
    gm.type("Name", "Newer")
    expect(gm.page.locator("#behind")).to_be_empty()
    saves = gm.saves()

    gm.switch_to(old_tab)
    expect(gm.page.locator("#behind")).to_contain_text("an older version of “Ice road”")
    gm.click("Expedition")
    assert gm.saves() == saves
    for _ in range(12):
        gm.tap(gm.stepper("Days"))
    ((newest, *earlier),) = gm.saves()
    assert (newest["change"], len(earlier)) == ("Days: 19 (Leg 1 of Route A)", 10)
    assert [leader(each).name for each in earlier if each.get("isSetAside")] == ["Newer"]

    gm.open_menu()
    gm.tap(gm.page.get_by_text("Earlier versions"))
    gm.follow(gm.page.locator("#saves a", has_text="Set aside"))
    expect(gm.sentence).to_contain_text("Newer is alone")
    gm.switch_to(new_tab)
    gm.follow(gm.button("Open the latest", "link"))
    expect(gm.sentence).to_contain_text("19 days")


def test_back_three_times_leaves_one_row(gm):
    for name in ("Ash", "Birch", "Cedar"):
        gm.type("Name", name)
        gm.page.go_back()
        expect(gm.sentence).to_contain_text("Scout leads")
        expect(gm.page.locator("#behind")).to_contain_text("older version")
    ((*versions,),) = gm.saves()
    assert [leader(each).name for each in versions] == ["Cedar", "Birch", "Ash"]
    gm.open_menu()
    expect(gm.page.locator("#saves > li")).to_have_count(1)


def test_typing_that_a_jump_overtakes_reaches_nobody_else(gm):
    begin(gm, "Ice road", "Iris")
    saves = gm.saves()
    gm.from_menu("Campaigns", JUNGLE.title)
    gm.page.evaluate("NavigateEvent.prototype.preventDefault = () => {}")  # As where a jump can't be put off.
    gm.start_typing("Body", 9)
    gm.page.evaluate("history.back()")
    expect(gm.page.locator("#missed")).to_be_visible()
    expect(gm.sentence).to_contain_text("Iris is alone")
    assert gm.saves() == saves


def test_typing_carries_on_in_a_newcomers_field(gm, relay):
    relay.delay = 0.15
    gm.tap("Add member")
    gm.tap(gm.field("Name"))
    gm.page.keyboard.type("Kestrel of the ice", delay=60)
    gm.click("Make leader")
    assert [each.name for each in gm.scenario().campaign.case.party[:2]] == ["Kestrel of the ice", "Scout"]


@pytest.mark.slow
def test_an_example_and_a_link_are_campaigns_of_their_own(gm, relay, visit):
    begin(gm, "Ice road", "Iris")
    saves, friend = gm.saves(), visit(gm.page.url)
    friend.type("Name", "Theirs")
    gm.from_menu("Campaigns", JUNGLE.title)
    gm.type("Name", "Tried")
    assert offers(gm, relay) == ["Carry on with Ice road"]
    gm.open(friend.page.url)
    assert len(gm.saves()) == 2
    expect(gm.page.locator("#behind")).to_contain_text("a link's copy of “Ice road”")
    gm.type("Body", 7)
    assert latest(gm) == [("Ice road", "Theirs"), (JUNGLE.name, "Tried"), ("Ice road", "Iris")]
    assert gm.saves()[2:] == saves


def test_a_campaign_is_deleted_and_restored_with_its_versions(gm):
    begin(gm, "Ice road", "Iris")
    saves = gm.saves()
    gm.open_menu()
    for action, left in (("Delete", []), ("Restore", saves)):
        gm.tap(f"{action} Ice road")
        assert gm.saves() == left


def backup_of(gm):
    gm.open_menu()
    with gm.page.expect_download() as download:
        gm.tap("Download a backup")
    gm.page.keyboard.press("Escape")
    return download.value.path().read_bytes()


def load(gm, data):
    """Gives what the menu says of it."""
    gm.open_menu()
    with gm.page.expect_file_chooser() as chooser:
        gm.tap("Load a backup")
    chooser.value.set_files({"name": "backup.json", "mimeType": "application/json", "buffer": data})
    said = gm.page.locator("#backup-result .notice").inner_text()
    gm.page.keyboard.press("Escape")
    return said


@pytest.mark.slow
def test_a_backup_merges_and_overwrites_no_newer_work(gm, relay, visit):
    begin(gm, "Forêt noire", "Sable")
    begin(gm, "Ice road", "Iris")
    backup, laptop = backup_of(gm), visit(relay.url)
    assert (load(laptop, backup), laptop.saves()) == ("2 campaigns added.", gm.saves())

    laptop.follow(laptop.page.get_by_role("link", name="Carry on with Ice road"))
    laptop.type("Name", "On the laptop")
    gm.type("Name", "On the phone")
    saves = gm.saves()
    assert (load(gm, backup).startswith("2 campaigns already here"), gm.saves()) == (True, saves)
    load(gm, backup_of(laptop))
    assert load(laptop, backup_of(gm)).startswith("1 campaign brought up to date.")
    for each in (gm, laptop):
        newest, other, *_ = each.saves()[0]
        assert (leader(newest).name, leader(other).name, other["isSetAside"]) == (
            "On the phone",
            "On the laptop",
            True,
        )


def test_a_released_backup_loads_however_an_editor_has_saved_it(gm):
    text = RELEASED_BACKUP.read_text(encoding="ascii")
    tidied = json.dumps(json.loads(text), indent=4, ensure_ascii=False)
    for data in (
        text.encode(),
        codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        text.replace("\n", "\r").encode("utf-16"),
        tidied.encode(),
    ):
        gm.page.evaluate("localStorage.clear()")
        load(gm, data)
        assert latest(gm) == [("Ice road", "Iris"), ("Forêt noire", "Sable")]


@pytest.mark.slow
def test_a_wrong_file_gets_a_message_and_changes_nothing(gm):
    good = RELEASED_BACKUP.read_bytes()
    for data, message in (
        (b"[shadowrun.terrain]\narctic = 7", "isn't a backup"),
        (b"", "isn't a backup"),
        (good[:-30], "cut off or damaged"),
        (good.replace(b'"format": 1', b'"format": 2'), "from a newer version"),
        (good.replace(b'"path": "group"', b'"path": "../x"'), "damaged, at entry 1"),
        (good + b" " * 21_000_000, "larger than 20 MB"),
    ):
        assert message in load(gm, data)
    assert gm.saves() == []


def clear_storage(gm, url):
    """As Safari does to a site that goes unused: all but the server's cookies."""
    gm.page.wait_for_timeout(1000)
    gm.page.goto(url + "_stcore/health")
    gm.page.evaluate("localStorage.clear()")


@pytest.mark.slow
def test_the_latest_campaigns_outlive_the_clearing_of_storage(gm, relay):
    gm.page.evaluate("() => void (navigator.storage.persist = () => (window.asked = true))")
    begin(gm, "Salt run", "Sable")
    begin(gm, "Ice road", "Iris")
    left_open = gm.page.url
    for name in ("One", "Two"):
        gm.from_menu("Campaigns", JUNGLE.title)
        gm.type("Name", name)
    assert gm.page.evaluate("asked")
    clear_storage(gm, relay.url)
    ours = [each for each in gm.context.cookies() if each["name"].startswith("campaign")]
    assert sorted((each["path"], each["httpOnly"]) for each in ours) == [
        (f"/spare/{n}", True) for n in range(3)
    ]

    gm.page.goto(left_open)
    gm.page.wait_for_function(
        "url => location.href === url && window.survivalOdds && !window.unknownCampaign", arg=left_open
    )
    gm.type("Name", "Next month")
    assert latest(gm) == [("Ice road", "Next month"), (JUNGLE.name, "Two"), ("Salt run", "Sable")]


def long_names():
    rng = random.Random(0)
    names = ["".join(chr(rng.randrange(0x4E00, 0x9FFF)) for _ in range(40)) for _ in range(30)]
    return with_changes({("shadowrun", "case", "party"): [{"name": name, "skill": 3} for name in names]})


@pytest.mark.parametrize(
    "large", [lambda: play(crowd("shadowrun", 30, 365), 150), long_names], ids=["log", "names"]
)
@pytest.mark.slow
def test_a_campaign_too_large_for_one_cookie_is_kept_too(gm, relay, large):
    scenario = link.fit(large())[0]
    assert len(link.encode(scenario)) > 4096
    gm.open(address(relay.url, "group", scenario))
    gm.name_campaign("Long haul")
    clear_storage(gm, relay.url)
    gm.open(relay.url)
    expect(gm.page.locator("#carry-on")).to_contain_text("Long haul")
    ((kept,),) = gm.saves()
    assert kept["scenario"].campaign.case == scenario.campaign.case
    if trek := kept["scenario"].campaign.trek:
        assert (trek.played, 0 < len(trek.days) < len(scenario.campaign.trek.days)) == (150, True)


@pytest.mark.parametrize(
    ("body", "status"),
    [("{}", 422), ('{"version": "a.1", "path": "", "code": "2.z"}', 422), ("x" * 9000, 413)],
    ids=["empty", "bad link", "long"],
)
def test_a_bad_spare_copy_is_refused(gm, body, status):
    assert (
        gm.page.evaluate("async body => (await fetch('./spare/0/copy', {method: 'PUT', body})).status", body)
        == status
    )


@pytest.mark.parametrize(
    "breakage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', "
        "{get() { throw new DOMException('', 'SecurityError'); }})",
    ],
    ids=["full", "blocked"],
)
@pytest.mark.slow
def test_without_storage_it_works_and_says_so(gm, relay, breakage):
    expect(gm.page.locator("#not-saving")).to_be_hidden()
    gm.context.add_init_script(breakage)
    gm.open(relay.url)
    gm.type("Survival skill", 9)
    expect(gm.sentence).to_contain_text("9d6")
    expect(gm.page.locator("#not-saving")).to_be_in_viewport()


@pytest.mark.slow
def test_in_full_storage_earlier_versions_give_way_to_the_latest(gm):
    begin(gm, "Ice road", "Iris")
    gm.page.evaluate(
        """for (let size = 2 ** 22, n = 0; size >= 1; n++) {
            try { localStorage.setItem(`filler ${n}`, 'x'.repeat(size)); } catch { size /= 2; }
        }"""
    )
    gm.type("Name", "Ash")
    ((newest, before),) = gm.saves()
    assert (leader(newest).name, leader(before).name) == ("Ash", "Iris")
    expect(gm.page.locator("#not-saving")).to_be_hidden()


@pytest.mark.parametrize("released", RELEASED_SAVES, ids=lambda released: released["what"])
@pytest.mark.slow
def test_released_saves_open_and_carry_on_as_one_campaign(gm, relay, released):
    gm.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [released["key"], released["text"]])
    gm.open(relay.url)
    gm.follow(gm.page.get_by_role("link", name="Carry on with"))
    expect(gm.sentence).to_contain_text(released["opens on"])
    stored = json.loads(released["text"])
    assert gm.scenario() == link.decode(stored["code"]) != START

    gm.open(f"{relay.url}{stored['path']}?s={stored['code']}")
    gm.click(gm.play_button)
    gm.open_menu()
    expect(gm.page.locator("#saves > li")).to_have_count(1)
    expect(gm.page.locator("#saves summary")).to_have_text("Earlier versions (1)")
    assert gm.page.evaluate("key => localStorage.getItem(key)", released["key"]) == released["text"]
