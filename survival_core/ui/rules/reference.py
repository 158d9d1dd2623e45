"""The rules as a GM's reference, drawn from the data that the engine uses."""

from collections.abc import Mapping
from itertools import groupby

from survival_core.common.axes import signed
from survival_core.common.rulebook import Rulebook, Source
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag

SOURCES: dict[Source, str] = {
    "survival": "survival rules",
    "core": "core rules",
    "reading": "our assumption",
    "house": "for house rules",
}
LEGEND = (
    "Each rule says where it comes from. The survival rules build on the game's core rules. Where neither "
    "settles a question, we have made an assumption."
)


def _source(source: Source) -> Html:
    return tag("span", SOURCES[source], class_="source")


def rows(rules: Rulebook, name: str) -> dict[str, tuple[Html, object]]:
    """Each row of a table as a label and a value, with house rules marked."""
    table, found = rules.tables[name], dict[str, tuple[Html, object]]()
    for key, row in table.rows.items():
        value, words = getattr(rules, name)[key], signed if table.limits(key)[0] < 0 else str
        label = markup.join([row.label, tag("small", f" · {row.note}" if row.note else "")])
        was = f"{words(value)} (was {words(row.value)})"
        found[key] = label, words(value) if value == row.value else tag("mark", was)
    return found | _added(rules.added_terrains, table.range[0] < 0) if name == "terrain" else found


def _added(values: Mapping[str, int], has_sign: bool) -> dict[str, tuple[Html, object]]:
    return {
        name: (markup.join([name]), tag("mark", f"{signed(value) if has_sign else value} (added)"))
        for name, value in values.items()
    }


def blocks(rules: Rulebook) -> dict[str, list[Html]]:
    header = ["Entry", "Value"]
    found = {
        name: [
            tag("h2", table.title, _source(table.source)),
            markup.aside(table.note),
            markup.table(header, rows(rules, name).values()),
        ]
        for name, table in rules.tables.items()
    }
    if named := _added(rules.modifiers, has_sign=True):
        found["modifiers"] = [markup.heading("Named modifiers"), markup.table(header, named.values())]
    return found


def tables(rules: Rulebook) -> Html:
    return markup.side_by_side(*blocks(rules).values())


def rulings(rules: Rulebook) -> list[Html]:
    parts = [markup.aside(LEGEND)]
    for topic, keys in groupby(rules.rulings, lambda key: rules.rulings[key].topic):
        items = [markup.join([rules.ruling(key), _source(rules.rulings[key].source)]) for key in keys]
        parts += [markup.heading(topic), markup.bullets(items)]
    return parts
