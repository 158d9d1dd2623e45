"""A short pass of the main flows in WebKit and in Firefox."""

import pytest

from survival_core import link
from tests.browser import other_browsers
from tests.browser.relay import Relay
from tests.browser.test_campaigns import RELEASED_BACKUP

pytestmark = pytest.mark.slow

CONTROL, RELEASE = "\ue009", "\ue000"


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def gm(request, tmp_path_factory):
    if not getattr(other_browsers, request.param.upper()):
        pytest.skip(f"{request.param} isn't installed, with its driver")
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


def test_a_campaign_is_made_played_and_picked_up(gm, url):
    gm.open(url)
    gm.click("", "[data-opens=campaigns]")
    gm.click("New campaign")
    gm.shows("#sentence", "Runner 1 is alone")
    gm.settle()
    gm.click("", "[data-opens=campaigns]")
    gm.type("Name of this campaign", "Ice road")
    gm.click("", "[data-opens=campaigns]")
    gm.click("Add member")
    gm.settle()
    gm.type("Name", "Iris")
    gm.click("Make leader")
    gm.click("Expedition")
    gm.settle()
    gm.type("Days", 5)
    gm.click("Play", "[role=radio]")
    gm.shows("#sentence", "Day 1 of 5,")
    gm.click("Real dice")
    gm.settle()
    gm.type("Exposure dice", 6)
    gm.click("Play day 1")
    gm.shows("#outcome", "against exposure 7")
    gm.settle()

    gm.run("history.back()")
    gm.shows("#behind", "older version of “Ice road”")
    gm.until(
        "return localStorage['survival-odds/spares'].includes("
        "Object.keys(localStorage).map(key => key.split('/')[3]).filter(Boolean).sort().at(-1))"
    )
    gm.run("localStorage.clear()")
    gm.open(url)
    gm.click("Carry on with Ice road", "a")
    gm.shows("#sentence", "Day 2 of 5,")


def test_a_backup_loads(gm, url):
    gm.open(url)
    # No driver can work the system's file dialog, so the field is shown in its place.
    gm.run(
        "addEventListener('click', "
        "e => e.target.type === 'file' && (e.preventDefault(), e.target.hidden = false))"
    )
    gm.click("", "[data-opens=campaigns]")
    gm.click("Load a backup")
    gm.until("return document.querySelector('#backup-file')").send_keys(str(RELEASED_BACKUP))
    gm.shows("#saves", "Forêt noire")


def test_a_link_is_copied_after_a_slow_answer(gm, url):
    with Relay(url) as relay:
        gm.open(relay.url)
        relay.delay = 3  # Longer than any browser counts a tap as recent.
        gm.type("Survival skill", 9)
        gm.click("Share")
        gm.click("Copy the link")
        gm.until("return document.querySelector('dialog[open], [data-label]')")
        if gm.run("return document.querySelector('dialog[open]')"):
            gm.click("Copy", "dialog button")
            gm.until("return !document.querySelector('dialog')")
        gm.run("document.body.replaceChildren(document.createElement('textarea'))")
        gm.find("textarea").send_keys(f"{CONTROL}v{RELEASE}")
        assert (
            link.load(gm.until("return document.querySelector('textarea').value"))
            .campaign.case.party[0]
            .skill
            == 9
        )
