"""A hurried GM on a phone: touch, no Enter, no waiting, and a slow connection."""

import csv
import math
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from survival_core import link
from survival_core.scenario import START
from survival_core.scenario.examples import EXAMPLES
from tests.browser import hurried
from tests.browser.harness import PHONE, address, free_port, server
from tests.browser.relay import Relay
from tests.scenarios import with_changes


@pytest.fixture
def relay(url):
    with Relay(url, delay=0.03) as slow:
        yield slow


@pytest.fixture
def phone(visit, relay):
    def phone(path="", scenario=START, base=relay.url):
        return visit(address(base, path, scenario), PHONE, has_touch=True)

    return phone


def party(gm, field="name"):
    gm.settle()
    return [getattr(member, field) for member in gm.scenario().campaign.case.party]


def on_view(page, view, game="shadowrun"):
    return with_changes({("game",): game, (game, "settings", "tabs", page): view})


def downloaded(gm, button):
    with gm.page.expect_download() as download:
        gm.tap(button)
    return download.value.path().read_text(encoding="utf-8-sig")


def test_a_party_is_built_without_a_pause(phone):
    gm = phone("group")
    for name in ("Ash", "Birch", "Cedar"):
        gm.tap("Add member")
        gm.start_typing("Name", name)
    gm.start_typing("Body", 9)
    gm.tap("Make leader")
    assert party(gm) == ["Cedar", "Scout", "Samurai", "Mage", "Decker", "Ash", "Birch"]
    expect(gm.sentence).to_contain_text("Cedar leads a party of 7")
    expect(gm.field("Body")).to_have_value("9")

    gm.start_typing("Body", 8)
    gm.tap("Remove")
    gm.tap("Undo")
    assert party(gm, "body")[:2] == [8, 4]


@pytest.mark.slow
def test_typing_carries_on_while_an_answer_trickles_in(phone, relay):
    gm = phone("group")
    relay.rate = 5000
    gm.tap("Remove")
    gm.start_typing("Survival skill", 1)
    gm.page.wait_for_selector("[data-retained=true] input[aria-label='Survival skill']", state="attached")
    gm.page.keyboard.type("2")
    relay.rate = math.inf
    gm.tap("Add member")
    assert party(gm, "skill")[0] == 12


@pytest.mark.slow
def test_typing_counts_before_any_kind_of_tap(phone):
    gm = phone()
    gm.start_typing("Survival skill", 2)
    gm.tap("Group test")
    expect(gm.sentence).to_contain_text("party of 4 and rolls 2d6")
    gm.start_typing("Survival skill", 3)
    gm.tap("Roll it", "radio")
    gm.start_typing("Survival skill", 4)
    gm.tap("Roll the dice")
    expect(gm.page.locator("p:has-text('Scout against') .die")).to_have_count(4)
    gm.start_typing("Stun", 5)
    gm.tap("Rest")
    assert party(gm, "stun")[0] == 0
    expect(gm.page.locator("#undo")).to_have_text("Rest")

    gm.click("Expedition")
    gm.start_typing("Days", 7)
    gm.tap("Add leg")
    gm.pick("Terrain", "Swamp")
    expect(gm.sentence).to_contain_text("(7 in Forest, 3 in High mountains, 2 in Foothills and 2 in Swamp)")
    gm.click("Adaptability")
    gm.start_typing("Deadline, days", 12)
    gm.tap("Good")
    expect(gm.sentence).to_contain_text("from 2 successes")
    expect(gm.sentence).to_contain_text("by day 12")


@pytest.mark.slow
def test_files_and_links_hold_a_half_typed_value(phone):
    gm = phone("rules")
    for value in (7, 6):
        gm.start_typing("Arctic", value)
        assert f"arctic = {value}" in downloaded(gm, "Save house rules")
    gm.start_typing("Arctic", 5)
    assert link.load(gm.copied()).campaign.case.rules.terrain["arctic"] == 5

    gm = phone("balance")
    gm.start_typing("Other modifier", -4)
    with gm.page.expect_download() as download:
        gm.export("Chance of a success", "CSV")
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    rows = list(csv.reader(lines, quoting=csv.QUOTE_NONNUMERIC))
    assert rows[2][:3] == ["Arctic", 1, pytest.approx(1 / 2)]


@pytest.mark.slow
def test_a_half_typed_value_outlives_a_reload(phone):
    gm = phone()
    gm.start_typing("Name", "Ash")
    gm.page.reload()
    expect(gm.sentence).to_contain_text("Ash rolls")


