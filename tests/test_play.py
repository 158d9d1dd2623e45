"""Playing a day at a time gives the odds that `route` forecasts, and the log keeps what happened."""

from collections import Counter

import numpy as np
import pytest

from survival_core import alternity, link, shadowrun
from survival_core.alternity import Grade
from survival_core.common.model import InputError
from survival_core.scenario import GAMES, START, Page, lenses
from survival_core.scenario.edits import enter, itinerary, roster, trek
from survival_core.shadowrun.models import WEATHER_PRESETS
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.visit.visit import Visit
from tests.scenarios import shared_from, with_changes

ROUTES = 2000
ENGINES = {"shadowrun": shadowrun, "alternity": alternity}
STORMY = WEATHER_PRESETS["Stormy"]
TREK = with_changes(
    {
        ("shadowrun", "case", "rations"): 7,
        ("shadowrun", "case", "when_out"): "none",
        ("shadowrun", "routes", 0, "legs"): [
            {"days": 3, "scene": {"terrain": "forest", "exposure": "2d6"}, "weather_odds": STORMY},
            {"days": 1, "scene": {"terrain": "forest"}, "haven": True},
            {"days": 3, "scene": {"terrain": "plains", "exposure": "2d6"}, "food": "rations"},
        ],
        ("alternity", "case", "supplies"): 8,
        ("alternity", "routes", 0, "legs"): [
            {"days": 3, "scene": {"terrain": "mountains", "travel_penalty": 1, "fatigue_checks": 2}},
            {"days": 2, "scene": {"terrain": "arid", "travel_penalty": 2, "fatigue_checks": 2}},
        ],
        ("alternity", "case", "party", 2, "endurance_steps"): -1,
    }
)


def play(scenario, days=1, seed=0, **real):
    engine, rng = ENGINES[scenario.game], np.random.default_rng(seed)
    for _ in range(days):
        case = scenario.campaign.expedition(scenario.campaign.playing)
        played = engine.play_day(case, rng, engine.RealDice(**real))
        scenario = trek.log_day(*played, rng.random())(scenario).scenario
    return scenario


def played_out(engine, case, rng):
    days = []
    while case.legs:
        case, day = engine.play_day(case, rng)
        days.append(day)
    return days


def assert_near(count, chance, margin=0):
    assert abs(count - ROUTES * chance) <= 4 * (ROUTES * chance * (1 - chance)) ** 0.5 + ROUTES * margin + 1


@pytest.mark.parametrize(
    ("days_in", "together", "size"), [(0, True, 4), (1, True, 4), (0, False, 2), (1, True, 1)]
)
def test_shadowrun_play_matches_the_forecast(days_in, together, size):
    party = [each.but(skill=each.skill + 6 * (size < 4)) for each in TREK.shadowrun.case.party[:size]]
    start = with_changes(
        {("shadowrun", "case", "together"): together, ("shadowrun", "case", "party"): party}, TREK
    )
    case, rng = play(start, days_in).shadowrun.expedition(), np.random.default_rng(1)
    odds, first_falls = case.route(), Counter()
    for _ in range(ROUTES):
        days = played_out(shadowrun, case, rng)
        first_falls[next((n for n, day in enumerate(days) if day.collapsed), len(days))] += 1
    assert 0.01 < odds.standing[-1] < 0.99
    for n, standing in enumerate(odds.standing):
        assert_near(sum(count for day, count in first_falls.items() if day > n), standing, odds.margin or 0)


@pytest.mark.parametrize("days_in", [0, 1])
def test_alternity_play_matches_the_forecast(days_in):
    crowd = with_changes({("game",): "alternity", ("alternity", "case", "dependants"): 6}, TREK)
    case = play(crowd, days_in, survival={1: Grade.AMAZING}).alternity.expedition()
    assert (1 in case.settled) == bool(days_in)
    odds, rng = case.route(), np.random.default_rng(2)
    treks = [played_out(alternity, case, rng) for _ in range(ROUTES)]
    short_days = Counter(sum(day.provided_for < day.mouths for day in days) for days in treks)
    for count in odds.short_days:
        assert_near(short_days[count], odds.short_days[count])
    hungry = [any(day.went_without or day.dependants_without for day in days) for days in treks]
    assert_near(ROUTES - sum(hungry), odds.supplies.at_most(case.supplies))
    assert_near(sum(any(day.exhausted for day in days) for days in treks), odds.exhausted)


