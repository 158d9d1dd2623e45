"""Routes as groups really travel, and the Play view."""

from survival_core.alternity import Grade
from survival_core.scenario import START
from survival_core.shadowrun.models import WEATHER_PRESETS
from tests.scenarios import with_changes
from tests.test_play import TREK, crowd, play
from tests.ui.drivers import InStreamlit


def test_the_chart_marks_the_haven_and_the_end_of_the_rations(app):
    page = app("expedition", TREK)
    assert "The rations run out on day 5. Who eats them differs from leg to leg." in page.answer
    marks = {each["text"]: each["x"] for each in page.charts[0]["figure"]["layout"]["annotations"]}
    assert (marks["Haven"], marks["Rations out"]) == (4, 4.5)
    assert "A chance with ± is simulated" in page.set("Test together", False).answer


def test_weather_is_set_by_preset_or_by_weight(app):
    page = app("expedition").set("Changing weather", "Stormy (ours)")
    assert page.scenario.campaign.routes[0].legs[0].weather_odds == WEATHER_PRESETS["Stormy"]
    page.set("Changing weather", "Own weights")
    for kind in ("Fair", "Poor", "Terrible", "Extreme"):
        page.set(f"{kind}, weight", 0)
    assert "Changing weather: needs a weight above 0" in page.alert
    assert page.set("Changing weather", "No").scenario.campaign.routes == START.campaign.routes


def test_pace_and_hours_set_the_checks_until_they_are_typed(app):
    page = app("expedition", game="alternity").set("Pace", "Forced march").set("Hours a day", 5)
    assert page.widget("Fatigue checks").value == 5
    assert "can't be more than 12 on a forced march" in page.set("Hours a day", 13).alert
    assert page.set("Fatigue checks", 2).widget("Pace").value == "Not set"


def test_the_user_sets_what_safe_means(app):
    assert "Last day 50% safe 8" in app("expedition").set("Safe means, %", 50).text
    page = app("expedition", game="alternity").set("Safe means, %", 50)
    pack = START.alternity.expedition().route().supplies.quantile(0.5)
    assert f"pack {pack} person-days of supplies to be 50% safe" in page.answer
    assert f"The chance that the {pack} carried last is 5" in page.set("Supplies carried", pack).answer


def test_gear_and_food_are_set_for_everyone(app):
    page = app("group")
    page.from_menu("Full gear")
    assert {runner.gear for runner in page.scenario.campaign.case.party} == {"full"}


def test_play_opens_on_today_and_logs_real_dice(app):
    page = app("expedition", with_changes({("shadowrun", "case", "rations"): 16}), tab="play")
    assert page.answer == (
        "Over the pass. Day 1 of 8, Forest, 16 rations: 52.9% that nobody collapses from here. "
        "Nobody is hurt."
    )
    assert (
        page.element('id="to-roll"')
        == "Scout rolls 6d6 against 2, helpers 3d6, 2d6; exposure 1d6, and the app adds 3 for the party."
    )
    page.unfold("Enter real dice").set("Scout successes", 4).set("Samurai successes", 3)
    page.set("Mage successes", 1).set("Exposure dice", 4).click("Play the day")
    assert page.answer.startswith("Over the pass. Day 2 of 8, Forest, 14 rations")
    assert page.answer.endswith("Hurt: Mage 1 Stun; Decker 1 Stun.")
    assert page.element('id="log-text"').splitlines() == [
        "Over the pass. Shadowrun 3, standard rules.",
        "Day 1, Forest, fair weather: Exposure 7 less 5 successes: 2 boxes of Stun. Stun to Mage 1 and "
        "Decker 1. 2 rations eaten.",
    ]
    assert page.charts[0]["figure"]["data"][0]["text"][0] == "52.9%"
    assert page.widget("Exposure dice").value is None
    assert page.set("View", "Day by day").answer.startswith("Over the pass from day 2, 7 days (2 in Forest")


def test_after_a_collapse_play_goes_on_and_leads_with_who_may_die(app):
    page = app("expedition", with_changes({("shadowrun", "case", "party", 2, "stun"): 10}), tab="play")
    assert "Mage has collapsed:" in page.answer
    assert "that nobody dies from here" in page.answer
    assert page.click("Play the day").answer.startswith("Over the pass. Day 2 of 8")


def test_a_trek_that_is_over_can_be_ended_or_lengthened(app):
    over = play(TREK.but(game="alternity"), 5, survival={0: Grade.GOOD})
    page = app("expedition", over, tab="supplies")
    assert page.answer.startswith(
        "Over the pass is over after 5 days, with 8 person-days of supplies left. On the way, nobody went "
        "without"
    )
    assert page.click("Add leg").answer.startswith("Over the pass from day 6, 2 days")
    assert page.set("View", "Play").click("End the trek").answer.startswith("Over the pass. Day 1 of 7")


def test_the_log_says_when_old_days_are_dropped(app):
    scenario = play(crowd("shadowrun", 2, 15), 8).lightened()
    assert "The detail of the first 2 days is gone" in app("expedition", scenario, tab="play").text


def test_sharing_warns_of_a_link_too_long_for_a_chat():
    assert "too long for one Discord message" not in InStreamlit("expedition").text
    assert (
        "too long for one Discord message"
        in InStreamlit("expedition", play(crowd("shadowrun", 12, 100), 90)).text
    )


def test_a_new_campaign_has_none_of_the_sample(app):
    page = app("group").click("New campaign")
    assert "Runner 1 is alone and rolls 3d6 against 8 (Forest, Defaulting to Willpower +4)" in page.answer
    assert page.element('id="samples"') == ""


def test_the_log_notes_who_comes_and_goes(app):
    page = app("expedition", tab="play").click("Play the day").click("Add member").click("Make leader")
    text = page.pick("Mage").click("Remove").click("Play the day").element('id="log-text"')
    assert text.endswith("Runner 5 has joined. Mage has left. Runner 5 now leads.")