@pytest.mark.slow
def test_a_named_modifier_is_picked_after_typing(phone):
    gm = phone("", with_changes({("shadowrun", "case", "rules", "modifiers"): {"Fog": 2, "Mud": 1}}))
    gm.start_typing("Exertion", 1)
    gm.pick("House modifiers", "Fog")
    gm.tap(gm.page.get_by_role("option", name="Mud"))
    expect(gm.sentence).to_contain_text("Exertion +1, Partial gear −1, Fog +2, Mud +1")


@pytest.mark.slow
def test_a_refusal_outlasts_the_next_tap(phone):
    gm = phone("group")
    gm.start_typing("Body", 99)
    gm.tap("Add member")
    assert party(gm, "body") == [4, 6, 3, 2, 3]
    expect(gm.alert).to_have_text("Not changed. Scout, Body: can't be more than 30.")
    expect(gm.alert).to_be_hidden()


@pytest.mark.slow
def test_a_page_left_open_outlives_its_server(phone):
    port = free_port()
    with ExitStack() as running:
        gm = phone("group", on_view("group", "roll"), running.enter_context(server(port=port)).url)

        def restart():
            gm.settle()
            running.close()
            expect(gm.page.locator("#offline")).to_be_in_viewport()
            running.enter_context(server(port=port))
            gm.wait_for_connection()

        gm.tap("Remove")
        gm.start_typing("Survival skill", 9)
        restart()
        gm.tap("Roll the dice")
        expect(gm.page.locator("p:has-text('Samurai against') .die")).to_have_count(9)
        outcome = gm.page.locator("#outcome").inner_text()
        restart()
        expect(gm.page.locator("#outcome")).to_have_text(outcome)
        gm.tap("Undo")
        expect(gm.page.locator("#outcome")).to_have_count(0)
        gm.tap("Redo")
        expect(gm.page.locator("#outcome")).to_have_text(outcome)
        gm.click("Rules")
        gm.type("Arctic", 7)
        restart()
        assert "arctic = 7" in downloaded(gm, "Save house rules")


@pytest.mark.slow
def test_a_visitor_whom_the_server_has_forgotten_carries_on(phone):
    with server("--server.disconnectedSessionTTL=1") as app, Relay(app.url) as relay:
        gm = phone(base=relay.url)
        relay.cut()
        expect(gm.page.locator("#offline")).to_be_visible()
        gm.page.wait_for_timeout(2000)
        relay.mend()
        gm.wait_for_connection()
        gm.tap(gm.stepper("Survival skill"))
        expect(gm.sentence).to_contain_text("7d6")


@pytest.mark.parametrize("lost", ["drops_requests", "drops_answers"])
@pytest.mark.slow
def test_a_tap_made_as_the_connection_dies_counts_once(phone, relay, lost):
    gm = phone("group")
    setattr(relay, lost, True)
    gm.tap("Add member")
    gm.start_typing("Name", "Ash")
    gm.tap(gm.stepper("Body"))
    expect(gm.page.locator("#waiting")).to_be_visible()
    relay.cut()
    expect(gm.page.locator("#offline")).to_be_visible()
    relay.mend()
    assert party(gm) == ["Scout", "Samurai", "Mage", "Decker", "Ash"]
    assert party(gm, "body") == [4, 6, 3, 2, 4]


@pytest.mark.slow
def test_undo_names_each_change_and_is_always_in_reach(phone):
    gm = phone("group")
    gm.tap("Remove")
    gm.start_typing("Exertion", 2)
    gm.switch_game("Alternity")
    gm.spot(gm.field("Fatigue"))
    for change in ("Exertion: 2", "Remove Scout"):
        expect(gm.page.locator("#undo")).to_have_text(change)
        expect(gm.button("Undo")).to_be_in_viewport(ratio=1)
        gm.click("Undo")
        expect(gm.page.locator("#redo")).to_have_text(change)
        expect(gm.page.get_by_text(f"Undone: {change}", exact=True)).to_be_in_viewport()
        gm.page.wait_for_timeout(400)
    assert gm.scenario() == START
    gm.tap("Redo")
    assert party(gm) == ["Samurai", "Mage", "Decker"]


@pytest.mark.slow
def test_a_double_tap_counts_once(phone):
    gm = phone("group")
    gm.click("Add member")
    gm.double_tap("Remove")
    assert len(party(gm)) == 4
    gm.double_tap("Undo")
    assert len(party(gm)) == 5
    gm.click("Adaptability")
    gm.double_tap("Good")
    assert party(gm, "studies")[0]["mountains"].successes == 2


