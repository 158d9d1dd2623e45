"""Camps, events and changes of route, in Play."""

import pytest

from survival_core import link
from survival_core.alternity import Grade
from survival_core.scenario import GAMES, START, Page
from survival_core.scenario.edits import events
from survival_core.ui.parts import dice_tray
from tests.scenarios import shared_from, with_changes
from tests.test_play import TREK, crowd, play

UNSTOCKED = with_changes({("game",): "alternity", ("alternity", "case", "supplies"): 0})
ALIEN = {"days": 6, "scene": {"terrain": "jungle", "world": "alien"}}


@pytest.fixture(autouse=True)
def _known_dice(monkeypatch):
    monkeypatch.setattr(dice_tray, "new_seed", lambda: 1)


def playing(app, scenario=START, game=None, kind=None):
    page = app("expedition", scenario, game, "play").click("Event…")
    return page.set("What happened", kind) if kind else page


def log(page):
    return page.element('id="log-text"').splitlines()[1:]


def through(page):
    return page.figure


@pytest.mark.parametrize("game", GAMES)
def test_a_camp_takes_a_day_and_covers_no_ground(app, game):
    page = playing(app, game=game).play()
    before, days = page.scenario, START.campaign_of(game).routes[0].days
    assert f"Day 3 of {days + 1}" in page.click("Camp").sentence
    assert log(page)[-1].startswith("Day 2, a camp in Forest")
    assert page.scenario.campaign.expedition().legs == before.campaign.expedition().legs
    after = page.click("Undo a day").scenario.campaign
    assert (after.case, after.trek.delays, after.trek.chances) == (
        before.campaign.case,
        (0, 0),
        before.campaign.trek.chances,
    )


def test_a_camp_has_no_exertion_and_heals_nothing(app):
    tired = with_changes(
        {
            ("shadowrun", "routes", 0, "legs", 0, "scene", "exertion"): 3,
            ("shadowrun", "case", "party", 2, "stun"): 4,
        }
    )
    page = playing(app, tired).real_dice()
    target = tired.campaign.expedition().on_leg(0).test().target
    assert f"In a camp, Scout rolls 6d6 against {max(2, target - 3)}" in page.text
    assert f"against {max(2, target - 3)} scores" in page.click("Camp").text
    assert page.scenario.campaign.case.party[2].stun >= 4


def test_damage_is_logged_moves_the_forecast_and_is_undone_after_a_reload(app):
    page = playing(app).play()
    before, odds = page.scenario, through(page)
    assert through(page.set("Mage takes Stun", 4)) != odds
    assert (log(page)[-1], page.widget("Mage takes Stun").value) == ("Before day 2: Mage takes 4 Stun.", None)
    assert app("expedition", page.scenario).click("Undo this").scenario.campaign.case == before.campaign.case


def test_stun_past_the_track_becomes_physical_and_healing_stops_at_nothing(app):
    page = playing(app).set("Mage takes Stun", 12)
    assert log(page) == ["Before day 1: Mage takes 10 Stun and 2 Physical."]
    assert "Mage has collapsed:" in page.sentence
    assert "that nobody dies from here" in page.sentence
    assert log(page.set("What happened", "Healing").set("Mage recovers Physical", 5))[-1].endswith(
        "Mage recovers 2 Physical."
    )
    assert "Scout has no Stun to recover" in page.set("Scout recovers Stun", 1).alert
    assert "must be a whole number from 1 to 99, not 1.5" in page.set("Mage recovers Stun", 1.5).alert
    assert page.click("Undo this").click("Undo this").scenario.campaign.trek is None


def test_an_earlier_event_is_undone_alone(app):
    page = playing(app, game="alternity", kind="Food").set("Found", 50).play()
    eaten = page.scenario.campaign.trek.days[0].eaten
    page.set("Found", 7).unfold("Undo an earlier event")
    assert log(page)[0] == "Before day 1: 50 supplies found, making 80."
    page.widgets("button")[
        [each.key.endswith("undo event 0") for each in page.widgets("button")].index(True)
    ].set_value(True)
    assert page.run().scenario.campaign.case.supplies == 30 + 7 - eaten


