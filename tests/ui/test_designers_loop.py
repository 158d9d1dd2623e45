"""Targets, wider sweeps and pins, as a designer meets them."""

import pytest

from survival_core import link
from survival_core.common.model import InputError
from survival_core.scenario import START, Page
from survival_core.scenario.edits import BlockedError, pins, rules, targets
from tests.scenarios import shared_from, with_changes
from tests.test_play import TREK, play

PLAIN = with_changes(
    {
        ("shadowrun", "case", "party", 0): {"name": "Scout", "skill": 4},
        ("shadowrun", "case", "scene"): {"terrain": "forest"},
    }
)


def edited(scenario, *edits):
    for edit in edits:
        scenario = edit(scenario).scenario
    return link.decode(link.encode(scenario))


def aim_at(scenario, key="standing_after", size=1):
    case = scenario.campaign.balance().with_copies(size)
    return targets.add(case, case.metrics()[key], case.metrics()[key].measure(case))


WEEK = edited(PLAIN, aim_at(PLAIN), targets.set_end(0, "low", 75))


def lines(chart):
    return {trace["name"]: trace["text"] for trace in chart["figure"]["data"]}


def test_the_week_is_beside_a_success_from_the_start(app):
    page = app("balance", PLAIN)
    assert "it is 93.8%, and the chance of lasting 7 days is 5.7%" in page.sentence
    assert [chart["figure"]["data"][0]["text"][2][4] for chart in page.charts] == ["93.8", "5.7"]
    outline = page.pick_cell(1, 7).charts[1]["figure"]["layout"]["shapes"][0]
    assert (outline["y0"], outline["x0"]) == (0.5, 6.5)
    assert page.widget("Undo").disabled


def test_targets_are_live_beside_the_values(app):
    page = app("rules", WEEK).set("Table", "Damage")
    for healed, words in ((1, "5.7% 33.0% 75–85% ✗ not met"), (2, "5.7% 74.7% 75–85% ✗ not met")):
        assert f"Survival 4, Forest: lasting 7 days {words}" in page.set("Stun healed nightly", healed).text
    assert "75–85% ✓ met" in page.set("Table", "Wounds").set("Light", 0).text


def test_with_no_targets_the_picked_character_is_shown(app):
    assert "Chance of lasting 7 days 5.7% 43.4%" in app("rules", PLAIN).set("Forest", 2).text


def test_a_tuning_is_applied_and_undone(app):
    page = app("rules", WEEK, tab="tune")
    first = (
        "Terrain, Forest: 4 → 0 1. Survival 4, Forest: lasting 7 days 80.3% Side effect: 4.5 pts on average"
    )
    assert first in page.text
    assert page.click("Apply").sentence.endswith("Forest: 4 → 0. The target is met.")
    assert page.click("Undo").sentence.endswith("The target is not met.")


def test_a_locked_table_is_left_alone_and_one_turned_round_says_so(app):
    page = app("rules", WEEK, tab="tune").set("Locked tables", ["Terrain"])
    assert page.words(".plan li")[0] == "Damage, Sides of each die: 6\xa0→\xa03"
    assert not any("Terrain" in each for each in page.words(".plan"))
    page.set("Locked tables", ["Terrain", "Damage", "Weather", "Gear", "Body"])
    assert "New: “Food and water is out of order”" in page.words(".plan")[0]


def test_the_nearest_is_shown_when_nothing_meets_the_targets(app):
    page = app(
        "rules",
        edited(
            WEEK, aim_at(PLAIN.but(shadowrun=PLAIN.campaign.but(case=PLAIN.campaign.case.but(stay_days=6))))
        ),
        tab="tune",
    )
    assert "No change of one or two values meets every target." in page.text


def test_a_ranges_ends_can_be_typed_in_either_order(app):
    page = app("rules", WEEK, tab="tune").set("Target 1 to, %", 40).set("Target 1 from, %", 32.5)
    assert "32.5–40%" in page.text
    assert "Target 1, To: must be from 0 to 100" in page.set("Target 1 to, %", 101).alert


def test_there_can_be_six_targets_and_four_pins():
    with pytest.raises(InputError, match="already target 1"):
        aim_at(PLAIN)(WEEK)
    full = edited(PLAIN, *(aim_at(PLAIN, size=size) for size in range(1, 7)))
    with pytest.raises(InputError, match="6 targets"):
        aim_at(PLAIN, "success")(full)
    for value in range(4):
        full = edited(full, rules.set_value("terrain", "forest", value), pins.pin)
    with pytest.raises(InputError, match="already pinned, as “Forest 3”"):
        pins.pin(full)
    with pytest.raises(InputError, match="4 pins"):
        edited(full, rules.reset, pins.pin)
    assert len(link.encode(full)) < link.CHAT_MESSAGE


def test_a_terrain_that_a_target_uses_is_in_the_way_of_its_removal():
    reef = with_changes(
        {("shadowrun", "case", "scene", "terrain"): "Reef"}, edited(PLAIN, rules.add("terrain", "Reef", 8))
    )
    aimed = with_changes({("shadowrun", "case", "scene", "terrain"): "forest"}, edited(reef, aim_at(reef)))
    with pytest.raises(BlockedError, match="Target 1 uses the terrain “Reef”") as refusal:
        rules.reset(aimed)
    assert edited(aimed, refusal.value.way_round).campaign.targets[0].case.scene.terrain == "arctic"


