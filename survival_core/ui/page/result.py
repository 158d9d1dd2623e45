"""All that a page shows beside its panes, as blocks."""

from functools import partial

from survival_core.common.lazy import lazy
from survival_core.scenario.edits import open_view, rules
from survival_core.ui.editors import facts, pins
from survival_core.ui.inputs.controls import button
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import tag
from survival_core.ui.page import headline, masthead
from survival_core.ui.page.definition import PageDefinition
from survival_core.ui.parts.blocks import Blocks, Group, Text, form
from survival_core.ui.visit.visit import Visit


def above_the_answer(visit: Visit) -> Blocks:
    if visit.address is None:
        yield Text(masthead.welcome(visit) or "", tag("div", id="carry-on"))
    if notice := headline.house_rules_notice(visit.scenario.campaign.case.rules):
        reset = button("Reset", rules.reset, help="Back to the standard rules")
        yield Group([Text(notice), reset], "line", "banner")


class Result:
    """Making one is quick. Each method gives one part of the page, and all but `view_inputs` may be slow."""

    def __init__(self, page: PageDefinition, visit: Visit) -> None:
        self._page, self._visit, self._scenario = page, visit, visit.scenario
        self.report = page.report(visit)
        views = {view.key: view for view in self.report.views}
        self.view = views[visit.scenario.campaign.settings.open_view(page.key, views)]

    @lazy
    def headline(self) -> headline.Headline:
        return headline.of(self.report.answer(), self._scenario, self._page)

    def view_inputs(self) -> Blocks:
        """The choice of views, and the inputs of the one that is open."""
        labels = {view.key: view.label for view in self.report.views}
        if len(labels) > 1:
            yield Input(
                "view",
                "View",
                self.view.key,
                partial(open_view, self._page.key),
                options=labels,
                style="tabs",
            )
        if self.view.inputs:
            yield form(self.view.inputs, len(self.view.inputs))

    def answer(self) -> Blocks:
        yield Text(self.headline.figure())

    def small_print(self) -> Blocks:
        yield Text(
            self.headline.small_print(),
            markup.hidden("sentence", self.headline.sentence),
            markup.hidden("answer-text", self.headline.for_a_chat),
        )

    def pins(self) -> Blocks:
        if self.view.compared:
            yield from pins.blocks(self._scenario, self.view.compared, self._page.facts, self._page.restores)

    def foot(self) -> Blocks:
        in_use, parts = self._scenario.campaign.case.rules, []
        if ours := [in_use.ruling(key) for key in in_use.rulings if key in self.report.readings]:
            opening = markup.paragraph(
                "The rules don't settle everything. This result assumes the following."
            )
            words = tag("div", opening, markup.bullets(ours), class_="readings")
            parts.append(markup.folded(f"Assumptions ({len(ours)})", words))
        yield Text(tag("div", *parts, tag("button", "Export…", data_export="choose"), class_="foot"))

    def caption(self) -> Blocks:
        """The rules and inputs in use. A printout, a chart's picture and a copied table all end with it."""
        in_use = f"{self.headline.rules}."
        if self.report.printed:
            yield Text(
                tag("div", self.report.printed(), class_="instead"), markup.hidden("rules-in-use", in_use)
            )
        else:
            used = () if self.headline.is_about_the_rules else self._page.facts(self._scenario)
            assumed = facts.in_words(used, self.headline.varied)
            yield Text(tag("p", in_use, id="rules-in-use"), tag("p", assumed, class_="aside assumed"))
