"""The band at the top of every page, and the welcome below it. A link's preview has the same ones."""

from collections.abc import Mapping
from urllib.parse import urlencode

from survival_core.scenario import Page, Scenario
from survival_core.scenario.examples import EXAMPLES
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.visit.visit import Visit

NAME = tag("h1", "Survival Odds")
PLAIN = tag("header", tag("div", NAME, class_="brand"), class_="masthead")
WAYS_IN = {"Roll a check": Page.SINGLE, "Plan a journey": Page.EXPEDITION, "Test the rules": Page.BALANCE}


def band(scenario: Scenario, page: Page, query: Mapping[str, str] | None = None) -> Html:
    """With a `query` the pages are plain links, which work before the page is live."""

    def tab(key: Page) -> Html:
        entry, current = PAGES[key], "page" if key == page else "false"
        if query is None:  # A link would leave a half-typed value behind.
            return markup.stand_in(f"tap-go-{key}", entry.title, aria_current=current)
        address = f"./{entry.path}?{urlencode(query)}".rstrip("?")
        return tag("a", entry.title, href=address, aria_current=current)

    campaigns = tag("button", tag("span", scenario.name or "Campaigns"), data_opens="campaigns")
    return tag(
        "header",
        tag("div", NAME, campaigns, class_="brand"),
        tag("nav", *map(tab, PAGES), aria_label="Pages"),
        tag("button", tag("span", GAMES[scenario.game].title), data_opens="games"),
        tag("button", "Share", data_opens="share"),
        class_="masthead",
        data_game=scenario.game,
    )


def welcome(visit: Visit) -> Html | None:
    """For the bare address. The style sheet hides it from anybody who has saved work."""
    if visit.address is not None or visit.page != Page.SINGLE:
        return None
    ways = (markup.stand_in(f"tap-way-in-{page}", label) for label, page in WAYS_IN.items())
    examples = (markup.stand_in(f"tap-example-{index}", each.title) for index, each in enumerate(EXAMPLES))
    return tag(
        "section",
        tag("p", "Will your party survive the wild? Get the exact odds, for Shadowrun 3 or Alternity."),
        tag("div", *ways, class_="ways"),
        markup.folded("Or open an example", *examples),
        class_="welcome",
        aria_label="Welcome",
    )
