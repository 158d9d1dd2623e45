"""A page's answer as it is shown and copied. It needs no Streamlit session."""

from collections.abc import Collection
from typing import NamedTuple

from survival_core.common.rulebook import Rulebook
from survival_core.scenario import Scenario, excerpt
from survival_core.scenario.featured import featured_in
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.page.definition import PageDefinition
from survival_core.ui.parts import house_rules
from survival_core.ui.parts.report import Answer, Lead, measure_of

RULES_ANNOUNCED = 4


class Headline(NamedTuple):
    lead: Lead
    sentence: str
    note: str
    samples: str
    """Says which parts aren't the user's own, if any."""
    rules: str
    varied: Collection[str]
    is_about_the_rules: bool

    @property
    def title(self) -> str:
        """For a chat. Some show only this, or only its start, so the verdict and the figure come first."""
        figure, line, verdict = self.lead
        return f"{verdict.label}: {figure} {line}" if verdict else f"{figure} {line}".strip()

    @property
    def for_a_chat(self) -> str:
        return " ".join(filter(None, [self.sentence, self.samples, f"{self.rules}."]))

    def figure(self, mark: str = "id") -> Html:
        how = tag("button", "How this works", data_opens="how")
        return tag("div", self.lead.html(mark), how, class_="answer")

    def small_print(self, mark: str = "id") -> Html:
        note, samples = tag("span", self.note, **{mark: "note"}), tag("em", self.samples, **{mark: "samples"})
        return tag("p", note, " ", samples, class_="small-print")


def house_rules_notice(rules: Rulebook) -> Html | None:
    changes = house_rules.summary(rules, RULES_ANNOUNCED)
    return markup.notice("info", tag("strong", "House rules. "), changes, ".") if changes else None


def of(answer: Answer, scenario: Scenario, page: PageDefinition) -> Headline:
    rules, answer = scenario.campaign.case.rules, _led_by_featured(answer, scenario, page)
    parts = [] if answer.is_about_the_rules else excerpt.samples(scenario, page.subjects)
    samples = f"The {wording.listed(parts)} {'are samples' if parts[1:] else 'is a sample'}." if parts else ""
    named = house_rules.named(
        GAMES[scenario.game].title, type(rules)() if answer.under_standard_rules else rules
    )
    lead, sentence, note = answer.lead, answer.sentence, answer.note.strip()
    return Headline(lead, sentence, note, samples, named, answer.varied, answer.is_about_the_rules)


def _led_by_featured(answer: Answer, scenario: Scenario, page: PageDefinition) -> Answer:
    """A page that was opened from a cell of Balance leads with that cell's figure."""
    key = scenario.campaign.settings.featured
    if not (answer.lead.figure and key and page.features):
        return answer
    if not (featured := featured_in(page.case(scenario.campaign), page.features, key)):
        return answer
    case, metric = featured
    lead, usual = measure_of(metric, metric.measure(case)), answer.lead
    if lead.figure == usual.figure:
        return answer
    return answer._replace(lead=lead, note=f"Also: {usual.figure} {usual.line}. {answer.note}")
