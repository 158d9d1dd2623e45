"""The Campaigns menu, and what the browser needs to save the visitor's work. saves/ does the saving."""

import json
from functools import partial

from survival_core import link
from survival_core.common.direction import isolated
from survival_core.scenario import Page, Scenario, lenses
from survival_core.scenario.examples import EXAMPLES, Example, new_campaign
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.controls import Button
from survival_core.ui.inputs.fields import field
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.parts.blocks import Blocks, Text
from survival_core.ui.visit.version import Version
from survival_core.ui.visit.visit import Visit

_EXAMPLE_NAMES = {example.name for example in EXAMPLES}
_BACKUP = markup.join(
    [
        tag("button", "Download a backup", data_export="backup"),
        tag("button", "Load a backup", id="load-backup"),
    ]
)


def record(scenario: Scenario, code: str, path: str, version: Version, change: str) -> dict[str, object]:
    """One version of a campaign, as the browser stores it."""
    return {
        "id": version.campaign,
        "at": version.at,
        "code": code,
        "path": path,
        "name": scenario.name,
        "about": isolated(_about(scenario)),
        "change": isolated(change),
        "isExample": scenario.name in _EXAMPLE_NAMES,
    }


def shown(visit: Visit) -> Html:
    code = visit.address or link.encode(visit.scenario)
    now = record(visit.scenario, code, PAGES[visit.page].path, visit.version, visit.change)
    return markup.hidden("shown", json.dumps(now))


def _about(scenario: Scenario) -> str:
    campaign = scenario.campaign
    leader, others = campaign.case.party[0].called(0), len(campaign.case.party) - 1
    about = f"{GAMES[scenario.game].title}, {leader}"
    if others:
        about += f" and {others} more"
    about += f", {campaign.case.rules.label('terrain', campaign.case.scene.terrain)}"
    return about + (f", {wording.count(campaign.trek.played, 'day')} played" if campaign.trek else "")


def menu(scenario: Scenario) -> Blocks:
    yield Button("New campaign", _start_new, once=True, width="stretch")
    yield Text(markup.heading("Open now"))
    yield field(scenario, lenses.SCENARIO, "name")
    yield Text(
        markup.heading("Saved in this browser"),
        tag("ul", id="saves"),
        markup.paragraph(_BACKUP),
        tag("p", id="backup-result", role="status"),
        markup.heading("Examples"),
    )
    for index, each in enumerate(EXAMPLES):
        yield Button(each.title, partial(_open, each), f"example-{index}", style="tertiary", wrap=True)
    yield Text(tag("button", "Light or dark theme…", id="theme"))


def _start_new(visit: Visit) -> None:
    visit.start(new_campaign(visit.scenario.game), Page.GROUP, "New campaign")


def _open(example: Example, visit: Visit) -> None:
    visit.start(example.scenario, example.page, "Open an example")