def test_real_dice_mark_the_roster_and_eat_the_rations():
    case = play(TREK, weather="fair", successes={0: 0}, exposure={0: 6}).shadowrun.case
    assert ([runner.stun for runner in case.party], case.rations) == ([2, 2, 2, 3], 5)
    with pytest.raises(InputError, match="settle today's weather first"):
        play(TREK, successes={0: 0})


def test_an_amazing_result_follows_its_hero_until_the_leg_ends():
    failures = dict.fromkeys(range(4), Grade.FAILURE)
    first = play(TREK.but(game="alternity"), survival=failures | {2: Grade.AMAZING})
    reordered = roster.make_leader(2)(first).scenario
    assert reordered.alternity.expedition().settled == (0,)
    last = play(reordered, 2, survival=failures)
    assert [day.provided_for for day in last.alternity.trek.days] == [6, 6, 6]
    assert last.alternity.expedition().settled == ()


@pytest.mark.parametrize(("field", "value"), [("world", "impossible"), ("terrain", "arctic")])
def test_an_amazing_result_ends_when_the_leg_becomes_another_place(field, value):
    failures = dict.fromkeys(range(4), Grade.FAILURE)
    first = play(TREK.but(game="alternity"), survival=failures | {2: Grade.AMAZING})
    moved = with_changes({("alternity", "routes", 0, "legs", 0, "scene", field): value}, first)
    assert moved.alternity.expedition().settled == ()
    assert play(moved, survival=failures).alternity.trek.days[-1].provided_for == 0


def test_an_amazing_result_gives_nothing_where_no_check_is_possible():
    leg = alternity.Leg(scene={"terrain": "forest", "world": "impossible"}, days=3)
    assert dict(alternity.route([alternity.Hero(con=10)], [leg], settled=[0]).short_days) == {3: 1}


@pytest.mark.parametrize(("lasts", "next_morning"), [(False, 0), (True, 2)])
def test_a_night_clears_the_fatigue_that_a_hero_brought(lasts, next_morning):
    tired = {("party", 1, "fatigue"): 2, ("rules", "lasting_fatigue"): lasts}
    start = with_changes({("alternity", "case", *path): v for path, v in tired.items()}, TREK)
    played = play(start.but(game="alternity"))
    assert played.alternity.case.party[1].fatigue == next_morning
    assert trek.undo_day(played).scenario.alternity == start.alternity


def test_those_who_found_food_eat_first():
    lean = with_changes({("game",): "alternity", ("alternity", "case", "supplies"): 1}, TREK)
    grades = dict.fromkeys(range(4), Grade.FAILURE) | {3: Grade.ORDINARY}
    (day,) = play(lean, survival=grades).alternity.trek.days
    assert (day.eaten, day.went_without, day.dependants_without) == (1, (1, 2), 2)


@pytest.mark.parametrize("game", GAMES)
def test_days_are_undone_one_by_one_from_a_link(game):
    mornings = [TREK.but(game=game)]
    for seed in range(5):
        mornings.append(play(mornings[-1], seed=seed))
    scenario = mornings.pop()
    assert trek.start_over(scenario).scenario == mornings[0]
    while mornings:
        scenario = trek.undo_day(link.decode(link.encode(scenario))).scenario
        assert scenario.campaign.expedition() == mornings.pop().campaign.expedition()
    assert scenario == TREK.but(game=game)


def test_undoing_a_day_keeps_what_the_gm_changed_since():
    scenario = play(
        play(TREK, weather="fair", successes={0: 6, 1: 2, 2: 2}, exposure={0: 2}),
        weather="fair",
        successes={0: 0},
        exposure={0: 6},
    )
    for edit in (
        roster.make_leader(3),
        roster.remove(1),
        enter(lenses.Field(lenses.member(0), "name"), "Ash", ""),
    ):
        scenario = edit(scenario).scenario
    log = scenario.shadowrun.trek
    assert log.names_on(log.days[-1]) == ["Scout", "Samurai", "Mage", "Decker"]
    party = trek.undo_day(scenario).scenario.shadowrun.case.party
    assert [(runner.name, runner.stun) for runner in party] == [("Ash", 0), ("Samurai", 0), ("Mage", 0)]
    assert trek.start_over(scenario).scenario.shadowrun.case == TREK.shadowrun.case


