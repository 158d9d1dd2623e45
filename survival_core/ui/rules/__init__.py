"""The Rules page: the rules as a reference, and what changing them does to a designer's targets."""

from functools import partial

from survival_core.common.case import Case
from survival_core.scenario import Scenario
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import wording
from survival_core.ui.parts import findings, house_rules
from survival_core.ui.parts.blocks import Block, Blocks, Text, box, form
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.rules import editor, files, post, reference, screen, tuning, watch
from survival_core.ui.visit.visit import Visit


def report(visit: Visit, case: Case) -> Report:
    compared = partial(watch.under, visit)
    views = [
        View("tables", "Tables", partial(_tables, visit), compared=compared),
        View("tune", "Tune", partial(tuning.blocks, visit), compared=compared),
        View("rulings", "In words", lambda: [Text(*reference.rulings(case.rules))]),
        View("post", "Write it up", partial(post.blocks, visit)),
    ]
    if visit.scenario.campaign.settings.open_view(visit.page, [each.key for each in views]) == "post":
        return Report(partial(post.answer, visit), views)
    return Report(partial(_answer, visit), views, printed=partial(screen.gms_screen, visit.scenario))


def panes(scenario: Scenario) -> dict[str, list[Block]]:
    """The controls that change the rules, by the label of their pane."""
    return {
        "Change": [
            box("Change a table", form(editor.table_inputs(scenario)), *editor.variants(scenario)),
            box("Optional rules", form(editor.switches(scenario))),
        ],
        "Add or save": [
            box("Add a terrain or modifier", *editor.additions(scenario)),
            box("Save and load", *files.blocks(scenario)),
        ],
    }


def _answer(visit: Visit) -> Answer:
    watched = watch.figures(visit)
    rules = "your house rules" if visit.scenario.campaign.case.rules.differences() else "the standard rules"
    lead, note = watch.lead(watched, rules)
    if not watched[0].target:
        note = f"{GAMES[visit.scenario.game].explained.get(watched[0].metric.key, '')} {note}"
    return Answer(lead, f"{_in_use(visit.scenario)} {watch.sentence(watched)}", note)


def _tables(visit: Visit) -> Blocks:
    yield Text(*watch.table(watch.figures(visit)))
    yield findings.pointer(visit.scenario)
    yield Text(reference.tables(visit.scenario.campaign.case.rules))


def _in_use(scenario: Scenario) -> str:
    title, rules = GAMES[scenario.game].title, scenario.campaign.case.rules
    if changes := len(rules.differences()):
        return f"{title} is using {wording.count(changes, 'house rule')}. {house_rules.summary(rules, 12)}."
    return f"{title} is using its standard rules. Changes apply on every page and travel in the link."
