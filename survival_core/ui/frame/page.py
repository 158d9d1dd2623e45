"""A page's shape: the answer, the controls beside its views, and the readings at the end."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import streamlit as st

from survival_core.common.rulebook import Rulebook
from survival_core.scenario.edits import open_view, rules
from survival_core.ui.frame import faults, headline
from survival_core.ui.frame.headline import Headline
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import markup, progress
from survival_core.ui.outputs.markup import tag
from survival_core.ui.parts import boxes, house_rules
from survival_core.ui.parts.report import Box, Report, View
from survival_core.ui.visit import session, turns
from survival_core.ui.visit.visit import Visit

RULES_ANNOUNCED = 4


def show(report_on: Callable[[Visit], Report], beside: Sequence[Box] = (), below: Sequence[Box] = ()) -> None:
    """The answer comes first. If it proves slow the controls go ahead, so that an edit can stop it."""
    visit = session.current()
    ruleset = visit.scenario.campaign.case.rules
    with st.container(key="top"):
        banner, sentence = st.container(key="banner"), st.container(key="sentence")
    figures = st.container(key="figures")
    # On a phone the columns stack.
    left, right = st.columns([1, 2], gap="medium") if beside else (st.container(), st.container())
    bottom, readings, end = st.container(), st.container(), st.container()

    def controls() -> None:
        with banner:
            _banner(ruleset)
        for column, stack in ((left, beside), (bottom, below)):
            for box in stack:
                with column, faults.contained():
                    _box(visit, box)
        with end:
            turns.invite()

    with progress.before(controls), sentence, faults.contained():
        report = report_on(visit)
        with right:
            view = _pick_view(visit, report.views)
        answer = headline.of(report.answer(), visit.scenario, visit.page)
        _sentence(answer)
        with figures:
            _figures(answer)
        with right.container(key=f"view {view.key}"):
            view.draw()
        with readings:
            _readings(ruleset, report.readings)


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
    widgets.segments(
        Input("view", "View", key, partial(open_view, visit.page), options=labels), width="stretch"
    )
    if view.inputs:
        widgets.form(view.inputs, len(view.inputs))
    return view


def _sentence(answer: Headline) -> None:
    copy = tag("button", "Copy", data_copy="answer-text", aria_label="Copy the answer")
    words = tag("span", answer.sentence, id="answer"), " ", tag("small", answer.samples, id="samples")
    markup.show(tag("p", *words, copy, class_="answer"), markup.hidden("answer-text", answer.for_a_chat))


def _figures(answer: Headline) -> None:
    tiles = [tag("div", tag("dt", label), tag("dd", value)) for label, value in answer.figures.items()]
    if tiles:
        markup.show(tag("dl", *tiles, class_="figures"))


def _readings(ruleset: Rulebook, keys: Collection[str] | None) -> None:
    if keys is None:
        return
    ours = [ruleset.ruling(key) for key in ruleset.rulings if key in keys]
    intro = (
        "Where the rules are silent, this result assumes:" if ours else "This result rests on none of them."
    )
    words = tag("div", markup.paragraph(intro), markup.bullets(ours), class_="readings")
    markup.show(markup.heading("Our readings"), words)
