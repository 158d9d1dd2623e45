"""The game's one roster: the party at a glance, the picked member's fields, and who leads."""

from collections.abc import Sequence

from survival_core.common.model import Scene
from survival_core.common.trek import Trek
from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import roster
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.controls import InputTable, Menu, button
from survival_core.ui.inputs.fields import Input, field, fields
from survival_core.ui.parts import party as picture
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


def party(
    scenario: Scenario, scene: Scene, options: Sequence[Input] = (), trek: Trek | None = None
) -> Blocks:
    game, picked = GAMES[scenario.game], scenario.campaign.picked
    is_dead = scenario.campaign.case.party[picked].condition == "dead"
    buttons: list[Block] = [
        button("Add member", roster.add(game.newcomer)),
        button("Make leader", roster.make_leader(picked), disabled=not picked or is_dead),
        button("Remove", roster.remove(picked), key="remove member", once=True),
    ]
    if for_everyone := game.for_everyone(scenario):
        buttons.append(Menu("Give everyone", for_everyone))
    return [_overview(scenario, scene, trek), row(*buttons), form([*member(scenario), *options])]


def more_boxes(scenario: Scenario, scene: Scene | None = None) -> Sequence[Block]:
    """Whatever else the game has for a character, in a leg's scene or else the campaign's."""
    return GAMES[scenario.game].member_boxes(scenario, scene or scenario.campaign.case.scene)


def as_table(scenario: Scenario) -> Fold:
    return Fold("The party as a table", _table(scenario))


def _table(scenario: Scenario) -> Blocks:
    rows = {
        _marked(str(index + 1), each.condition): GAMES[scenario.game].member_inputs(scenario, index)
        for index, each in enumerate(scenario.campaign.case.party)
    }
    yield InputTable("The party", rows)


def _overview(scenario: Scenario, scene: Scene, trek: Trek | None) -> Group:
    campaign, key = scenario.campaign, "pick-member"
    members = range(len(campaign.case.party))
    rows = [GAMES[scenario.game].roster_row(scenario, index, scene, trek) for index in members]
    options = dict(enumerate(map(picture.option_for, rows)))
    picker = Input(key, "Member to edit", campaign.picked, roster.pick, options=options, style="hidden")
    return Group([Text(picture.picker(rows, key, campaign.picked)), picker], "overlay", "party")


def _marked(name: str, condition: str) -> str:
    return f"{name} ({condition})" if condition else name
