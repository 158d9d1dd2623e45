"""Every field against every page: a page's link holds it exactly if it is listed here."""

import pytest

from survival_core import link
from survival_core.alternity import Grade
from survival_core.common.records import without_logs
from survival_core.scenario import GAMES, START, Page
from survival_core.scenario.edits import dice, pins, roster, targets, tracker
from survival_core.scenario.throws import GROUP_TEST
from tests.scenarios import shared_from, with_changes
from tests.test_play import play

S, G, A, E, B, R = Page.SINGLE, Page.GROUP, Page.ADAPTABILITY, Page.EXPEDITION, Page.BALANCE, Page.RULES
ALL, IN_A_SCENE, PRIVATE = {S, G, A, E, B, R}, {S, G, A, B, R}, set()
PAGES = [(page, game) for page in Page for game in GAMES if (page, game) != (A, "shadowrun")]

# Each field: a value that the sample doesn't have, and the pages whose links hold it.
CASE = {
    "rules": ({"terrain": {"forest": 3}, "modifiers": {"Fog": 1}}, ALL),
    "safe_percent": (75, {A, E}),
    "stay_days": (4, {B, R}),
    "study_days": (9, {A, B, R}),
    "karma_rerolls": (1, {S, G, B, R}),
    "daily_karma": (1, {G, E, B, R}),
    "students": ((1,), {E}),
    "last_resort": (1, {S, G, B, R}),
    "at_least": (3, {S, G, B}),
    "dependants": (5, {G, E, B, R}),
    "assist": (True, {G, B, R}),
    "together": (False, {E}),
    "rations": (17, {E}),
    "when_out": ("none", {E}),
    "guide": (1, {E}),
    "supplies": (17, {E}),
}
SCENE = {
    "terrain": ("jungle", IN_A_SCENE),
    "other": (1, IN_A_SCENE),
    "modifiers": (("Fog",), IN_A_SCENE),
    "weather": ("terrible", IN_A_SCENE),
    "bad_season": (True, IN_A_SCENE),
    "climate_control": (True, IN_A_SCENE),
    "exertion": (1, IN_A_SCENE),
    "toxic": (2, IN_A_SCENE),
    "exposure": ("2d6", IN_A_SCENE),
    "world": ("alien", IN_A_SCENE),
    "travel_penalty": (4, {S}),
    "fatigue_checks": (2, {S}),
    "pace": ("march", {S}),
    "hours": (16, {S}),
}
SETTINGS = {
    "modifier": ("other", {S, G}),
    "metric": ("no_harm", {S, G}),
    "featured": ("success", {S, G, A, E}),
    "check": ("trailblazing", {S}),
    "deadline": (12, {A}),
    "route": (1, {E}),
    "leg": (1, {E}),
    "event": ("supplies", {E}),
    "panel": ("dice", PRIVATE),
    "is_camping": (True, PRIVATE),
    "studied": ("arctic", {A}),
    "finding": ("cliff", {B}),
    "review": ({"locked": ["terrain"], "in_post": {"cliff": True}}, {B, R}),
    "both_ways": (True, {E}),
    "table": ("terrain", {R}),
    "balance": ({"goal": 60, "party_size": 2}, {B}),
    "plan": ({"goal": 60, "for_a_route": "no_short_day"}, {S, G, E}),
}
CAMPAIGN = {"routes": {E}, "trek": {E}, "pins": {A, E, B, R}, "targets": {R}, "throws": PRIVATE}
MEMBER = {
    "shadowrun": {"skill": 7, "willpower": 5, "body": 7, "gear": "full", "food": "rations", "clothing": 1}
    | {"stun": 1, "physical": 10, "overflow": 1},
    "alternity": {
        "con": 13,
        "survival_rank": 5,
        "training": {"arid": 2},
        "adaptability_rank": 4,
        "fatigue": 1,
    }
    | {
        "trailblazing_rank": 2,
        "endurance_rank": 1,
        "endurance_steps": -1,
        "studies": {"jungle": {"successes": 8}},
    },
}


def own(model, table):
    return {name: row for name, row in table.items() if name in type(model).model_fields}