def test_found_rations_feed_a_party_that_had_none_until_they_are_taken_back(app):
    page = playing(app, with_changes({("shadowrun", "case", "party"): [{"skill": 6}]}), kind="Food")
    odds = through(page)
    assert through(page.set("Found", 30)) != odds
    assert through(page.click("Undo this")) == odds
    assert "the food isn't being counted" in playing(app, kind="Food").set("Lost", 3).alert


def test_edits_of_wounds_and_stock_between_days_are_logged_too(app):
    page = playing(app, TREK.but(game="alternity")).play().set("Fatigue", 1).set("Fatigue", 2)
    stock = page.scenario.campaign.case.supplies
    assert log(page.set("Supplies carried", stock + 5))[1:] == [
        "Before day 2: Ranger takes 2 Fatigue.",
        f"Before day 2: 5 supplies found, making {stock + 5}.",
    ]
    assert len(log(page.set("Supplies carried", stock))) == 2
    assert playing(app).set("Stun", 2).scenario.campaign.trek is None


def test_a_note_stays_text_and_keeps_its_day_through_an_undo(app):
    page = playing(app, kind="Note").play().set("Note for the log", "<b>Wolves</b> at [dusk](x)")
    assert log(page)[-1] == "Before day 2: Note: <b>Wolves</b> at [dusk](x)"
    assert "<b>Wolves" not in " ".join(page.html)
    assert log(page.click("Undo a day")) == ["Before day 1: Note: <b>Wolves</b> at [dusk](x)"]
    assert "Note: can't be longer than 200 characters" in page.set("Note for the log", "x" * 201).alert


def test_changing_weather_is_drawn_in_the_morning_and_the_forecast_uses_it(app):
    page = playing(app, TREK, kind="Weather").click("Draw today's weather")
    case = page.scenario.campaign.expedition()
    first, *rest = case.legs
    fixed = case.but(
        legs=[first.in_weather(case.todays_weather).but(days=1), first.but(days=2), *rest],
        todays_weather=None,
    )
    assert f"{case.todays_weather} weather: " in page.sentence
    assert case.route().standing == pytest.approx(fixed.route().standing)
    assert f"Day 1, Forest, {case.todays_weather} weather" in log(page.play())[0]
    assert page.scenario.campaign.expedition().todays_weather
    assert page.click("Undo a day").scenario.campaign.expedition() == case
    assert "extreme weather" in page.click("Extreme").sentence
    assert "Day 1, Forest, extreme weather" in log(page.play())[1]


@pytest.mark.parametrize("game", GAMES)
def test_changing_route_keeps_the_log_the_days_the_wounds_and_the_stock(app, game):
    ferry = {"name": "Ferry", "legs": [{"days": 2, "scene": {"terrain": "swamp"}}]}
    two = with_changes({(game, "routes"): [TREK.campaign_of(game).routes[0], ferry]}, TREK.but(game=game))
    page = playing(app, play(two, 3), kind="Change route")
    before, lines = page.scenario.campaign, log(page)
    assert page.click("Start it from its first day").sentence.startswith("Ferry. Day 4 of 5, Swamp")
    assert (log(page), page.scenario.campaign.case) == (
        [*lines, "Before day 4: The party changes route, to Ferry."],
        before.case,
    )
    assert "Undo the change first" in page.click("Undo a day").alert
    assert page.click("Undo this").scenario.campaign.trek == before.trek
    assert "Ferry is over after 5 days" in page.click("Start it from its first day").play().play().sentence


def test_a_new_route_leaves_the_editor_on_todays_leg(app):
    page = playing(app, kind="Change route")
    for _ in range(3):
        page.play()
    assert page.widget("Leg to edit").value == "Leg 2"
    assert (
        page.click("Take a new route")
        .set("Terrain", "Plains (4)")
        .sentence.startswith("Route B. Day 4 of 8, Plains")
    )
    assert "The party has been through this leg" in page.pick_leg(1, route=2).text
    assert page.widget("Remove leg").disabled
    assert "Days" not in [each.label for each in page.widgets("number_input")]


