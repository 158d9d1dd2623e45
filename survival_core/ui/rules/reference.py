"""The rules as a GM's reference, drawn from the data that the engine uses."""

from itertools import groupby

from survival_core.common.case import signed
from survival_core.common.rulebook import Rulebook, Source
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts import house_rules
from survival_core.ui.parts.report import Answer, Report, View
from survival_core.ui.visit.visit import Visit

SOURCES: dict[Source, str] = {"survival": "survival rules", "core": "core rules", "reading": "our reading"}
LEGEND = (
    "Survival rules are the ones that this tool is about. Core rules are the game's own, which those "
    "rely on. A reading is our decision where neither settles it."
)


def report(visit: Visit) -> Report:
    title, rules = GAMES[visit.scenario.game].title, visit.scenario.campaign.case.rules
    changes = len(rules.differences())
    sentence = f"{title} is using its standard rules. Changes apply on every page and travel in the link."
    if changes:
        sentence = (
            f"{title} is using {wording.count(changes, 'house rule')}. {house_rules.summary(rules, 12)}."
        )
    views = [
        View("tables", "Tables", lambda: _tables(rules)),
        View("rulings", "Rules and readings", lambda: _rulings(rules)),
    ]
    return Report(lambda: Answer(sentence, {}), views)


def _source(source: Source) -> Html:
    return tag("span", SOURCES[source], class_="source")


def _tables(rules: Rulebook) -> None:
    blocks = []
    for name, table in rules.tables.items():
        rows: list[tuple[object, object]] = []
        for key, row in table.rows.items():
            value, words = getattr(rules, name)[key], signed if table.limits(key)[0] < 0 else str
            label = markup.join([row.label, tag("small", f" · {row.note}" if row.note else "")])
            rows.append(
                (
                    label,
                    words(value)
                    if value == row.value
                    else tag("mark", f"{words(value)} (was {words(row.value)})"),
                )
            )
        if name == "terrain":
            words = signed if table.range[0] < 0 else str
            rows += [
                (added, tag("mark", f"{words(value)} (added)"))
                for added, value in rules.added_terrains.items()
            ]
        title = tag("h2", table.title, _source(table.source))
        blocks.append([title, markup.aside(table.note), markup.table(["Entry", "Value"], rows)])
    if rules.modifiers:
        rows = [(name, tag("mark", f"{signed(value)} (added)")) for name, value in rules.modifiers.items()]
        blocks.append([markup.heading("Named modifiers"), markup.table(["Entry", "Value"], rows)])
    markup.show(markup.side_by_side(*blocks))


def _rulings(rules: Rulebook) -> None:
    parts = [markup.aside(LEGEND)]
    for topic, keys in groupby(rules.rulings, lambda key: rules.rulings[key].topic):
        items = [markup.join([rules.ruling(key), _source(rules.rulings[key].source)]) for key in keys]
        parts += [markup.heading(topic), markup.bullets(items)]
    markup.show(*parts)
