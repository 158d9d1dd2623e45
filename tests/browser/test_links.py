import pytest
from playwright.sync_api import expect

from survival_core import link
from survival_core.scenario import START
from tests.browser.harness import address, server
from tests.scenarios import with_changes


@pytest.mark.slow
def test_edit_switch_page_back_reload_and_share(visit, url):
    gm = visit(url)
    gm.choose("Terrain", "Desert")
    gm.type("Survival skill", 8)
    expect(gm.sentence).to_contain_text("8d6 against 6")
    answer = gm.sentence.text_content()
    expect(gm.page.locator("[data-stale=true]")).to_have_count(0)

    gm.click("Group test")
    expect(gm.sentence).to_contain_text("party of 4 and rolls 8d6 against 5")
    gm.page.go_back()
    expect(gm.sentence).to_have_text(answer)
    gm.page.go_back()
    expect(gm.field("Survival skill")).to_have_value("6")
    gm.page.go_forward()
    expect(gm.field("Survival skill")).to_have_value("8")
    gm.page.reload()
    expect(gm.sentence).to_have_text(answer)

    gm.type("Body", 5)
    sentence, shared = gm.copied("Copy the answer and link").splitlines()
    assert sentence == f"{answer} Shadowrun 3, standard rules."
    assert link.load(gm.copied("Copy a link to everything")) == gm.scenario()
    assert gm.copied() == shared
    assert [runner.body for runner in link.load(shared).shadowrun.case.party] == [5]
    expect(visit(shared).sentence).to_have_text(answer)


@pytest.mark.slow
def test_a_deep_link_works_for_the_first_visitor(visit):
    scenario = with_changes({("game",): "alternity", ("alternity", "case", "dependants"): 9})
    with server() as fresh:
        first = visit(address(fresh.url, "group", scenario))
        expect(first.sentence).to_contain_text("4 heroes and 9 dependants")
        expect(first.page.locator(".js-plotly-plot .bars")).to_be_visible()
        expect(first.page.get_by_test_id("stSidebar")).to_have_count(0)


@pytest.mark.slow
def test_an_edit_that_is_still_being_typed_isnt_lost(visit, url):
    gm = visit(url)
    gm.field("Name").fill("Kestrel")
    assert link.load(gm.copied()).shadowrun.case.party[0].name == "Kestrel"
    gm.field("Survival skill").fill("11")
    gm.button("Group test").click(delay=60)
    expect(gm.sentence).to_contain_text("Kestrel leads a party of 4 and rolls 11d6")
    gm.settle()
    assert gm.scenario().shadowrun.case.party[0].skill == 11


@pytest.mark.slow
def test_fast_edits_all_count(visit, url):
    gm = visit(url)
    for _ in range(4):
        for label in ("Survival skill", "Exertion", "Stun"):
            gm.field(label).press("ArrowUp")
    expect(gm.sentence).to_contain_text("10d6 against 10")
    gm.settle()
    case = gm.scenario().shadowrun.case
    assert (case.party[0].skill, case.scene.exertion, case.party[0].stun) == (10, 4, 4)


def test_a_refused_edit_springs_back(visit, url):
    gm = visit(address(url, "", START.but(game="alternity")))
    gm.type("Fatigue", 9)
    expect(gm.alert).to_contain_text("Fatigue can't be more than 6 with CON 11")
    expect(gm.alert).to_be_in_viewport()
    expect(gm.field("Fatigue")).to_have_value("0")
    gm.type("Fatigue", 2)
    expect(gm.alert).to_have_count(0)


@pytest.mark.slow
def test_visitors_dont_affect_each_other(visit, url):
    designer, player = visit(url + "rules"), visit(url)
    designer.type("Forest", 9)
    player.type("Survival skill", 7)
    expect(player.sentence).to_contain_text("7d6 against 4")
    designer.click("Single check")
    expect(designer.sentence).to_contain_text("6d6 against 9")


def test_an_example_loads_and_can_be_undone(visit, url):
    gm = visit(url)
    gm.type("Name", "Kestrel")
    gm.from_menu("Campaigns", "Shadowrun: a jungle crash, short of gear")
    expect(gm.sentence).to_contain_text("Shaman leads a party of 5")
    gm.click("Undo")
    expect(gm.sentence).to_contain_text("Kestrel leads a party of 4")
