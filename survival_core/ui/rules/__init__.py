"""The Rules page: the rules as a reference, and what changing them does to a designer's targets."""

from functools import partial

from survival_core.scenario import Scenario
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup, wording
from survival_core.ui.parts import house_rules
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.rules import reference, screen, tuning, watch
from survival_core.ui.visit.visit import Visit


def report(visit: Visit) -> Report:
    scenario, rules = visit.scenario, visit.scenario.campaign.case.rules

    def answer() -> Answer:
        watched = watch.figures(visit)
        return Answer(f"{_in_use(scenario)} {watch.sentence(watched)}", watch.tiles(watched))

    def tables() -> None:
        markup.show(*watch.table(watch.figures(visit)))
        markup.show(reference.tables(rules))

    compared = partial(watch.under, visit)
    views = [
        View("tables", "Tables", tables, compared=compared),
        View("tune", "Tune", lambda: tuning.draw(visit), compared=compared),
        View("rulings", "Rules and readings", lambda: markup.show(*reference.rulings(rules))),
    ]
    return Report(answer, views, printed=lambda: screen.gms_screen(scenario))


def _in_use(scenario: Scenario) -> str:
    title, rules = GAMES[scenario.game].title, scenario.campaign.case.rules
    if changes := len(rules.differences()):
        return f"{title} is using {wording.count(changes, 'house rule')}. {house_rules.summary(rules, 12)}."
    return f"{title} is using its standard rules. Changes apply on every page and travel in the link."
