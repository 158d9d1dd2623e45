"""The Campaigns menu, and what the browser needs to save the visitor's work. saves.js does the saving."""

import hashlib
import json
from functools import partial

import streamlit as st

from survival_core import link
from survival_core.scenario import Page, Scenario, places
from survival_core.scenario.examples import EXAMPLES, Example, new_campaign
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import field
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.visit import session
from survival_core.ui.visit.sitemap import PAGES
from survival_core.ui.visit.visit import Visit

_MENU = "campaigns"


def work(visit: Visit) -> Html:
    """The digest is of the entries alone, so that a change of view doesn't make it another campaign."""
    scenario = visit.scenario
    entries = json.dumps(scenario.entries, sort_keys=True).encode()
    now = {
        "name": scenario.name,
        "about": _about(scenario),
        "path": PAGES[visit.page].path,
        "code": link.encode(scenario),
        "digest": hashlib.sha256(entries).hexdigest()[:32],
        "origin": visit.origin,
    }
    return markup.hidden("work", json.dumps(now))


def _about(scenario: Scenario) -> str:
    campaign = scenario.campaign
    leader, others = campaign.case.party[0].called(0), len(campaign.case.party) - 1
    about = f"{GAMES[scenario.game].title}, {leader}" + wording.if_any(others, f" and {others} more")
    about += f", {campaign.case.rules.label('terrain', campaign.case.scene.terrain)}"
    return about + (f", {wording.count(campaign.trek.played, 'day')} played" if campaign.trek else "")


def menu(visit: Visit) -> None:
    popover = st.popover("Campaigns", key=_MENU, on_change=session.stay, size="medium")
    if not popover.open:
        return
    with popover, st.container(key="campaign-menu", gap="xsmall", width=340):
        widgets.action_button("New campaign", _start_new, width="stretch")
        widgets.show(field(visit.scenario, places.WHOLE, "name"))
        markup.show(
            markup.heading("Saved in this browser"), tag("ul", id="saves"), markup.heading("Examples")
        )
        for example in EXAMPLES:
            widgets.action_button(example.title, partial(_load, example), type="tertiary", wrap=True)


def _start_new(visit: Visit) -> None:
    visit.edit(new_campaign)
    visit.origin = "new"
    _go(visit, Page.GROUP)


def _load(example: Example, visit: Visit) -> None:
    visit.edit(example.load)
    _go(visit, example.page)


def _go(visit: Visit, page: Page) -> None:
    visit.go(page)
    st.session_state[_MENU] = False
