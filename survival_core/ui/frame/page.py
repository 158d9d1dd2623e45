"""A page's shape: the answer, the controls beside its views, and the readings at the end."""

from collections.abc import Collection, Sequence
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
from survival_core.ui.parts import boxes
from survival_core.ui.parts.report import Box, Pane, Report, View
from survival_core.ui.visit import session
from survival_core.ui.visit.visit import Visit


def show(*panes: Pane, tables: Sequence[Box] = (), wide: bool = False) -> None:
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
        report = headline.report_on(visit)
        with views:
            view = _pick_view(visit, report.views)
        answer = headline.of(report.answer(), visit.scenario, visit.page)
        markup.show(*answer.words(), markup.hidden("answer-text", answer.for_a_chat))
        with figures:
            if answer.figures:
                markup.show(answer.tiles())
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
    if notice := headline.house_rules_notice(ruleset):
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", wrap=False):
            markup.show(notice)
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


def _for_print(visit: Visit, report: Report, answer: Headline) -> None:
    """A chart's picture carries the rules too, and whatever is `assumed`."""
    if report.printed:
        markup.show(
            tag("div", report.printed(), class_="instead"), markup.hidden("rules-in-use", f"{answer.rules}.")
        )
    else:
        assumed = tag("p", facts.in_words(visit.scenario, visit.page, answer.varied), class_="aside assumed")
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
