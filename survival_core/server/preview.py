"""A link's answer without a session: for a chat's preview, and for the moments before the page is live."""

import logging
from typing import NamedTuple

from survival_core.common import progress
from survival_core.common.model import InputError
from survival_core.scenario import Page, Scenario
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count
from survival_core.ui.page import headline, masthead
from survival_core.ui.page.definition import PageDefinition
from survival_core.ui.page.result import Result
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.parts.blocks import as_html
from survival_core.ui.parts.report import Answer, Lead
from survival_core.ui.visit.time_limit import TimeLimit, TooSlowError
from survival_core.ui.visit.version import Version
from survival_core.ui.visit.visit import Visit

SECONDS = 0.15
"""Of CPU time. It leaves 50 ms for reading the link, and for work to notice."""
_LOADING = [
    tag("p", "Loading the charts and controls…", class_="aside loading"),
    tag("noscript", markup.aside("The charts and controls need JavaScript.")),
]


class Preview(NamedTuple):
    title: str
    """For a chat, as are the `words`."""
    words: str
    html: Html
    game: str = ""


WHEN_BUSY = Preview(
    "Survival Odds", "Open the link to see its odds.", markup.join([masthead.PLAIN, tag("main", *_LOADING)])
)


def of(page: Page, code: str | None, version: Version | None = None) -> Preview:
    visit = Visit(PAGES)
    try:
        visit.follow(page, code, version)
    except InputError as error:
        refusal = markup.join([masthead.PLAIN, tag("main", markup.notice("error", str(error)))])
        return Preview(WHEN_BUSY.title, str(error), refusal)
    scenario, (answer, picture) = visit.scenario, _result(visit)
    notice = headline.house_rules_notice(scenario.campaign.case.rules)
    parts = [
        masthead.welcome(visit) or "",
        tag("div", notice, class_="banner") if notice else "",
        answer.figure(mark="data_part"),
        answer.small_print(mark="data_part"),
        tag("div", picture, class_="picture"),
    ]
    html = markup.join([masthead.band(scenario, page, visit.query), tag("main", *parts, *_LOADING)])
    return Preview(answer.title, answer.for_a_chat, html, scenario.game)


def _result(visit: Visit) -> tuple[headline.Headline, Html]:
    page, picture = PAGES[visit.page], Html()
    try:
        with progress.watched_by(TimeLimit(SECONDS)):
            result = Result(page, visit)
            picture = as_html(result.report.picture())
            return result.headline, picture
    except TooSlowError:
        pass
    except Exception:  # The live page must still load, to offer a way out.
        logging.getLogger(__name__).exception("A preview failed")
    words = _description(visit.scenario, page)
    return headline.of(Answer(Lead("", words), words), visit.scenario, page), picture


def _description(scenario: Scenario, page: PageDefinition) -> str:
    campaign = scenario.campaign.named()
    case, route = campaign.case, campaign.routes[campaign.editing[0]]
    what = f"{case.party[campaign.picked].name} in {case.rules.label('terrain', case.scene.terrain)}"
    if "route" in page.subjects:
        what = f"{route.name}, {count(route.days, 'day')} for a party of {len(case.party)}"
    elif "targets" in page.subjects and campaign.targets:
        what = count(len(campaign.targets), "target")
    return f"{what}: the odds take a moment, so they come with the full page."
