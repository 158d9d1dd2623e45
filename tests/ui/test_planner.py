import html
import random
import re

import pytest

from survival_core import link
from survival_core.analysis.planning import aims, plan
from survival_core.common.model import InputError
from survival_core.scenario import START, Page
from survival_core.scenario.edits import plans
from survival_core.ui.page.sitemap import PAGES
from tests.random_cases import heroes, runners
from tests.scenarios import with_changes
from tests.test_play import TREK, play

GOAL = "Wanted chance, %"


def offered(page):
    return re.findall(r'class="plan"><strong>([^<]*)', " ".join(page.html))


@pytest.mark.parametrize("page", [Page.SINGLE, Page.GROUP, Page.EXPEDITION])
@pytest.mark.parametrize("seed", range(16))
def test_a_plans_chance_is_the_pages_after_apply(page, seed):
    rng, game = random.Random(seed), ("shadowrun", "alternity")[seed % 2]
    case = (runners, heroes)[seed % 2](rng, rng.randint(1, 4), 3, 9)
    campaign = {"case": case.but(legs=()), "routes": [{"legs": case.legs}], "picked": len(case.party) - 1}
    scenario = play(START.but(game=game, **{game: campaign}), seed // 2 % 3)
    before = PAGES[page].case(scenario.campaign)
    for each in plan(before, 0.9, ruled_out=(), played=scenario.campaign.played(0)):
        applied = link.decode(link.encode(plans.apply(PAGES[page].case, before, each)(scenario).scenario))
        after = PAGES[page].case(applied.campaign)
        assert next(iter(aims(after).values())).measure(after) == pytest.approx(each.chance, abs=1e-12)
        assert applied.campaign.single().party[0].name == scenario.campaign.single().party[0].name
        assert applied.campaign.trek == scenario.campaign.trek


def test_apply_and_undo(app):
    page = app("expedition", tab="plan").set(GOAL, 75)
    before, (first, *_) = page.scenario, offered(page)
    assert f"{first} that all 4 are still standing" in page.click("Apply").sentence
    assert "You already have the 75%" in page.text
    assert page.click("Undo").scenario == before


def test_a_kind_can_be_ruled_out_and_ranks_allowed(app):
    page = app("expedition", tab="plan").set(GOAL, 75).unfold("What a plan may change")
    assert "Plans leave out an easier pace" in page.text
    page.set("Gear", False, "toggle")
    assert "set of gear" not in page.text
    assert "of Survival (for Scout)" in page.unfold("What a plan may change").set("More skill", True).text


def test_an_unreachable_goal_gets_the_best_there_is(app):
    page = app("group", tab="plan").set(GOAL, 99)
    assert "No plan reaches 99%. This one comes nearest" in page.text
    assert offered(page)[0] == "60.3%"


def test_in_play_it_plans_the_days_that_remain(app):
    easy_start = with_changes({("shadowrun", "routes", 0, "legs", 0, "scene", "other"): -10}, TREK)
    scenario = play(easy_start, TREK.shadowrun.routes[0].legs[0].days + 1)
    page = app("expedition", scenario, tab="plan").set(GOAL, 100)
    assert "finish the last" in page.answer
    best, *_ = offered(page)
    assert html.unescape(best) in page.click("Apply").sentence
    assert page.scenario.shadowrun.routes[0].legs[0] == scenario.shadowrun.routes[0].legs[0]
    assert page.scenario.shadowrun.routes[0].days == scenario.shadowrun.routes[0].days


def test_a_plan_for_another_scenario_is_refused():
    before = START.shadowrun.group()
    changed = with_changes({("shadowrun", "case", "scene", "other"): 1})
    with pytest.raises(InputError, match="before your last change"):
        plans.apply(PAGES[Page.GROUP].case, before, plan(before, 0.6)[0])(changed)
