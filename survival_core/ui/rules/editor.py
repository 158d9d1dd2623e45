"""Changing the rules: table values, added terrains and modifiers, and switches."""

from functools import partial

from survival_core.common.rulebook import RuleTable
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import rules as edits
from survival_core.ui.inputs.controls import NewEntry, button
from survival_core.ui.inputs.fields import Input, fields, setting
from survival_core.ui.outputs import markup
from survival_core.ui.parts.blocks import Blocks, Choice, Text

_KINDS = {kind.capitalize(): kind for kind in edits.ADDITIONS}


def table_inputs(scenario: Scenario) -> list[Input]:
    tables = scenario.campaign.case.rules.tables
    picker = setting(scenario, lenses.SETTINGS, "table", {key: each.title for key, each in tables.items()})
    name = str(picker.value)
    table, values = tables[name], lenses.table(name).read(scenario)
    rows = [
        Input(f"rule-{key}", row.label, values[key], partial(edits.set_value, name, key), _help(table, key))
        for key, row in table.rows.items()
    ]
    return [picker._replace(edit=edits.pick_table), *rows]


def _help(table: RuleTable, key: str) -> str:
    row, (low, high) = table.rows[key], table.limits(key)
    return f"{f'{row.note}.' if row.note else table.note} From {low} to {high}; the standard is {row.value}."


def variants(scenario: Scenario) -> Blocks:
    for title, variant in scenario.campaign.case.rules.ready_made.items():
        yield button(f"Try this house rule: {title}", edits.use_variant(title), wrap=True)
        yield Text(markup.aside(variant.origin))


def additions(scenario: Scenario) -> Blocks:
    yield NewEntry(
        list(_KINDS),
        lambda kind, name, value: edits.add(_KINDS[kind], name, value),
        name_help="A terrain of your own, or a modifier that a scene can take.",
        value_help="A higher value is harder, as in the tables.",
    )
    added = {
        f"{name} ({kind})": (kind, name, value)
        for kind, table in edits.ADDITIONS.items()
        for name, value in lenses.table(table).read(scenario).items()
    }
    if added:
        yield Choice("Added so far", "added", list(added), lambda label: _addition(*added[label]))


def _addition(kind: str, name: str, value: int) -> Blocks:
    yield Input("added value", "Value", value, partial(edits.set_value, edits.ADDITIONS[kind], name))
    yield button("Remove", edits.remove(kind, name), key="remove addition", once=True)


def switches(scenario: Scenario) -> list[Input]:
    return fields(scenario, lenses.RULES, *scenario.campaign.case.rules.switches())
