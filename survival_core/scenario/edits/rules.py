"""House rules."""

from collections.abc import Mapping

from survival_core.common.model import InputError, tidy_name
from survival_core.common.rulebook import Rulebook, unknown
from survival_core.scenario import GAMES, Scenario, places
from survival_core.scenario.edits import Edited, edit

ADDITIONS = {"terrain": "added_terrains", "modifier": "modifiers"}
"""What house rules can add, and the table that holds each kind."""


@edit
def pick_table(scenario: Scenario, table: str) -> Edited:
    return Edited(places.SETTINGS.write(scenario, scenario.campaign.settings.but(table=table)))


@edit
def set_value(scenario: Scenario, table: str, key: str, value: int) -> Edited:
    """In a standard table, or among the added terrains or modifiers."""
    rules, values = places.RULES.read(scenario), places.table(table).read(scenario)
    if key not in values:
        raise unknown("row", key, values)
    name = f"{rules.tables[table].title}, {rules.label(table, key)}" if table in rules.tables else key
    return Edited(places.table(table).write(scenario, {**values, key: value}), f"{name}: {value}")


@edit
def add(scenario: Scenario, kind: str, name: str, value: int) -> Edited:
    table, name = places.table(ADDITIONS[kind]), tidy_name(name)
    # The model would see a name that it already has only once, with the new value.
    if name in table.read(scenario):
        raise InputError(f"There is already a {kind} called “{name}”.")
    return Edited(table.write(scenario, {**table.read(scenario), name: value}), f"Add {name}")


@edit
def remove(scenario: Scenario, kind: str, name: str) -> Edited:
    table = places.table(ADDITIONS[kind])
    kept = dict(table.read(scenario))
    if kept.pop(name, None) is None:
        raise unknown(kind, name, kept)
    return Edited(table.write(scenario, kept), f"Remove {name}")


@edit
def use_variant(scenario: Scenario, title: str) -> Edited:
    rules = places.RULES.read(scenario)
    tables = {name: {**getattr(rules, name), **rows} for name, rows in rules.ready_made[title].items()}
    return Edited(places.RULES.write(scenario, rules.but(**tables)), f"Use {title}")


def reset(scenario: Scenario) -> Edited:
    return Edited(places.RULES.write(scenario, type(places.RULES.read(scenario))()), "Reset the rules")


@edit
def load(scenario: Scenario, rules_by_game: Mapping[str, Rulebook]) -> Edited:
    """The rules from a file. If it has none for the chosen game, one that it does have is chosen."""
    games = [game for game in GAMES if game in rules_by_game]
    if not games:
        sections = " or ".join(f"[{game}]" for game in GAMES)
        raise InputError(f"That file holds no house rules: it has no {sections} section.")
    for game in sorted(games, key=lambda game: game == scenario.game):
        scenario = places.RULES.write(scenario.but(game=game), rules_by_game[game])
    return Edited(scenario, "Load house rules")
