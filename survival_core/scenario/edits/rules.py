"""House rules."""

from collections.abc import Mapping

from survival_core.common.model import InputError, tidy_name
from survival_core.common.rulebook import Rulebook, unknown
from survival_core.scenario import GAMES, Game, Scenario, lenses, replacements
from survival_core.scenario.edits import BlockedError, Edited, edit

ADDITIONS = {"terrain": "added_terrains", "modifier": "modifiers"}
"""What house rules can add, and the table that holds each kind."""


@edit
def pick_table(scenario: Scenario, table: str) -> Edited:
    return Edited(lenses.SETTINGS.write(scenario, scenario.campaign.settings.but(table=table)))


@edit
def set_value(scenario: Scenario, table: str, key: str, value: int) -> Edited:
    """In a standard table, or among the added terrains or modifiers."""
    rules, values = lenses.RULES.read(scenario), lenses.table(table).read(scenario)
    if key not in values:
        raise unknown("row", key, values)
    name = f"{rules.tables[table].title}, {rules.label(table, key)}" if table in rules.tables else key
    return Edited(lenses.table(table).write(scenario, {**values, key: value}), f"{name}: {value}")


@edit
def add(scenario: Scenario, kind: str, name: str, value: int) -> Edited:
    table, name = lenses.table(ADDITIONS[kind]), tidy_name(name)
    # The model would see a name that it already has only once, with the new value.
    if name in table.read(scenario):
        raise InputError(f"There is already a {kind} called “{name}”.")
    return Edited(table.write(scenario, {**table.read(scenario), name: value}), f"Add {name}")


@edit
def remove(scenario: Scenario, kind: str, name: str) -> Edited:
    kept = dict(lenses.table(ADDITIONS[kind]).read(scenario))
    if kept.pop(name, None) is None:
        raise unknown(kind, name, kept)
    rules = lenses.RULES.read(scenario).but(**{ADDITIONS[kind]: kept})
    return _replace({scenario.game: rules}, f"Remove {name}")(scenario)


@edit
def use_variant(scenario: Scenario, title: str) -> Edited:
    return Edited(
        lenses.RULES.write(scenario, lenses.RULES.read(scenario).with_variant(title)), f"Use {title}"
    )


def reset(scenario: Scenario) -> Edited:
    return _replace({scenario.game: type(lenses.RULES.read(scenario))()}, "Reset the rules")(scenario)


@edit
def load(scenario: Scenario, rules_by_game: Mapping[str, Rulebook]) -> Edited:
    """The rules from a file."""
    if not rules_by_game:
        sections = " or ".join(f"[{game}]" for game in GAMES)
        raise InputError(f"That file holds no house rules: it has no {sections} section.")
    return _replace(
        {game: rules_by_game[game] for game in GAMES if game in rules_by_game}, "Load house rules"
    )(scenario)


@edit
def _replace(
    scenario: Scenario, rules_by_game: Mapping[Game, Rulebook], label: str, moving: bool = False
) -> Edited:
    """If none of the rules are for the chosen game, a game that they are for is chosen.

    Whatever uses a terrain or modifier that would go is in the way, unless the user agrees to `moving` it.
    """
    campaigns = {game: scenario.campaign_of(game) for game in rules_by_game}
    offers = [
        offer
        for game, rules in rules_by_game.items()
        for offer in replacements.describe(campaigns[game], rules)
    ]
    if offers and not moving:
        raise BlockedError(" ".join(offers), _replace(rules_by_game, label, moving=True))
    moved = {str(game): replacements.under(campaigns[game], rules) for game, rules in rules_by_game.items()}
    return Edited(
        scenario.but(game=scenario.game if scenario.game in moved else next(iter(moved)), **moved), label
    )
