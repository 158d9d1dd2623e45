"""A page's shape: the answer, the controls beside its views, and the readings at the end."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import streamlit as st

from survival_core.common.rulebook import Rulebook
from survival_core.scenario.edits import open_view, rules
from survival_core.ui.editors import facts, pins
from survival_core.ui.frame import dock, faults, headline
from survival_core.ui.frame.headline import Headline
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup, progress
from survival_core.ui.outputs.markup import tag
from survival_core.ui.parts import boxes, house_rules
from survival_core.ui.parts.report import Box, Pane, Report, View
from survival_core.ui.visit import session
from survival_core.ui.visit.visit import Visit

RULES_ANNOUNCED = 4


def show(
    report_on: Callable[[Visit], Report], *panes: Pane, tables: Sequence[Box] = (), wide: bool = False
) -> None:
    """On a desk the panes are beside the views, or below them if `wide`. A phone shows one at a time.

    The answer comes first. If it proves slow the controls go ahead, so that an edit can stop it.
    """
    visit = session.current()
    ruleset = visit.scenario.campaign.case.rules
    with st.container(key="top", gap="xsmall"):
        banner, sentence = st.container(key="banner"), st.container(key="sentence")
    figures = st.container(key="figures")
    with st.container(key="body-wide" if wide else "body"):
        views, editors = st.container(key="views", gap="xsmall"), st.container(key="editors")
    foot = st.container(key="foot")
    below, readings = foot.container(key="tables"), foot.container()
    printed = st.container(key="printed")

    def controls() -> None:
        with banner:
            _banner(ruleset)
        stacks = [(editors.container(key=f"pane-{place}"), pane.boxes) for place, pane in enumerate(panes, 1)]
        for container, stack in (*stacks, (below, tables)):
            for box in stack:
                with container, faults.contained():
                    _box(visit, box)
        with editors:
            dock.pane_switch([pane.label for pane in panes])

    with progress.before(controls), sentence, faults.contained():
        report = report_on(visit)
        with views:
            view = _pick_view(visit, report.views)
        answer = headline.of(report.answer(), visit.scenario, visit.page)
        _sentence(answer)
        with figures:
            _figures(answer)
        with views.container(key=f"view {view.key}"):
            view.draw()
        with views.container(key="pins", gap="xsmall"):
            if view.compared:
                pins.show(visit, view.compared)
        with readings:
            _readings(ruleset, report.readings)
        with printed:
            _for_print(visit, report, answer)


def _banner(ruleset: Rulebook) -> None:
    if changes := house_rules.summary(ruleset, RULES_ANNOUNCED):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
            markup.show(markup.notice("info", tag("strong", "House rules. "), changes, "."))
            widgets.button("Reset", rules.reset, help="Back to the standard rules")


def _box(visit: Visit, box: Box) -> None:
    def draw() -> None:
        if box.inputs:
            widgets.form(box.inputs(visit.scenario))
        if box.draw:
            box.draw(visit)

    (boxes.opened if box.opened else boxes.folded)(box.label, draw)


def _pick_view(visit: Visit, views: Sequence[View]) -> View:
    """Draws the choice of views, and the inputs of the one that is open."""
    labels = {view.key: view.label for view in views}
    key = visit.scenario.campaign.settings.open_view(visit.page, labels)
    view = next(view for view in views if view.key == key)
    if len(views) > 1:
        widgets.segments(
            Input("view", "View", key, partial(open_view, visit.page), options=labels), width="stretch"
        )
    if view.inputs:
        widgets.form(view.inputs, len(view.inputs))
    return view


def _sentence(answer: Headline) -> None:
    words = tag("span", answer.sentence, id="answer"), " ", tag("small", answer.samples, id="samples")
    to_roll = [tag("p", answer.to_roll, id="to-roll")] if answer.to_roll else []
    markup.show(tag("p", *words, class_="answer"), *to_roll, markup.hidden("answer-text", answer.for_a_chat))


def _figures(answer: Headline) -> None:
    tiles = [
        tag("div", tag("dt", label), tag("dd", value, class_="words" if len(value) > 7 else ""))
        for label, value in answer.figures.items()
    ]
    if tiles:
        markup.show(tag("dl", *tiles, class_="figures"))


def _for_print(visit: Visit, report: Report, answer: Headline) -> None:
    """A chart's picture carries the rules too, and whatever is `assumed`."""
    if report.printed:
        markup.show(tag("div", report.printed(), class_="instead"))
    else:
        assumed = tag("p", facts.in_words(visit.scenario, visit.page), class_="aside assumed")
        markup.show(tag("p", f"{answer.rules}.", id="rules-in-use"), assumed)


def _readings(ruleset: Rulebook, keys: Collection[str] | None) -> None:
    if keys is None:
        return
    ours = [ruleset.ruling(key) for key in ruleset.rulings if key in keys]
    words = tag(
        "div",
        markup.paragraph("Where the rules are silent, this result assumes:"),
        markup.bullets(ours),
        class_="readings",
    )
    if ours:
        markup.show(markup.folded(f"Our readings ({len(ours)})", words))
