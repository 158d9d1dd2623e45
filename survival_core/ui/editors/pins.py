"""Pins: making them, one table that compares them, and renaming, restoring or removing each."""

from collections.abc import Callable, Mapping

from survival_core.scenario import Scenario, lenses
from survival_core.scenario.campaign import MAX_PINS
from survival_core.scenario.edits import pins as edits
from survival_core.scenario.edits import restore
from survival_core.scenario.edits.restore import Restores
from survival_core.ui.editors import facts
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.controls import button
from survival_core.ui.inputs.fields import field
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count, listed
from survival_core.ui.parts import house_rules, pins
from survival_core.ui.parts.blocks import Block, Blocks, Fold, Group, Text, row

DIFFERENCES_SHOWN = 12
_HELP = "A pin keeps things as they are now, to compare with what you try next."


Figures = Callable[[Scenario], Mapping[str, str]]


def blocks(scenario: Scenario, figures: Figures, facts_of: facts.FactsOf, restores: Restores) -> Blocks:
    campaign = scenario.campaign
    room, standard = MAX_PINS - len(campaign.pins), edits.as_standard(campaign)
    buttons = [button("Pin", edits.pin, once=True)]
    if standard.case.rules != campaign.case.rules and room > 1 and not edits.holding(standard):
        buttons.append(button("Pin beside the standard rules", edits.pin_with_standard, once=True))
    if not campaign.pins:
        yield row(*buttons, Text(markup.aside(_HELP)))
        return
    yield row(*buttons)
    yield Text(*_table(scenario, figures, facts_of))
    yield Fold("Rename, restore or remove a pin", _manage(scenario, restores))


def _table(scenario: Scenario, figures: Figures, facts_of: facts.FactsOf) -> list[Html]:
    variants = pins.variants(scenario)
    columns = [figures(each) for each in variants.values()]
    rows: list[list[object]] = [
        [label, *(tag("strong", column.get(label, "–")) for column in columns)]
        for label in dict.fromkeys(label for column in columns for label in column)
    ]
    differences = facts.differences(variants.values(), facts_of)
    more = len(differences[DIFFERENCES_SHOWN:])
    note = f"{count(more, 'more difference')} not shown." if more else ""
    if len(variants) == 1:
        note = "Now change the rules, the party or the route. The pin will be shown beside the result."
    said = [
        f"“{name}” – "
        + "; ".join(f"{line[0]}: {line[index]}" for line in differences if line[index] != line[1])
        + "."
        for index, name in enumerate(variants, 1)
        if any(line[index] != line[1] for line in differences)
    ]
    return [
        markup.table(["Pins", *variants], [*rows, *differences[:DIFFERENCES_SHOWN]]),
        markup.aside(note),
        tag("p", _rules_of(variants), id="rules-of-pins", class_="aside"),
        tag(
            "span",
            " ".join(["Pins differ as follows.", *said]) if said else "",
            class_="assumed-of-lines",
            hidden="",
        ),
    ]


def _rules_of(variants: Mapping[str, Scenario]) -> str:
    """For whatever leaves the page with the pins on it."""
    by_rules: dict[str, list[str]] = {}
    for name, each in variants.items():
        by_rules.setdefault(house_rules.named(GAMES[each.game].title, each.campaign.case.rules), []).append(
            f"“{name}”"
        )
    return " ".join(f"{listed(names)}: {rules}." for rules, names in by_rules.items())


def _manage(scenario: Scenario, restores: Restores) -> Blocks:
    for index, pin in enumerate(scenario.campaign.pins):
        name = field(scenario, lenses.pin(index), "name")
        changes = restore.in_words(scenario.campaign, restores, pin)
        controls: list[Block] = [
            name._replace(key=f"pin-name-{index}", label="Pin's name", help=None),
            button(
                "Restore", restore.restore(restores, index), key=f"restore pin {index}", disabled=not changes
            ),
            button("Remove", edits.remove(index), key=f"remove pin {index}", once=True),
        ]
        yield Group(controls, "field line")
        yield Text(markup.aside(changes or "There is nothing to restore on this page."))
    yield Text(markup.aside("Restoring doesn't change wounds, study, the days played or a trek's food."))
