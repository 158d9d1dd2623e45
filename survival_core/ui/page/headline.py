"""A page's answer as it is shown and copied. It needs no Streamlit session."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from survival_core.common.rulebook import Rulebook
from survival_core.scenario import Scenario, excerpt
from survival_core.scenario.featured import featured_in
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.page.definition import PageDefinition
from survival_core.ui.parts import house_rules
from survival_core.ui.parts.report import Answer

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


def house_rules_notice(rules: Rulebook) -> Html | None:
    changes = house_rules.summary(rules, RULES_ANNOUNCED)
    return markup.notice("info", tag("strong", "House rules. "), changes, ".") if changes else None


def of(answer: Answer, scenario: Scenario, page: PageDefinition) -> Headline:
    rules = scenario.campaign.case.rules
    parts = excerpt.samples(scenario, page.subjects)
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


def _led_by_featured(
    figures: Mapping[str, str], scenario: Scenario, page: PageDefinition
) -> Mapping[str, str]:
    key = scenario.campaign.settings.featured
    if not (figures and key and page.features):
        return figures
    if not (featured := featured_in(page.case(scenario.campaign), page.features, key)):
        return figures
    case, metric = featured
    value = wording.measured(metric, metric.measure(case))
    others = [(label, each) for label, each in figures.items() if each != value]
    return dict([(metric.label, value), *others][:MOST_FIGURES])
