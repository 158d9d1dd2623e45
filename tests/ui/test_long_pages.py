from tests.scenarios import with_changes


def test_the_tracker_logs_and_undoes(app):
    page = app("adaptability").unfold("Character").click("Amazing").click("Failure").click("Ordinary")
    assert "With 4 successes, Survival here is at +4 steps. It takes 3 more" in page.text
    assert "from 4 successes" in page.sentence
    assert "With 0 successes" in page.set("Terrain", "Arctic (+4)").text
    assert "With 0 successes" in page.set("Terrain", "Mountains (+2)").set("Character", "Marine").text
    reopened = app("adaptability", page.set("Character", "Ranger").scenario)
    assert "With 3 successes, Survival here is at +5" in reopened.click("Erase last day").text


def test_mastery_grants_a_rank_and_lifts_the_lock(app):
    page = app(
        "adaptability",
        with_changes({("alternity", "case", "party", 0, "studies", "mountains", "successes"): 15}),
    )
    assert "can't buy this specialty" in page.text
    assert "grants rank 1" in page.click("Ordinary").text
    assert "experience points can now raise it" in page.text
    assert "With 0 successes" in page.click("Start over").text
    assert "has mastered" in page.click("Undo").sentence


def test_the_failure_limit_can_mean_never(app):
    page = app("adaptability").set("Failures end the study", True)
    assert "if it comes at all" in page.sentence
    assert "will never master it" in page.click("Critical Failure").sentence


def test_a_rolled_study_check_is_logged(app):
    page = app("adaptability").click("Roll for me")
    shown = page.text
    ((grade, _),) = page.click("Log this roll").scenario.alternity.case.party[0].studies["mountains"].log
    assert f"14/7/3. {grade.label} ." in shown


def terrains(page, route=0):
    return [leg.scene.terrain for leg in page.scenario.campaign.routes[route].legs]


def test_legs_are_added_copied_moved_and_removed(app):
    page = (
        app("expedition").click("Copy leg").set("Terrain", "Swamp (5)").click("Move later").click("Add leg")
    )
    assert terrains(page) == ["forest", "high_mountains", "swamp", "foothills", "foothills"]
    assert terrains(page.pick_leg(1).click("Remove leg"))[0] == "high_mountains"
    assert "365 days in all" in page.set("Days", 360).alert


def test_two_routes_get_a_verdict(app):
    page = app("expedition").click("Compare a second route")
    assert "about as safe as" in page.sentence
    page.pick_leg(2, route=2).set("Terrain", "Plains (4)")
    assert page.sentence.startswith("“Route B” (8 days) is safer than “Over the pass”")
    assert page.note == "“Over the pass” is less safe, at 52.9%."
    assert terrains(page) == ["forest", "high_mountains", "foothills"]


def test_a_lone_traveller_can_die_and_nine_are_simulated(app):
    lone, nine = (with_changes({("shadowrun", "case", "party"): [{"skill": 2}] * size}) for size in (1, 9))
    assert "The chance of dying on the way is" in app("expedition", lone).text
    assert "is simulated" in app("expedition", nine).sentence


def test_the_guide_is_judged_against_none(app):
    page = app("expedition", game="alternity", tab="trail")
    assert "Ranger is better than no guide" in page.text
    easy = {"legs": [{"days": 3, "scene": {"terrain": "forest", "fatigue_checks": 4}}]}
    assert (
        "worse than no guide"
        in app("expedition", with_changes({("alternity", "routes"): [easy]}, page.scenario)).text
    )
    assert "With no guide" in page.set("Guide", "No guide").text
