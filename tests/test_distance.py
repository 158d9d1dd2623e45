"""Legs in kilometres, in both games."""

import pytest

from survival_core import alternity, link, shadowrun
from survival_core.analysis import plan
from survival_core.common.model import InputError
from survival_core.scenario import lenses
from survival_core.scenario.campaign import Campaign
from survival_core.scenario.edits import distance, itinerary, pace, plans, trek
from tests.scenarios import with_changes
from tests.test_play import play

FOREST, ARID = shadowrun.Scene(terrain="forest"), alternity.Scene(terrain="arid")


def marching(hours=12, how="march", **more):
    return alternity.Leg(scene=ARID.at_pace(how, hours), km=144, **more)


def on(leg):
    return with_changes({("game",): "alternity", ("alternity", "routes"): [{"legs": [leg]}]})


@pytest.mark.parametrize(
    ("leg", "days"),
    [
        (shadowrun.Leg(scene=FOREST, km=140, km_a_day=25), 6),
        (shadowrun.Leg(scene=FOREST, km=0.3, km_a_day=0.1), 3),
        (marching(), 4),
        (marching(3, "forced_march"), 11),
        (marching(8, "stroll"), 12),
        (marching(going=75), 6),
    ],
)
def test_the_days_follow_from_the_distance(leg, days):
    assert leg.days == type(leg).model_validate_json(leg.model_dump_json()).days == days


def test_a_changed_leg_keeps_whichever_length_was_given_last():
    assert [
        (each.km, each.days)
        for each in (marching().but(going=50), marching().but(days=2), marching().but(km=None))
    ] == [
        (144, 8),
        (None, 2),
        (None, 4),
    ]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: shadowrun.Leg(scene=FOREST), "its days or its kilometres"),
        (lambda: shadowrun.Leg(scene=FOREST, km=9), "km a day"),
        (lambda: alternity.Leg(scene=ARID, km=9), "needs a pace"),
        (lambda: marching(days=3), "Days must be 4"),
        (lambda: marching().but(km=0), "Kilometres: must be more than 0"),
        (lambda: marching().but(km=40_001), "Kilometres: can't be more than 40000"),
        (lambda: marching().but(km=40_000), "1,112 days"),
    ],
)
def test_a_bad_length_is_refused_by_name(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_new_pace_changes_only_the_ground_ahead():
    scene = lenses.march(lenses.scene_of(lenses.leg(0, 0)))
    slower = pace.set_pace(scene, "march", 6)(play(on(marching()), 2)).scenario
    (rest,) = link.decode(link.encode(slower)).campaign.expedition().legs
    assert (slower.campaign.routes[0].days, rest.km, rest.days) == (6, 72, 4)
    assert trek.undo_day(slower).scenario.campaign.expedition().legs[0].km == 108
    assert trek.start_over(slower).scenario.campaign.routes[0].legs == (marching(6),)
    assert itinerary.copy_leg(0, 0)(slower).scenario.campaign.routes[0].legs[1] == marching(6)


def test_a_distance_that_is_already_behind_the_party_ends_the_leg_or_is_refused():
    with pytest.raises(InputError, match="has already gone further"):
        distance.set_km(lenses.leg(0, 0), 30)(play(on(marching()), 2))


def test_plan_finds_that_a_long_march_is_as_quick_as_a_forced_one_and_safer():
    case = on(marching(8, "forced_march")).campaign.expedition()
    best = plan(case, 0.9)[0]
    assert "A 12-hour march on leg 1 (still 4 days)" in best.steps
    assert (best.reaches, best.case.legs) == (True, (marching(),))


@pytest.mark.parametrize("days_in", [0, 1])
def test_no_plan_covers_less_ground(days_in):
    scenario = play(on(marching(8, "forced_march", going=75)), days_in)
    case = scenario.campaign.expedition()
    for each in plan(case, 0.95, ruled_out=(), played=scenario.campaign.played(0)):
        after = plans.apply(Campaign.route_ahead, case, each)(scenario).scenario.campaign
        assert (after.routes[0].legs[0].km, after.expedition().legs[0].km) == (144, 144 - 27 * days_in)
        assert after.expedition().forecast().through == pytest.approx(each.chance)


def test_plan_goes_slower_where_that_is_safer():
    rough = marching().but(scene=marching().scene.but(travel_penalty=5))
    case = alternity.Case(party=[{"con": 2}], scene=ARID, legs=[rough], supplies=30)
    assert plan(case, 0.99)[0].steps == ("A 7-hour march on leg 1 (7 days, not 4)",)
