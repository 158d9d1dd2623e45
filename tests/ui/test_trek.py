"""Routes as groups really travel, and the Play view."""

from survival_core.alternity import Grade
from survival_core.scenario import START
from survival_core.shadowrun.models import WEATHER_PRESETS
from tests.scenarios import with_changes
from tests.test_play import TREK, crowd, play
from tests.ui.drivers import InStreamlit

MORE = "More about the route"


def test_the_chart_marks_the_haven_and_the_end_of_the_rations(app):
    page = app("expedition", TREK)
    assert "The rations run out on day 5. Who eats them differs from leg to leg." in page.sentence
    marks = {each["text"]: each["x"] for each in page.charts[0]["figure"]["layout"]["annotations"]}
    assert (marks["Haven"], marks["Rations run out"]) == (4, 4.5)
    assert "A chance with ± is simulated" in page.unfold(MORE).set("Test together", False).sentence


def test_weather_is_fixed_or_varies_in_one_choice(app):
    page = app("expedition").set("Weather", "Varies: stormy")
    assert page.scenario.campaign.routes[0].legs[0].weather_odds == WEATHER_PRESETS["Stormy"]
    page.set("Weather", "Varies: my odds")
    for kind in ("fair", "poor", "terrible", "extreme"):
        page.set(f"Odds of {kind}", 0)
    assert "Weather: needs odds above 0" in page.alert
    assert page.set("Weather", "Fair").scenario.campaign.routes == START.campaign.routes


def test_a_pace_or_a_number_of_fatigue_checks_is_one_choice(app):
    page = app("expedition", game="alternity").set("Pace", "Forced march").set("Hours a day", 5)
    assert "5-hour forced march, 5 fatigue checks" in page.words(".leg")[0]
    assert "can't be more than 12 on a forced march" in page.set("Hours a day", 13).alert
    scene = page.set("Pace", "2 fatigue checks").scenario.campaign.routes[0].legs[0].scene
    assert (scene.pace, scene.fatigue_checks) == (None, 2)
    assert page.set("Kilometres", 50).widget("Pace").options == ["Stroll", "March", "Forced march"]


def test_the_user_sets_what_safe_means(app):
    page = app("expedition").unfold(MORE).set("Wanted safety, %", 50)
    assert "The party is 50% safe until the end of day 8" in page.text
    page.set("Game", "Alternity").set("Wanted safety, %", 50).set("Supplies carried", 10)
    pack = START.alternity.expedition().route().supplies.quantile(0.5)
    assert page.note == f"10 supplies may not last. Pack {pack} to be 50% sure."
    assert page.set("Supplies carried", pack).note == f"{pack} supplies should last."


def test_gear_and_food_are_set_for_everyone(app):
    page = app("group")
    page.from_menu("Full gear")
    assert {runner.gear for runner in page.scenario.campaign.case.party} == {"full"}


def test_play_opens_on_today_and_logs_real_dice(app):
    page = app("expedition", with_changes({("shadowrun", "case", "rations"): 16}), tab="play")
    assert page.sentence == (
        "Over the pass. Day 1 of 8, Forest, 16 rations: 52.9% that nobody collapses from here. "
        "Nobody is hurt. Scout rolls 6d6 against 2, helpers 3d6, 2d6; exposure 1d6, and the app adds 3 for "
        "the party."
    )
    page.real_dice().set("Scout successes", 4).set("Samurai successes", 3)
    page.set("Mage successes", 1).set("Exposure dice", 4).play()
    assert page.sentence.startswith("Over the pass. Day 2 of 8, Forest, 14 rations")
    assert ["Stun 1" in row for row in page.rows[:4]] == [False, False, True, True]
    assert page.element('id="log-text"').splitlines() == [
        "Over the pass. Shadowrun 3, standard rules.",
        "Day 1, Forest, fair weather: 5 successes against exposure 7. That leaves 2 Stun to share. "
        "Mage and Decker take 1 Stun. The party eats 2 rations. Scout, Samurai and Mage rolled real dice.",
    ]
    assert page.unfold("How the odds have moved").charts[0]["figure"]["data"][0]["text"][0] == "52.9%"
    assert page.widget("Exposure dice").value is None
    assert page.set("View", "Forecast").sentence.startswith("Over the pass from day 2, 7 days (2 in Forest")


def test_after_a_collapse_play_goes_on_and_leads_with_who_may_die(app):
    page = app("expedition", with_changes({("shadowrun", "case", "party", 2, "stun"): 10}), tab="play")
    assert "Mage has collapsed:" in page.sentence
    assert "that nobody dies from here" in page.sentence
    assert page.play().sentence.startswith("Over the pass. Day 2 of 8")


def test_a_trek_that_is_over_can_be_ended_or_lengthened(app):
    over = play(TREK.but(game="alternity"), 5, survival={0: Grade.GOOD})
    page = app("expedition", over, tab="supplies")
    assert page.sentence.startswith(
        "Over the pass is over after 5 days, with 8 supplies left. Nobody went hungry"
    )
    assert page.click("Add leg").sentence.startswith("Over the pass from day 6, 2 days")
    assert (
        page.set("View", "Play")
        .from_menu("End the trek, and keep the party as it is")
        .sentence.startswith("Over the pass. Day 1 of 7")
    )


def test_the_log_says_when_old_days_are_dropped(app):
    scenario = play(crowd("shadowrun", 2, 15), 8).lightened()
    assert "no room left for the first 2 days" in app("expedition", scenario, tab="play").text


def test_sharing_warns_of_a_link_too_long_for_a_chat():
    assert "too long for one Discord message" not in InStreamlit("expedition").text
    assert (
        "too long for one Discord message"
        in InStreamlit("expedition", play(crowd("shadowrun", 12, 100), 90)).text
    )


def test_a_new_campaign_has_none_of_the_sample(app):
    page = app("group").click("New campaign")
    assert "Runner 1 is alone and rolls 3d6 against 8 (Forest, Defaulting to Willpower +4)" in page.sentence
    assert page.element('id="samples"') == ""


def test_the_log_notes_who_comes_and_goes(app):
    page = app("expedition", tab="play").play().click("Add member").click("Make leader")
    text = page.pick("Mage").click("Remove").play().element('id="log-text"')
    assert text.endswith("Runner 5 has joined. Mage has left. Runner 5 now leads.")