def test_a_rule_can_be_an_axis(app):
    page = app("balance", PLAIN).set("Across", "Rule: Damage, Stun healed nightly")
    assert page.charts[1]["figure"]["data"][0]["text"][2][:3] == ["5.7", "33.0", "74.7"]
    assert "Rule: Damage, Stun healed nightly doesn't affect it here." in page.text


def test_a_metric_brings_the_skill_that_it_rests_on(app):
    page = app("balance", game="alternity").set("Show", "Average days to mastery")
    assert page.widget("Across").value == "Adaptability rank"
    assert "Survival rank doesn't affect it" in page.set("Across", "Survival rank").text
    page.set("Across", "Adaptability rank")
    assert (
        page.set("Show", "Chance of living off the land for 7 days").widget("Across").value == "Survival rank"
    )


def test_solving_for_a_number_of_days(app):
    page = app("balance", PLAIN, tab="solve").set("Chance of what", "Chance of lasting 7 days")
    assert "takes Survival skill from 4 in Forest" in page.set("Wanted chance, %", 5).sentence
    page = app("balance", game="alternity", tab="solve").set("Chance of what", "Chance of mastery by day 14")
    assert "90% chance of mastery by day 30 takes Adaptability rank" in page.set("By day", 30).sentence


def test_a_simulated_party_says_so(app):
    changes = {
        ("shadowrun", "settings", "balance"): {"party_size": 9, "rows": "bad_season", "columns": "gear"}
    }
    assert (
        "more than 8 is simulated, and could be out by 1.0 points"
        in app("balance", with_changes(changes)).note
    )


def test_a_huge_value_doesnt_flatten_the_lines(app):
    page = app("balance", game="alternity").set("Show", "Average days to mastery")
    figure = page.set("Across", "Other modifier").set("Draw it as", "Lines").charts[0]["figure"]
    low, high = figure["layout"]["yaxis"]["range"]
    forest = figure["data"][4]["y"]
    assert (max(forest) - min(forest)) / (high - low) > 0.15
    assert figure["layout"]["yaxis"]["title"]["text"].endswith("log scale")


def test_the_user_picks_which_modifiers_vary(app):
    page = app("balance", PLAIN, tab="space").set("Modifiers that vary", ["Gear", "Weather"])
    assert "of all 108 combinations" in page.sentence
    assert "Forest 2 4 8" in page.text
    assert "Forest 4 6 10" in page.set("Exertion", 2).text
    assert "of all 9 combinations" in page.set("Modifiers that vary", []).sentence


def test_modifiers_come_strongest_first_and_their_chart_has_both_rules_and_its_own_caption(app):
    page = app("balance", edited(START, rules.use_variant("A six counts as 5")), tab="worth")
    rows = [page.text.index(f"Target number {adds} ") for adds in ("+4", "+3", "+2", "+1")]
    assert rows == sorted(rows)
    assert list(lines(page.charts[0])) == ["House rules", "Standard rules"]
    assert "Cliffs: TN 5 to TN 6: from 91.2% to 66.5%" in page.charts[0]["figure"]["caption"]


def test_a_route_with_and_without_tents_shares_a_chart(app):
    page = app("expedition", with_changes({("shadowrun", "case", "party"): [{"name": "Scout", "skill": 9}]}))
    without = page.click("Pin").figure
    page.set("Gear", "Full gear (−2)")
    assert [each[-1] for each in lines(page.charts[0]).values()] == [
        page.figure,
        without.replace("<", "&lt;"),
    ]
    assert "Scout, Gear Full gear (−2) No gear" in page.text
    page.unfold("Rename, restore or remove a pin").click("Restore")
    assert page.unfold("Rename, restore or remove a pin").figure == without
    assert page.click("Undo").widget("Gear").value == "Full gear (−2)"


@pytest.mark.parametrize(
    ("page", "tab"),
    [
        ("adaptability", "stages"),
        ("adaptability", "supplies"),
        ("expedition", "supplies"),
        ("balance", "sweep"),
    ],
)
def test_pins_are_drawn_and_travel_in_the_pages_link(app, page, tab):
    kind = edited(
        START.but(game="alternity"), rules.set_value("terrain", "mountains", 0), pins.pin_with_standard
    )
    shown = app(page, kind, tab=tab)
    drawn = lines(shown.charts[-1 if page == "balance" else 0])
    assert list(drawn)[1:] == ["Standard rules"]
    assert len(set(map(tuple, drawn.values()))) == 2
    assert "Terrain, Mountains 0 2" in shown.text
    shared = shared_from(shown.scenario, page)
    assert app(page, shared).charts == shown.charts
    assert ("Marine" in shared.model_dump_json(include={"alternity": {"pins"}})) == (page == "expedition")


def test_pages_that_show_no_pins_or_targets_dont_share_them():
    both = edited(WEEK, pins.pin)
    held = {page: shared_from(both, page).campaign for page in Page}
    assert [page for page, each in held.items() if each.targets] == [Page.RULES]
    assert [page for page, each in held.items() if not each.pins] == [Page.SINGLE, Page.GROUP]


def test_a_pin_made_during_a_trek_forecasts_from_that_day(app):
    pinned = edited(play(TREK, 2), pins.pin)
    assert pinned.campaign.as_pinned(pinned.campaign.pins[0]).expedition().route().standing == (
        pinned.campaign.expedition().route().standing
    )
    later = play(pinned, 1)
    assert len(set(map(len, lines(app("expedition", later).charts[0]).values()))) == 1
