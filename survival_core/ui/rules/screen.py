"""The GM's screen: one printed page of the tables, the rules and the party's odds in each terrain."""

from survival_core.scenario import Scenario
from survival_core.ui.games.registry import GAMES
from survival_core.ui.outputs import markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.rules import reference

_ROOM_FOR = 2
"""The added terrains and modifiers that fit at the usual size."""


def gms_screen(scenario: Scenario) -> Html:
    rules = scenario.campaign.case.rules
    changes = len(rules.differences())
    house = tag("mark", wording.count(changes, "house rule")) if changes else "standard rules"
    blocks = reference.blocks(rules) | {"terrain": _terrains(scenario)}
    rulings = [
        tag("mark", rules.ruling(key)) if rules.overrules(key) else rules.ruling(key)
        for key, ruling in rules.rulings.items()
        if ruling.source != "reading" or key in rules.switches()
    ]
    return tag(
        "div",
        tag("h1", f"{GAMES[scenario.game].title}: wilderness survival, ", house),
        tag(
            "div",
            *(tag("section", *each) for each in blocks.values()),
            markup.heading("In play"),
            markup.bullets(rulings),
        ),
        class_="screen" if len(rules.added_terrains) + len(rules.modifiers) <= _ROOM_FOR else "screen tight",
    )


def _terrains(scenario: Scenario) -> list[Html]:
    case, game = scenario.campaign.group(), GAMES[scenario.game]
    metrics = [case.metrics()[key] for key in ("success", case.for_plans().day_aim)]
    rows = [
        (*row, *(wording.measured(each, each.measure(case.with_scene(terrain=terrain))) for each in metrics))
        for terrain, row in reference.rows(case.rules, "terrain").items()
    ]
    conditions = game.conditions(case, metrics[0])
    who = case.party[case.leader].name + (f"'s party of {len(case.party)}" if case.party[1:] else "")
    return [
        markup.heading("Terrain"),
        markup.aside(f"One day's odds for {who}", f" ({', '.join(conditions)})." if conditions else "."),
        markup.table(["Entry", "Value", *map(wording.briefly, metrics)], rows),
    ]
