"""A link's answer without a session: for a chat's preview, and for the moments before the page is live."""

import logging
from collections.abc import Mapping
from urllib.parse import urlencode

from survival_core.common import progress
from survival_core.common.model import InputError
from survival_core.scenario import Page, Scenario
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count
from survival_core.ui.page import headline
from survival_core.ui.page.definition import PageDefinition
from survival_core.ui.page.result import Result
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.parts.report import Answer
from survival_core.ui.visit.time_limit import TimeLimit, TooSlowError
from survival_core.ui.visit.version import Version
from survival_core.ui.visit.visit import Visit

SECONDS = 0.15
"""Of CPU time. It leaves 50 ms for reading the link, and for work to notice."""
_TITLE = tag("h1", "Survival Odds")
_LOADING = [
    tag("p", "Loading the charts and controls…", class_="aside loading"),
    tag("noscript", markup.aside("The charts and controls need JavaScript.")),
]
WHEN_BUSY = "Open the link to see its odds.", markup.join([tag("header", _TITLE), *_LOADING])


def of(page: Page, code: str | None, version: Version | None = None) -> tuple[str, Html]:
    """The words for a chat, and the markup for the page."""
    visit = Visit(PAGES)
    try:
        visit.follow(page, code, version)
    except InputError as error:
        return str(error), tag("div", _TITLE, markup.notice("error", str(error)), class_="refused")
    scenario, answer = visit.scenario, _headline(visit)
    notice = headline.house_rules_notice(scenario.campaign.case.rules)
    parts = [
        tag("header", _TITLE, _pages(page, visit.query)),
        *([tag("div", notice, class_="banner")] if notice else []),
        tag("div", *answer.words(mark="data_part")),
        *([answer.tiles()] if answer.figures else []),
        *_LOADING,
    ]
    return answer.for_a_chat, markup.join(parts)


def _headline(visit: Visit) -> headline.Headline:
    page = PAGES[visit.page]
    try:
        with progress.watched_by(TimeLimit(SECONDS)):
            return Result(page, visit).headline
    except TooSlowError:
        pass
    except Exception:  # The live page must still load, to offer a way out.
        logging.getLogger(__name__).exception("A preview failed")
    return headline.of(Answer(_description(visit.scenario, page), {}), visit.scenario, page)


def _description(scenario: Scenario, page: PageDefinition) -> str:
    campaign = scenario.campaign.named()
    case, route = campaign.case, campaign.routes[campaign.editing[0]]
    what = f"{case.party[campaign.picked].name} in {case.rules.label('terrain', case.scene.terrain)}"
    if "route" in page.subjects:
        what = f"{route.name}, {count(route.days, 'day')} for a party of {len(case.party)}"
    elif "targets" in page.subjects and campaign.targets:
        what = count(len(campaign.targets), "target")
    return f"{what}: the odds take a moment, so they come with the full page."


def _pages(here: Page, parameters: Mapping[str, str]) -> Html:
    query = f"?{urlencode(parameters)}" if parameters else ""
    return tag(
        "nav",
        *(
            tag(
                "a",
                entry.title,
                href=f"./{entry.path}{query}",
                aria_current="page" if page == here else "false",
            )
            for page, entry in PAGES.items()
        ),
    )