@pytest.mark.slow
def test_every_entry_in_the_history_keeps_its_scenario(phone):
    gm = phone()
    seen = [(gm.page.url, gm.sentence.text_content())]
    for act in (
        lambda: gm.type("Name", "Kestrel"),
        lambda: gm.click("Adaptability"),
        lambda: gm.click("Good"),
        lambda: gm.from_menu("Campaigns", EXAMPLES[1].title),
        lambda: gm.click("Remove"),
    ):
        act()
        seen.append((gm.page.url, gm.sentence.text_content()))
    at = len(seen) - 1
    for steps in (-2, -2, 3, -4, 1, 4, -3):
        at += steps
        gm.page.evaluate(f"history.go({steps})")
        expect(gm.sentence).to_have_text(seen[at][1])
        gm.settle()
        assert gm.page.evaluate("navigation.entries().map(entry => entry.url)") == [url for url, _ in seen]


@pytest.mark.slow
def test_a_jump_that_cant_be_put_off_overwrites_nothing(phone):
    gm = phone()
    gm.type("Name", "Kestrel")
    entries = gm.page.evaluate("navigation.entries().map(entry => entry.url)")
    gm.page.evaluate("NavigateEvent.prototype.preventDefault = () => {}")
    gm.stepper("Survival skill").evaluate("plus => { plus.click(); setTimeout(() => history.back(), 30); }")
    assert party(gm)[0] == "Scout"
    expect(gm.sentence).to_contain_text("Scout rolls 6d6")
    assert gm.page.evaluate("navigation.entries().map(entry => entry.url)") == entries
    gm.tap("Undo")
    expect(gm.sentence).to_contain_text("Kestrel rolls 7d6")


SLOW = with_changes(
    {
        ("shadowrun", "case", "party"): [{"skill": 9, "body": 4, "stun": n // 2} for n in range(8)],
        ("shadowrun", "routes", 0, "legs", 0, "days"): 150,
    }
)


@pytest.mark.parametrize(
    ("path", "scenario", "label", "value"),
    [("rules", START, "Arctic", 18), ("expedition", SLOW, "Days", 160), ("", START, "Other modifier", 10)],
    ids=["rules", "slow route", "longer sentence"],
)
@pytest.mark.slow
def test_ten_quick_taps_on_one_spot_add_ten(phone, path, scenario, label, value):
    gm = phone(path, scenario)
    spot = gm.spot(gm.stepper(label))
    for _ in range(10):
        gm.page.touchscreen.tap(*spot)
        gm.page.wait_for_timeout(120)
    gm.settle()
    expect(gm.field(label)).to_have_value(str(value))
    assert gm.stepper(label).bounding_box()["y"] == pytest.approx(spot[1], abs=25)


@pytest.mark.slow
def test_study_carries_over_to_single_check(phone):
    gm = phone()
    gm.click("Adaptability")
    assert gm.scenario().game == "alternity"
    expect(gm.field("World")).to_have_value("Familiar")
    gm.pick("Terrain", "Arid")
    for grade in ("Amazing", "Ordinary", "Amazing"):
        gm.tap(grade)
    expect(gm.field("World")).to_have_value("Alien")
    gm.tap("Single check")
    expect(gm.sentence).to_contain_text("(Arid +3, Alien penalty +3): 5.7% to find food")


@pytest.mark.slow
def test_a_tap_between_a_change_and_its_frame_keeps_the_spot(phone):
    gm = phone("rules")
    spot = gm.spot(gm.stepper("Arctic"))
    gm.page.evaluate("() => void (window.requestAnimationFrame = () => 1)")  # The frame never comes.
    for _ in range(3):
        gm.page.touchscreen.tap(*spot)
        gm.settle()
    assert gm.scenario().shadowrun.case.rules.terrain["arctic"] == 11


@pytest.mark.slow
def test_a_page_that_fails_leaves_a_way_out(phone, faulty_url):
    gm = phone(base=faulty_url)
    gm.start_typing("Survival skill", 13)
    gm.tap("Group test")
    expect(gm.alert).to_contain_text("the fault is ours")
    gm.tap("Expedition")
    expect(gm.sentence).to_contain_text("Over the pass")
    gm.tap("Single check")
    expect(gm.alert).to_contain_text("the fault is ours")
    gm.tap("Undo")
    expect(gm.sentence).to_contain_text("Scout rolls 6d6")


@pytest.mark.slow
def test_one_pages_dice_dont_reach_another(phone):
    alone = {("alternity", "case"): {"party": [{"con": 9}], "scene": {"terrain": "forest"}}}
    gm = phone("group", with_changes(alone, on_view("group", "roll", "alternity")))
    gm.click("Roll the dice")
    outcome = gm.page.locator("#outcome").inner_text()
    gm.click("Adaptability")
    expect(gm.page.locator("#outcome").or_(gm.alert)).to_have_count(0)
    gm.click("Roll for me")
    gm.click("Group test")
    expect(gm.page.locator("#outcome")).to_have_text(outcome)


@pytest.mark.slow
def test_a_seeded_hurried_user(browser):
    assert hurried.run(browser, seed=1, actions=80, delay=0.03) > 60