def test_undoing_a_day_keeps_wounds_that_were_entered_afterwards():
    scenario = play(START, successes={0: 0}, exposure={0: 5})
    for name, boxes in (("physical", 4), ("stun", 5)):
        scenario = enter(lenses.Field(lenses.member(0), name), boxes, "")(scenario).scenario
    scout = trek.undo_day(scenario).scenario.shadowrun.case.party[0]
    assert (scout.stun, scout.physical) == (3, 4)


@pytest.mark.parametrize(("before", "after", "undone"), [(None, 10, 10), (10, None, None), (10, 20, 22)])
def test_undoing_a_day_returns_only_food_that_it_took(before, after, undone):
    stock = lenses.Field(lenses.CASE, "rations")
    scenario = stock.write(play(stock.write(START, before)), after)
    assert stock.read(trek.undo_day(scenario).scenario) == undone


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (enter(lenses.Field(lenses.leg(0, 0), "days"), 4, ""), "has been played"),
        (enter(lenses.Field(lenses.leg(0, 2), "days"), 1, ""), "the 2 already played"),
        (itinerary.remove_leg(0, 0), "has been played"),
        (itinerary.remove_leg(0, 2), "has begun"),
        (itinerary.move_leg(0, 3, 2), "has begun"),
        (itinerary.remove_route(0), "is being played"),
    ],
)
def test_past_days_dont_change(edit, message):
    scenario = itinerary.add_route(itinerary.add_leg(0)(play(TREK, 6)).scenario).scenario
    with pytest.raises(InputError, match=message):
        edit(scenario)


def crowd(game, size, days):
    names = ["Ghost-Who-Walks", "Señor Fixit", "Kestrel", "Old Man Rourke", "Zhu Lian", "Doc Wagoner"] * 5
    party = [
        {
            "name": names[n],
            **({"skill": n % 7, "body": 2 + n % 5} if game == "shadowrun" else {"con": 8 + n % 6}),
        }
        for n in range(size)
    ]
    added = {"Salt flats": 3, "Glow City": 4, "Undercity": 5, "Ash wastes": 2, "Mangroves": 1}
    going = {"weather": "poor"} if game == "shadowrun" else {"fatigue_checks": 3, "travel_penalty": 2}
    return with_changes(
        {
            ("game",): game,
            (game, "case", "party"): party,
            (game, "case", "rules"): {
                "added_terrains": added,
                "modifiers": dict(zip("ABCDE", range(5), strict=True)),
            },
            (game, "routes", 0, "legs"): [
                {"days": days // 5, "scene": {"terrain": name, **going}} for name in added
            ],
        }
    )


@pytest.mark.parametrize("game", GAMES)
def test_two_weeks_for_six_fit_one_chat_message(game):
    scenario = play(crowd(game, 6, 15), 14)
    assert (
        len(link.encode(shared_from(scenario, Page.EXPEDITION)))
        <= len(link.encode(scenario))
        < link.CHAT_MESSAGE - 100
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_year_for_thirty_is_never_refused(game):
    visit, rng = Visit(PAGES, crowd(game, 30, 365)), np.random.default_rng(3)
    for _ in range(365):
        visit.edit(
            trek.log_day(*ENGINES[game].play_day(visit.scenario.campaign.expedition(), rng), rng.random())
        )
    log = link.decode(visit.address).campaign.trek
    assert (log.played, log.dropped > 0, len(log.days) > 30) == (365, True, True)
    assert trek.start_over(visit.scenario).scenario.campaign.case == crowd(game, 30, 365).campaign.case


def test_only_the_expeditions_link_holds_the_log():
    scenario = play(START)
    assert [page for page in Page if shared_from(scenario, page).campaign.trek] == [Page.EXPEDITION]


@pytest.mark.parametrize(
    ("pace", "hours", "checks"),
    [("stroll", 16, 0), ("march", 7, 0), ("march", 16, 2), ("forced_march", 5, 5)],
)
def test_pace_sets_the_fatigue_checks(pace, hours, checks):
    assert alternity.Scene(terrain="arid").at_pace(pace, hours).fatigue_checks == checks


def test_the_rations_end_on_the_day_that_somebody_finds_none():
    case = TREK.shadowrun.expedition()
    assert [case.but(rations=stock).route().first_day_short for stock in (0, 5, 7, 18, None)] == [
        1,
        3,
        5,
        None,
        None,
    ]
