"""Pins: making them, one table that compares them, and renaming, restoring or removing each."""

from collections.abc import Callable, Mapping

import streamlit as st

from survival_core.scenario import Scenario, places
from survival_core.scenario.campaign import MAX_PINS
from survival_core.scenario.edits import pins as edits
from survival_core.scenario.edits import restore
from survival_core.ui.editors import facts
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import field
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.wording import count, listed
from survival_core.ui.parts import boxes, house_rules, pins
from survival_core.ui.visit.visit import Visit

DIFFERENCES_SHOWN = 12
_HELP = f"Keep these rules, this party and this route, to compare with. There can be {MAX_PINS}."


def show(visit: Visit, figures: Callable[[Scenario], Mapping[str, str]]) -> None:
    campaign = visit.scenario.campaign
    room, standard = MAX_PINS - len(campaign.pins), edits.as_standard(campaign)
    with widgets.row():
        widgets.button("Pin", edits.pin, once=True, help=_HELP)
        if standard.case.rules != campaign.case.rules and room > 1 and not edits.holding(standard):
            widgets.button("Pin beside the standard rules", edits.pin_with_standard, once=True)
        if not campaign.pins:
            markup.show(markup.aside("Keep this to compare with."))
    if campaign.pins:
        markup.show(*_table(visit, figures))
        boxes.folded("Rename, restore or remove a pin", lambda: _manage(visit))


def _table(visit: Visit, figures: Callable[[Scenario], Mapping[str, str]]) -> list[Html]:
    variants = pins.variants(visit.scenario)
    columns = [figures(each) for each in variants.values()]
    rows: list[list[object]] = [
        [label, *(tag("strong", column.get(label, "–")) for column in columns)]
        for label in dict.fromkeys(label for column in columns for label in column)
    ]
    differences = facts.differences(variants, visit.page)
    more = len(differences[DIFFERENCES_SHOWN:])
    note = f"{count(more, 'more difference')} not shown." if more else ""
    if len(variants) == 1:
        note = "Change the rules, the party or the route, and this is drawn beside it."
    said = [
        f"“{name}” – "
        + "; ".join(f"{row[0]}: {row[place]}" for row in differences if row[place] != row[1])
        + "."
        for place, name in enumerate(variants, 1)
        if any(row[place] != row[1] for row in differences)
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


def _manage(visit: Visit) -> None:
    scenario = visit.scenario
    for place, pin in enumerate(scenario.campaign.pins):
        name = field(scenario, places.pin(place), "name")
        changes = restore.in_words(scenario.campaign, visit.page, pin)
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="bottom", wrap=False):
            widgets.show(name._replace(key=f"pin-name-{place}", label="Pin's name", help=None))
            widgets.button(
                "Restore",
                restore.restore(visit.page, place),
                key=f"restore pin {place}",
                disabled=not changes,
            )
            widgets.button("Remove", edits.remove(place), key=f"remove pin {place}", once=True)
        markup.show(markup.aside(changes or "There is nothing to restore on this page."))
    markup.show(
        markup.aside("Restoring leaves wounds, study, days played and a trek's food as they are now.")
    )