def with_every_field(game):
    case, changes = START.campaign_of(game).case, {("game",): game, ("name",): "Secret", (game, "picked"): 1}
    changes |= {(game, "case", name): value for name, (value, _) in own(case, CASE).items()}
    changes |= {(game, "case", "scene", name): value for name, (value, _) in own(case.scene, SCENE).items()}
    changes |= {(game, "settings", name): value for name, (value, _) in SETTINGS.items()}
    changes[game, "case", "party", 2] = {"name": "Mole", "id": 3, **MEMBER[game]}
    changes[game, "case", "party", 1, "name"] = "Picked"
    legs = [{"days": 2, "scene": {"terrain": terrain}} for terrain in ("forest", "swamp")]
    changes[game, "routes"] = [{"name": "Ambush", "legs": legs}, {"name": "Detour", "legs": legs[::-1]}]
    scenario = with_changes(changes)
    cell = scenario.campaign.balance()
    edits = [targets.add(cell, cell.metrics()["success"], 0.5), pins.pin, dice.roll(GROUP_TEST, 1)]
    edits += [roster.set_for_everyone("con" if game == "alternity" else "skill", 12, "")]
    for edit in edits + ([tracker.log_day(Grade.GOOD)] if game == "alternity" else []):
        scenario = edit(scenario).scenario
    on_show = {(game, "settings", name): SETTINGS[name][0] for name in ("route", "leg", "is_camping")}
    return with_changes(on_show, play(scenario))


@pytest.mark.parametrize("game", GAMES)
def test_every_field_is_listed(game):
    campaign = START.campaign_of(game)
    unlisted = [
        type(model).model_fields.keys() - table
        for model, table in (
            (START, {"game", "name", *GAMES}),
            (campaign, {"case", "picked", "settings", "last_id", *CAMPAIGN}),
            (campaign.case, {"party", "scene", "legs", "settled", "todays_weather", *CASE}),
            (campaign.case.scene, set(SCENE)),
            (campaign.case.party[0], {"id", "name", "trained", *MEMBER[game]}),
            (campaign.settings, {"tabs", *SETTINGS}),
        )
    ]
    assert not any(unlisted)


@pytest.mark.parametrize(("page", "game"), PAGES)
def test_a_link_holds_exactly_the_fields_listed_for_its_page(page, game):
    whole = with_every_field(game)
    opened = link.decode(link.encode(shared_from(whole, page)))
    ours, theirs = whole.campaign, opened.campaign
    for before, after, pages in (
        (ours, theirs, CAMPAIGN),
        *(
            (before, after, {name: pages for name, (_, pages) in own(before, table).items()})
            for before, after, table in (
                (ours.case, theirs.case, CASE),
                (ours.case.scene, theirs.case.scene, SCENE),
                (ours.settings, theirs.settings, SETTINGS),
                *((ours.pins[0].case, pin.case, CASE) for pin in theirs.pins if page == E),
            )
        ),
    ):
        for name in pages:
            mine, shared = getattr(before, name), getattr(after, name)
            is_held = bool(shared) if name in ("trek", "pins", "targets") else mine == shared
            is_a_pins_question = before is ours.pins[0].case and name in before.questions()
            assert is_held == (page in pages[name]) or is_a_pins_question, name

    stored = opened.model_dump_json()
    assert ("Mole" in stored, "Picked" in stored, "Secret" in stored) == (page in (G, E, R), True, False)
    assert ("Ambush" in stored, '"rations":17' in stored or '"supplies":17' in stored) == (
        page == E,
        page == E,
    )
    assert without_logs(theirs.single()).party == without_logs(ours.single()).party
    assert opened.but(**{game: START.campaign_of(game)}) == START.but(game=game)
    if page in (G, E, R):
        assert theirs.case.party[2] == ours.case.party[2]


def everything_shown(page):
    """Without the menus, which name the campaign, the route in play and the length of its links."""
    drawn = page.html
    menus = ('id="shown"', 'class="masthead"', 'id="whole-link"', 'id="live-table"')
    return [each for each in drawn if not any(menu in each for menu in menus)]


@pytest.mark.parametrize(("page", "game"), PAGES)
def test_a_link_shows_all_that_its_page_did(app, page, game):
    whole = dice.clear(GROUP_TEST)(with_every_field(game)).scenario
    whole = with_changes({(game, "settings", "check"): "survival", (game, "settings", "panel"): ""}, whole)
    whole = with_changes({(game, "settings", "is_camping"): False}, whole)
    ours, theirs = app(page, whole), app(page, shared_from(whole, page))
    for view in ours.widget("View").options:
        assert everything_shown(theirs.set("View", view)) == everything_shown(ours.set("View", view)), view