def test_the_lead_passes_on_and_the_fallen_are_carried(app):
    scene = {
        ("shadowrun", "routes", 0, "legs", 0, "scene"): {"terrain": "arctic"},
        ("shadowrun", "case", "party", 0, "stun"): 10,
    }
    down = with_changes(scene)
    page = playing(app, down).play()
    assert "The party carries Scout." in log(page)[0]
    assert log(page)[0].endswith("Samurai now leads.")
    assert f"against {down.campaign.expedition().on_leg(0).test().target + 1} scores" in page.text
    assert "Runner Collapses Dies Scout already" in app("expedition", down).text


def test_days_without_food_are_counted_for_each_person(app):
    failures = dict.fromkeys(range(4), Grade.FAILURE)
    hungry = play(play(UNSTOCKED, survival=failures | {0: Grade.ORDINARY}), survival=failures)
    assert (
        "2 dependants for 2 days; Ranger for 1 day. The rules leave the effect to the GM."
        in playing(app, hungry).sentence
    )


def test_a_new_alien_leg_is_studied_and_play_writes_the_trackers_record(app):
    page = app("expedition", game="alternity").set("World", "Alien")
    assert "somebody can probably start foraging by day 1" in page.sentence
    assert "Masters it on day" in page.set("Detail", "Study").text
    page.set("Who studies", ["Ranger"]).set("View", "Play").real_dice()
    before = page.scenario.campaign.case.party
    page.set("Ranger study", "Good").play()
    assert "Study: Ranger Good (2 in all)." in log(page)[0]
    assert "With 2 successes" in app("expedition", page.scenario).click("Adaptability").text
    shared = app("expedition", shared_from(page.scenario, Page.EXPEDITION))
    assert (
        shared.click("Undo a day").scenario.campaign.case.party
        == page.click("Undo a day").scenario.campaign.case.party
        == before
    )


def test_an_alien_leg_in_an_old_link_keeps_its_figures(app):
    old = with_changes({("alternity", "routes", 0, "legs"): [ALIEN]})
    assert "pack 36 supplies" in app("expedition", old, "alternity").sentence


@pytest.mark.parametrize(
    ("game", "stock"), [("shadowrun", "Rations carried"), ("alternity", "Supplies carried")]
)
def test_the_stock_is_read_and_entered_as_days(app, game, stock):
    page = app("expedition", game=game).unfold("More about the route").set("Days of food", 5)
    mouths = page.scenario.campaign.route_ahead().mouths
    assert page.widget(stock).value == 5 * mouths
    assert page.set(stock, 2 * mouths).widget("Days of food").value == 2


@pytest.mark.parametrize(("game", "days"), [("shadowrun", 6), ("alternity", 6)])
def test_a_distance_is_one_entry(app, game, days):
    page = app("expedition", game=game).set("Kilometres", 140)
    assert (page.widget("Days").value, "140 km" in page.text) == (days, True)
    assert page.set("Days", 2).widget("Kilometres").value is None


@pytest.mark.parametrize("game", GAMES)
def test_two_weeks_for_six_with_five_events_fit_a_chat(game):
    scenario = crowd(game, 6, 20)
    member = scenario.campaign.case.party[2].id
    happenings = [
        events.mark(member, 0, False, 1),
        events.change_stock(False, 12),
        events.note("Ambushed by devil rats at the ford"),
        events.change_stock(False, 30),
        events.mark(member, 0, False, 2),
    ]
    for seed, edit in enumerate(happenings):
        scenario = play(edit(scenario).scenario, 3 if seed else 2, seed)
    assert (scenario.campaign.trek.played, len(scenario.campaign.trek.events)) == (14, 5)
    assert len(link.encode(shared_from(scenario, Page.EXPEDITION))) < link.CHAT_MESSAGE - 60


def test_a_distance_already_passed_is_refused(app):
    page = app("expedition", game="alternity", tab="play").set("Kilometres", 144)
    page.play().play()
    assert "Kilometres: the party has already gone further" in page.set("Kilometres", 20).alert


def test_nobody_is_shown_as_likelier_to_collapse_than_anybody(app):
    page = (
        app("expedition", tab="endings")
        .unfold("More about the route")
        .set("Kilometres", 100)
        .set("Days of food", 4)
        .set("Karma each day", 1)
    )
    case = page.scenario.campaign.expedition()
    anybody = 1 - case.route().through
    assert max(case.endings().collapses) > anybody
    assert f"--share:{anybody:.1%}" in " ".join(page.html)
