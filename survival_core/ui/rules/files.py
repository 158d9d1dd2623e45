"""Saving house rules to a file, and loading them."""

from functools import partial

from survival_core import house_rules
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import GAMES, Scenario
from survival_core.scenario.edits import rules as edits
from survival_core.ui.inputs.controls import Download, Upload
from survival_core.ui.parts.blocks import Blocks


def blocks(scenario: Scenario) -> Blocks:
    by_game: dict[str, Rulebook] = {game: scenario.campaign_of(game).case.rules for game in GAMES}
    yield Download(
        "Save house rules",
        "house-rules.toml",
        "application/toml",
        partial(house_rules.dump, by_game),
        help="The changes to both games",
        disabled=not any(rules.differences() for rules in by_game.values()),
    )
    yield Upload(
        f"Load house rules (TOML, up to {house_rules.MAX_BYTES // 1024} KB)",
        ["toml", "txt"],
        lambda content: edits.load(house_rules.load(content)),
        help="It replaces the rules of each game that it names.",
    )
