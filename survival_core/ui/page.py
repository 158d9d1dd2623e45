"""A page's shape: the answer, the forms beside its views, and the readings at the end.

Most of an edit's wait would go on sending the forms again, unchanged. So an edit in a form redraws only
the live parts, which fall back on a whole run whenever something else on the page is out of date.
"""

from collections.abc import Callable, Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.elements.lib.mutable_expander_container import ExpanderContainer

from survival_core.ui import answer, layout, shell, widgets
from survival_core.ui.report import Form, Panel, Report, View
from survival_core.ui.session import LIVE, Session, current
from survival_core.ui.widgets import Input


def show(
    work_out: Callable[[Session], Report],
    beside: Sequence[Form | Panel] = (),
    below: Sequence[Form | Panel] = (),
) -> None:
    session = current()
    top, figures = st.container(), st.container(key="figures")
    with top:
        first_report = work_out(session)

    # On a phone the columns stack.
    left, right = st.columns([1, 2], gap="medium") if beside else (st.container(), st.container())
    bottom = st.container()
    view_slot = _tabs(session, right, first_report.views)
    folds = [(part, _fold(session, left, part)) for part in beside]
    folds += [(part, _fold(session, bottom, part)) for part in below]
    opened = [(part, fold) for part, fold in folds if fold.open]
    forms = [part for part, _ in opened if isinstance(part, Form)]
    panels = [(part, fold) for part, fold in opened if isinstance(part, Panel)]
    answer.readings(session.campaign.case.rules, first_report.readings)

    def inputs(report: Report) -> list[Input]:
        return [
            *_open_view(session, report.views).inputs,
            *(i for form in forms for i in form.inputs(session)),
        ]

    def static_parts(report: Report) -> object:
        tabs = [view.key for view in report.views], _open_view(session, report.views).key
        still = [panel.depends_on(session) for panel, _ in panels if panel.depends_on]
        return shell.state(session), tabs, still, inputs(report), set(report.readings or ())

    drawn = static_parts(first_report)

    @st.fragment(key=LIVE)
    def live() -> None:
        report = first_report
        if session.whole_page_drawn:
            report = work_out(session)
            if static_parts(report) != drawn or not widgets.up_to_date(session, inputs(report)):
                st.rerun()
        answer.sentence(session, report.sentence)
        with figures:
            answer.figures(report.figures)
        with view_slot:
            _open_view(session, report.views).draw()
        for panel, fold in panels:
            if not panel.depends_on:
                with fold:
                    panel.draw(session)

    with top:
        live()
    session.whole_page_drawn = True


def _open_view(session: Session, views: Sequence[View]) -> View:
    key = layout.open_tab(session, [view.key for view in views])
    return next(view for view in views if view.key == key)


def _tabs(session: Session, column: DeltaGenerator, views: Sequence[View]) -> DeltaGenerator:
    """The open tab, with its inputs drawn."""
    keys, path = {view.label: view.key for view in views}, session.at("views", "tabs", session.page)
    shown = _open_view(session, views)
    edits = widgets.bind(
        widgets.key_of(path), shown.label, lambda label: session.edit({path: keys.get(label, "")})
    )
    tab = column.tabs(list(keys), default=shown.label, **edits)[list(keys).index(shown.label)]
    if shown.inputs:
        with tab, layout.grid(max(3, len(shown.inputs))):
            widgets.form(session, shown.inputs)
    return tab


def _fold(session: Session, column: DeltaGenerator, part: Form | Panel) -> ExpanderContainer:
    with column:
        fold = layout.fold(session, part.label, part.opened)
    if isinstance(part, Form) and fold.open:
        with fold:
            with layout.grid(6):
                widgets.form(session, part.inputs(session))
            if part.buttons:
                part.buttons(session)
    elif isinstance(part, Panel) and part.depends_on and fold.open:
        with fold:
            part.draw(session)
    return fold
