"""The "What helps" tab."""

from survival_core.analysis import improvements
from survival_core.common.case import C, Metric
from survival_core.ui.outputs import markup, wording
from survival_core.ui.parts import boxes, heatmaps
from survival_core.ui.parts.report import View
from survival_core.ui.visit.session import Session


def view(session: Session, case: C) -> View:
    metric, inputs = heatmaps.pick_metric(
        session, case, *(("route_metric", "route") if case.legs else ("metric", "day"))
    )
    return View(
        "help", "What helps", lambda: _draw(session, case, metric), inputs, may_be_slow=bool(case.legs)
    )


def _draw(session: Session, case: C, metric: Metric[C]) -> None:
    with boxes.progress("Trying each change") as progress:
        ranked, now = session.remember(
            (case, metric.key), lambda: (improvements(case, metric.key, progress), metric.measure(case))
        )
    rows = [
        (
            markup.noted(" + ".join(each.labels), each.note),
            markup.bar(each.value) if metric.is_chance else wording.amount(each.value),
            wording.moved(metric, each.gain if metric.more_is_better else -each.gain),
        )
        for each in ranked
    ]
    markup.show(
        markup.heading("What would help most"),
        markup.paragraph(f"{metric.label}: {wording.measured(metric, now)} as things stand."),
        markup.table(["Change", "Becomes", "Gain"], rows)
        if rows
        else markup.aside("Nothing is left to improve."),
    )
