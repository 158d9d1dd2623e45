"""The game's one roster: the party at a glance, the picked member's fields, and who leads."""

from collections.abc import Sequence

from survival_core.common.model import Scene
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import roster
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.controls import InputTable, Menu, button
from survival_core.ui.inputs.fields import Input, field, fields
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import tag
from survival_core.ui.parts.blocks import Block, Blocks, Fold, Group, Text, form, row


def picker(scenario: Scenario) -> Input:
    party = scenario.campaign.case.party
    names = {index: _marked(each.called(index), each.condition) for index, each in enumerate(party)}
    return field(scenario, lenses.CAMPAIGN, "picked", names)._replace(edit=roster.pick)


def member(scenario: Scenario) -> list[Input]:
    return GAMES[scenario.game].member_inputs(scenario, scenario.campaign.picked)


def lone_options(scenario: Scenario) -> list[Input]:
    return fields(scenario, lenses.CASE, *GAMES[scenario.game].single_options)


def lone_character(scenario: Scenario) -> list[Input]:
    return [picker(scenario), *member(scenario), *lone_options(scenario)]


def party(scenario: Scenario, scene: Scene, options: Sequence[Input] = ()) -> Blocks:
    game, picked = GAMES[scenario.game], scenario.campaign.picked
    is_dead = scenario.campaign.case.party[picked].condition == "dead"
    buttons: list[Block] = [
        button("Add member", roster.add(game.newcomer)),
        button("Make leader", roster.make_leader(picked), disabled=not picked or is_dead),
        button("Remove", roster.remove(picked), key="remove member", once=True),
    ]
    if for_everyone := game.for_everyone(scenario):
        buttons.append(Menu("Everyone", for_everyone))
    return [_overview(scenario, scene), row(*buttons), form([*member(scenario), *options])]


def more_boxes(scenario: Scenario, scene: Scene | None = None) -> Sequence[Block]:
    """Whatever else the game has for a character, in a leg's scene or else the campaign's."""
    return GAMES[scenario.game].member_boxes(scenario, scene or scenario.campaign.case.scene)


def as_table(scenario: Scenario) -> Fold:
    return Fold("Roster as a table", _table(scenario))


def _table(scenario: Scenario) -> Blocks:
    rows = {
        _marked(str(index + 1), each.condition): GAMES[scenario.game].member_inputs(scenario, index)
        for index, each in enumerate(scenario.campaign.case.party)
    }
    yield InputTable("The roster", rows)


def _overview(scenario: Scenario, scene: Scene) -> Group:
    """A line each. Labels are Markdown, so the lines are a table, and the picker lies over it."""
    members, leader = scenario.campaign.case.party, scenario.campaign.case.leader
    lines = [GAMES[scenario.game].member_line(scenario, index, scene) for index in range(len(members))]
    rows = []
    for index, (each, line) in enumerate(zip(members, lines, strict=True)):
        marks = ", ".join(filter(None, ["leads" if index == leader and members[1:] else "", each.condition]))
        rows.append([markup.join([each.called(index), " ", tag("small", marks)]), *line.values()])
    options = {index: f"Member {index + 1}" for index in range(len(members))}
    picker = Input(
        "party-picker",
        "Member to edit",
        scenario.campaign.picked,
        roster.pick,
        options=options,
        style="segments",
    )
    return Group([Text(markup.table(["Tap to edit", *lines[0]], rows)), picker], "overlay", "party")


def _marked(name: str, condition: str) -> str:
    return f"{name} ({condition})" if condition else name
