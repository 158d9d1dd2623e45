"""The review and the post, as a designer meets them."""

import pytest
from bs4 import BeautifulSoup

from survival_core import link
from survival_core.common.words import percent
from survival_core.scenario import START
from tests.analysis.test_review import IDS, KINDS
from tests.scenarios import with_changes
from tests.ui.test_designers_loop import WEEK, lines


def anchors(page, selector):
    return BeautifulSoup("".join(page.html), "html.parser").select(selector)


def opening(page, key):
    return page.set("Finding", key)


@pytest.mark.parametrize(("game", "key", "title", "cause", "cure"), KINDS, ids=IDS)
def test_a_findings_figures_are_those_of_the_pages_that_it_links_to(app, game, key, title, cause, cure):
    page = opening(app("balance", with_changes({(game, "case", "rules"): cause}), game, "review"), key)
    assert title in page.words(".finding h2")[0]
    for is_fixed in (False, True)[: 1 if key == "body" else 2]:
        page = page.click("Apply") if is_fixed else page
        assert ("Cured" in page.words(".finding h2")[0]) == is_fixed
        figures = anchors(page, "td a")
        assert len(figures) == len([each for each in page.words("td.n") if each != "–"]) > 0
        for figure in figures:
            opened, label = app.at(figure["href"]), figure.find_parent("tr").td.text
            if key.startswith("order"):
                assert opened.widget(label).value == int(figure.text.replace("−", "-"))
            else:
                assert opened.figure == figure.text


def test_balance_opens_on_the_worst_three_and_rules_points_to_the_rest(app):
    assert app("balance").words(".findings strong") == [
        "Safe days add up to a risky week",
        "Party size swamps skill",
        "TN 7 is no harder than TN 6",
    ]
    assert len(opening(app("balance"), "free_step").words(".findings strong")) == 7
    assert (
        app("rules").click("Review these rules: 7 problems").answer
        == "7 problems found in the standard rules"
    )


def test_a_fix_is_set_beside_the_rules_just_before_it(app):
    page = opening(app("balance"), "free_step").click("Apply")
    assert page.note == "Your last fix cured “TN 7 is no harder than TN 6”. No new problem comes up."
    assert "A success at TN 7: 66.5% → 59.2%." in page.sentence
    assert "New: “TN 6 is no harder than TN 5”." in opening(page, "cliff").words(".plan")[0]
    page = page.click("Apply")
    assert page.note.startswith("Your last fix cured “TN 5 to TN 6 is a cliff”.")
    assert "New: “TN 6 is no harder than TN 5”" in page.note
    assert list(lines(page.charts[0])) == ["After", "Before"]
    assert page.click("Undo").note.startswith("Your last fix cured “TN 7")
    assert page.click("Reset").note.startswith("The worst come first.")


@pytest.mark.parametrize(
    "last_fix", [("rules.gone", 1, 2), ("rules.damage.sides", 0, 6), ("rules.damage.sides", 5, 4)]
)
def test_a_last_fix_that_these_rules_dont_have_is_ignored(app, last_fix):
    scenario = with_changes({("shadowrun", "settings", "review"): {"last_fix": [last_fix]}})
    assert app("balance", scenario, tab="review").note.startswith("The worst come first.")


def test_the_post_has_each_finding_and_target_before_and_after(app):
    private = with_changes({("name",): "Secret", ("shadowrun", "case", "party", 1, "name"): "Mole"}, WEEK)
    page = app("balance", private, tab="review").click("Apply").click("Write it up")
    assert "Damage: “Sides of each die” is 4, in place of 6." in page.text
    assert "Lasting a week 20.0% 75.0%" in page.text
    assert "Worse: “Party size swamps skill”." in page.text
    (target,) = WEEK.campaign.targets
    after = percent(target.under(page.scenario.campaign.case.rules).staying().route().through)
    assert f"Chance of lasting 7 days 5.7% {after}" in page.text
    assert [list(lines(each)) for each in page.charts[:2]] == [["House rules", "Standard"]] * 2
    captions = [each["figure"]["caption"] for each in page.charts]
    assert "Lasting a week: 20.0% → 75.0%" in captions[1]
    assert captions[0].startswith(f"Target 1. Survival 4, Forest: lasting 7 days: 5.7% → {after}")

    (address,) = anchors(page, ".post a")
    shared = link.load(address["href"])
    assert shared.campaign.case == START.campaign.case.but(rules=page.scenario.campaign.case.rules)
    assert (shared.name, len(shared.campaign.targets)) == ("", 1)
    assert app.at(address["href"]).figure == after


def test_the_designer_chooses_what_is_in_the_post(app):
    page = app("rules", tab="post").unfold("Choose what goes in")
    assert len(page.charts) == 3
    assert page.set("In the post", ["4 terrains play alike"]).words(".post h3") == ["4 terrains play alike"]


def test_an_added_terrain_has_no_standard_figure(app):
    scenario = with_changes({("shadowrun", "case", "rules", "added_terrains"): {"Reef": 5}})
    drawn = lines(opening(app("balance", scenario, tab="review"), "alike").charts[0])
    assert (drawn["House rules"][-1], drawn["Standard"][-1]) == ("91.2%", "")
