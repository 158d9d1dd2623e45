"""A page's answer as it is shown and copied. It needs no Streamlit session."""

from collections.abc import Mapping
from typing import NamedTuple

from survival_core.scenario import Page, Scenario, excerpt
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import wording
from survival_core.ui.parts import house_rules
from survival_core.ui.parts.report import Answer

MOST_FIGURES = 4


class Headline(NamedTuple):
    sentence: str
    figures: Mapping[str, str]
    to_roll: str
    samples: str
    """Says which parts aren't the user's own, if any."""
    rules: str

    @property
    def for_a_chat(self) -> str:
        return " ".join(filter(None, [self.sentence, self.to_roll, self.samples, f"{self.rules}."]))


def of(answer: Answer, scenario: Scenario, page: Page) -> Headline:
    rules = scenario.campaign.case.rules
    parts = excerpt.samples(scenario, page)
    samples = f"The {wording.listed(parts)} {'are samples' if parts[1:] else 'is a sample'}." if parts else ""
    named = house_rules.named(
        GAMES[scenario.game].title, type(rules)() if answer.under_standard_rules else rules
    )
    return Headline(
        answer.sentence, _led_by_featured(answer.figures, scenario, page), answer.to_roll, samples, named
    )


def _led_by_featured(figures: Mapping[str, str], scenario: Scenario, page: Page) -> Mapping[str, str]:
    if not (scenario.campaign.settings.featured and (featured := excerpt.featured(scenario, page))):
        return figures
    case, metric = featured
    value = wording.measured(metric, metric.measure(case))
    others = [(label, each) for label, each in figures.items() if each != value]
    return dict([(metric.label, value), *others][:MOST_FIGURES])
