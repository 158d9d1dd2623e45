"""The game's one roster: pick a character, edit them, and add, remove or promote members."""

from survival_core.scenario import Scenario, places
from survival_core.scenario.edits import roster
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import row_editor, widgets
from survival_core.ui.inputs.fields import Input, field, fields
from survival_core.ui.visit.visit import Visit


def traveller(scenario: Scenario) -> list[Input]:
    """The picker, and the picked member's fields."""
    return _picked(scenario, has_leader=True)


def member(scenario: Scenario) -> list[Input]:
    """The same for one day, on which a party of one has a lone character's options."""
    alone = len(scenario.campaign.case.party) == 1
    return lone_character(scenario) if alone else traveller(scenario)


def character(scenario: Scenario) -> list[Input]:
    """The same, where the party doesn't come into it."""
    return _picked(scenario, has_leader=False)


def lone_character(scenario: Scenario) -> list[Input]:
    return [*character(scenario), *fields(scenario, places.CASE, *GAMES[scenario.game].single_options)]


def buttons(visit: Visit) -> None:
    picked = visit.scenario.campaign.picked
    with widgets.row():
        widgets.button("Add member", roster.add(GAMES[visit.scenario.game].newcomer))
        widgets.button("Make leader", roster.make_leader(picked), disabled=not picked)
        widgets.button("Remove", roster.remove(picked), key="remove member", once=True)


def table(visit: Visit) -> None:
    scenario = visit.scenario
    rows = {
        _marked(str(place + 1), scenario, place, has_leader=True): GAMES[scenario.game].member_inputs(
            scenario, place
        )
        for place in range(len(scenario.campaign.case.party))
    }
    row_editor.show("The roster", rows)


def _picked(scenario: Scenario, has_leader: bool) -> list[Input]:
    party = scenario.campaign.case.party
    names = {
        place: _marked(each.called(place), scenario, place, has_leader) for place, each in enumerate(party)
    }
    picker = field(scenario, places.CAMPAIGN, "picked", names)._replace(edit=roster.pick)
    return [picker, *GAMES[scenario.game].member_inputs(scenario, scenario.campaign.picked)]


def _marked(name: str, scenario: Scenario, place: int, has_leader: bool) -> str:
    party = scenario.campaign.case.party
    leads = has_leader and place == 0 and len(party) > 1
    marks = ", ".join(filter(None, ["leader" if leads else "", party[place].condition]))
    return f"{name} ({marks})" if marks else name
