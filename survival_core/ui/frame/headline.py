"""A page's answer as it is shown and copied. It needs no Streamlit session."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from survival_core.common.rulebook import Rulebook
from survival_core.scenario import Page, Scenario, excerpt
from survival_core.scenario.featured import featured_on
from survival_core.ui import balance
from survival_core.ui import rules as rules_page
from survival_core.ui.games.alternity import adaptability
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts import house_rules
from survival_core.ui.parts.report import Answer, Report
from survival_core.ui.visit.visit import Visit

MOST_FIGURES = RULES_ANNOUNCED = 4


class Headline(NamedTuple):
    sentence: str
    figures: Mapping[str, str]
    to_roll: str
    samples: str
    """Says which parts aren't the user's own, if any."""
    rules: str
    varied: Collection[str]

    @property
    def for_a_chat(self) -> str:
        return " ".join(filter(None, [self.sentence, self.to_roll, self.samples, f"{self.rules}."]))

    def words(self, mark: str = "id") -> list[Html]:
        """`mark` is the attribute that names each part. Only the live page may use ids."""
        sentence, samples = (
            tag("span", self.sentence, **{mark: "answer"}),
            tag("small", self.samples, class_="samples", **{mark: "samples"}),
        )
        to_roll = [tag("p", self.to_roll, class_="to-roll", **{mark: "to-roll"})] if self.to_roll else []
        return [tag("p", sentence, " ", samples, class_="answer"), *to_roll]

    def tiles(self) -> Html:
        tiles = [
            tag("div", tag("dt", label), tag("dd", value, class_="words" if len(value) > 7 else ""))
            for label, value in self.figures.items()
        ]
        return tag("dl", *tiles, class_="figures")


def report_on(visit: Visit) -> Report:
    game = GAMES[visit.scenario.game]
    reports = {
        Page.SINGLE: game.single,
        Page.GROUP: game.group,
        Page.ADAPTABILITY: adaptability.report,
        Page.EXPEDITION: game.expedition,
        Page.BALANCE: balance.report,
        Page.RULES: rules_page.report,
    }
    return reports[visit.page](visit)


def house_rules_notice(rules: Rulebook) -> Html | None:
    changes = house_rules.summary(rules, RULES_ANNOUNCED)
    return markup.notice("info", tag("strong", "House rules. "), changes, ".") if changes else None


def of(answer: Answer, scenario: Scenario, page: Page) -> Headline:
    rules = scenario.campaign.case.rules
    parts = excerpt.samples(scenario, page)
    samples = f"The {wording.listed(parts)} {'are samples' if parts[1:] else 'is a sample'}." if parts else ""
    named = house_rules.named(
        GAMES[scenario.game].title, type(rules)() if answer.under_standard_rules else rules
    )
    return Headline(
        answer.sentence,
        _led_by_featured(answer.figures, scenario, page),
        answer.to_roll,
        samples,
        named,
        answer.varied,
    )


def _led_by_featured(figures: Mapping[str, str], scenario: Scenario, page: Page) -> Mapping[str, str]:
    if not (figures and scenario.campaign.settings.featured and (featured := featured_on(scenario, page))):
        return figures
    case, metric = featured
    value = wording.measured(metric, metric.measure(case))
    others = [(label, each) for label, each in figures.items() if each != value]
    return dict([(metric.label, value), *others][:MOST_FIGURES])
