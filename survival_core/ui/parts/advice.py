"""The "What helps" tab."""

from survival_core.analysis import improvements
from survival_core.common.case import C, Metric
from survival_core.ui.outputs import markup, progress, wording
from survival_core.ui.parts import heatmaps
from survival_core.ui.parts.report import View
from survival_core.ui.visit.visit import Visit


def view(visit: Visit, case: C) -> View:
    if case.legs:
        metric, inputs = heatmaps.pick_metric(visit.scenario, case, "route_metric", "route")
    else:
        metric, inputs = heatmaps.pick_metric(visit.scenario, case, "metric", "day")
    return View("help", "What helps", lambda: _draw(visit, case, metric), inputs)


def _draw(visit: Visit, case: C, metric: Metric[C]) -> None:
    with progress.bar("Trying each change") as report:
        ranked, now = visit.remember(
            (case, metric.key), lambda: (improvements(case, metric.key, report), metric.measure(case))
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
        else markup.aside("No change within reach would help."),
    )
