"""A page's shape: the answer, a picture, the views, and the controls beside them."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from survival_core.common import progress
from survival_core.ui.frame import dock, draw, faults, session
from survival_core.ui.page.definition import PageDefinition
from survival_core.ui.page.result import Result, above_the_answer
from survival_core.ui.parts.blocks import Blocks, worked_out
from survival_core.ui.visit.crowd import SLOW
from survival_core.ui.visit.time_limit import TimeLimit, TooSlowError

_WAS_SLOW = "the last result was slow"


class PageFrame:
    """A quick result is drawn first. Before a slow one come the controls, so that an edit can stop it."""

    def __init__(self, page: PageDefinition, after_controls: Callable[[], object]) -> None:
        self._page, self._visit, self._after_controls = page, session.current(), after_controls
        self._has_controls = False
        with st.container(key="body", gap=None):
            self._top, self._answer = st.container(key="top", gap="xsmall"), st.container(key="answer")
            self._note, self._picture = st.container(key="note"), st.container(key="picture", gap="xsmall")
            self._views, self._foot = st.container(key="views", gap="xsmall"), st.container(key="foot")
            self._editors = st.container(key="editors")
        self._tables = self._foot.container(key="tables", gap="xsmall")
        self._printed = st.container(key="printed")

    def draw(self) -> None:
        self._visit.unfolded = draw.unfolded()
        draw.blocks(above_the_answer(self._visit), self._top)
        with self._answer, faults.contained():
            self._draw_result(Result(self._page, self._visit))
        self._draw_controls()

    def _draw_result(self, result: Result) -> None:
        draw.blocks(result.report.picture(), self._picture)
        draw.blocks(result.view_inputs(), self._views)
        parts = [
            (result.answer, self._answer),
            (result.small_print, self._note),
            (result.view.blocks, self._views.container(key=f"view {result.view.key}")),
            (result.pins, self._views.container(key="pins", gap="xsmall")),
            (result.foot, self._foot),
            (result.caption, self._printed),
        ]
        if st.session_state.get(_WAS_SLOW):  # Trying to be quick would most likely waste the time.
            self._draw_controls()
        st.session_state[_WAS_SLOW], limit = True, TimeLimit(SLOW)
        for part, container in parts:
            draw.blocks(self._quickly_or_after_controls(part, limit), container)
        st.session_state[_WAS_SLOW] = limit.has_passed

    def _quickly_or_after_controls(self, part: Callable[[], Blocks], limit: TimeLimit) -> Blocks:
        if not self._has_controls:
            with suppress(TooSlowError), progress.watched_by(limit):
                return worked_out(part())
        self._draw_controls()
        return part()

    def _draw_controls(self) -> None:
        if self._has_controls:
            return
        self._has_controls = True
        with self._editors, faults.contained():
            panes = self._page.panes(self._visit)
            for number, pane in enumerate(panes, 1):
                draw.blocks(pane.boxes, st.container(key=f"pane-{number}"))
            dock.pane_switch([pane.label for pane in panes])
            draw.blocks(self._page.tables(self._visit), self._tables)
        self._after_controls()
