"""A page's shape: the answer, the forms beside its views, and the readings at the end.

Most of an edit's wait would go on sending the forms again, unchanged. So an edit in a form redraws only
the live parts, which fall back on a whole run whenever something else on the page is out of date.
"""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from survival_core.ui.frame import shell
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.widgets import Input
from survival_core.ui.parts import answer, boxes
from survival_core.ui.parts.report import Form, Panel, Report, View
from survival_core.ui.visit.session import LIVE, Session, current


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
    view = _open_view(session, first_report.views)
    view_slot = _tabs(session, right, first_report.views, view)
    boxes = [(part, _box(session, left, part, view)) for part in beside]
    boxes += [(part, _box(session, bottom, part, view)) for part in below]
    forms = [part for part, box in boxes if box and isinstance(part, Form)]
    panels = [(part, box) for part, box in boxes if box and isinstance(part, Panel)]
    answer.readings(session.campaign.case.rules, first_report.readings)

    def inputs(report: Report) -> list[Input]:
        return [
            *_open_view(session, report.views).inputs,
            *(i for form in forms for i in form.inputs(session)),
        ]

    def static_parts(report: Report) -> object:
        tabs = [view.key for view in report.views], _open_view(session, report.views).key
        still = [panel.depends_on(session) for panel, _ in panels if panel.depends_on]
        return tabs, still, inputs(report), set(report.readings or ())

    drawn_shell, drawn = shell.state(session), static_parts(first_report)
    ready = [first_report]

    def report_if_page_is_current() -> Report:
        # The shell comes first: after a change of game, `work_out` would be the other game's.
        if shell.state(session) != drawn_shell:
            st.rerun()
        report = work_out(session)
        if static_parts(report) != drawn or not widgets.up_to_date(session, inputs(report)):
            st.rerun()
        return report

    @st.fragment(key=LIVE)
    def live() -> None:
        report = ready.pop() if ready else report_if_page_is_current()
        answer.sentence(session, report.sentence)
        with figures:
            answer.figures(report.figures)
        parts = [(box, partial(panel.draw, session)) for panel, box in panels if not panel.depends_on]
        # The view comes first, unless the panels would be left out of date while it is worked out.
        parts.insert(
            len(parts) if view.may_be_slow else 0,
            (view_slot, partial(_open_view(session, report.views).draw)),
        )
        for place, draw in parts:
            with place:
                draw()

    with top:
        live()
    # AppTest, which has no address, forgets the rest of the page when only a part is redrawn.
    session.can_redraw_part = bool(st.context.url)


def _open_view(session: Session, views: Sequence[View]) -> View:
    key = boxes.open_tab(session, [view.key for view in views])
    return next(view for view in views if view.key == key)


def _tabs(session: Session, column: DeltaGenerator, views: Sequence[View], shown: View) -> DeltaGenerator:
    """The place for the open view, below its inputs. `st.tabs` would add a tenth to every edit's wait."""
    keys, path = {view.label: view.key for view in views}, session.at("views", "tabs", session.page)
    edits = widgets.bind(
        widgets.key_of(path), shown.label, lambda label: session.edit({path: keys.get(label, "")})
    )
    with column.container(key="views"):
        st.segmented_control(
            "View",
            keys,
            default=shown.label,
            required=True,
            label_visibility="collapsed",
            width="stretch",
            **edits,
        )
        if shown.inputs:
            _form(session, shown.inputs, len(shown.inputs), shown)
        return st.container(key=f"view {shown.key}")


def _box(session: Session, column: DeltaGenerator, part: Form | Panel, view: View) -> DeltaGenerator | None:
    """The part's box, with all drawn that isn't live. None if it is folded away."""
    with column:
        box = boxes.box(part.label) if part.opened else boxes.unfolded(session, part.label)
    if box is None:
        return None
    with box:
        if isinstance(part, Form):
            _form(session, part.inputs(session), 6, view)
            if part.buttons:
                part.buttons(session)
        elif part.depends_on:
            part.draw(session)
    return box


def _form(session: Session, items: Sequence[Input], most_columns: int, view: View) -> None:
    def draw() -> None:
        with boxes.grid(most_columns):
            widgets.form(session, items)

    # An edit made in a fragment is quicker, but can't interrupt work that is under way.
    (draw if view.may_be_slow else st.fragment(draw))()
