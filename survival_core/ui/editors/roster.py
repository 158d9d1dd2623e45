"""The game's one roster: the party at a glance, the picked member's fields, and who leads."""

import streamlit as st

from survival_core.scenario import Page, Scenario, places
from survival_core.scenario.edits import roster
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs import row_editor, widgets
from survival_core.ui.inputs.fields import Input, field, fields
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import tag
from survival_core.ui.visit import session
from survival_core.ui.visit.visit import Visit


def picker(scenario: Scenario) -> Input:
    party = scenario.campaign.case.party
    names = {place: _marked(each.called(place), each.condition) for place, each in enumerate(party)}
    return field(scenario, places.CAMPAIGN, "picked", names)._replace(edit=roster.pick)


def member(scenario: Scenario) -> list[Input]:
    return GAMES[scenario.game].member_inputs(scenario, scenario.campaign.picked)


def lone_options(scenario: Scenario) -> list[Input]:
    return fields(scenario, places.CASE, *GAMES[scenario.game].single_options)


def lone_character(scenario: Scenario) -> list[Input]:
    return [picker(scenario), *member(scenario), *lone_options(scenario)]


def party(visit: Visit, for_one_day: bool = False) -> None:
    """On one day, a party of one has a lone character's options."""
    scenario, picked = visit.scenario, visit.scenario.campaign.picked
    is_dead = scenario.campaign.case.party[picked].condition == "dead"
    _overview(scenario, visit.page)
    with widgets.row():
        widgets.button("Add member", roster.add(GAMES[scenario.game].newcomer))
        widgets.button("Make leader", roster.make_leader(picked), disabled=not picked or is_dead)
        widgets.button("Remove", roster.remove(picked), key="remove member", once=True)
        _for_everyone(scenario)
    is_alone = for_one_day and len(scenario.campaign.case.party) == 1
    widgets.form([*member(scenario), *(lone_options(scenario) if is_alone else [])])


def table(visit: Visit) -> None:
    scenario, members = visit.scenario, visit.scenario.campaign.case.party
    rows = {
        _marked(str(place + 1), each.condition): GAMES[scenario.game].member_inputs(scenario, place)
        for place, each in enumerate(members)
    }
    row_editor.show("The roster", rows)


def _overview(scenario: Scenario, page: Page) -> None:
    """A line each. Labels are Markdown, so the lines are a table, and the picker lies over it."""
    members, leader = scenario.campaign.case.party, scenario.campaign.case.leader
    lines = [GAMES[scenario.game].member_line(scenario, place, page) for place in range(len(members))]
    rows = []
    for place, (each, line) in enumerate(zip(members, lines, strict=True)):
        marks = ", ".join(filter(None, ["leads" if place == leader and members[1:] else "", each.condition]))
        rows.append([markup.join([each.called(place), " ", tag("small", marks)]), *line.values()])
    with st.container(key="party", gap=None):
        markup.show(markup.table(["Tap to edit", *lines[0]], rows))
        options = {place: f"Member {place + 1}" for place in range(len(members))}
        widgets.segments(
            Input("party-picker", "Member to edit", scenario.campaign.picked, roster.pick, options=options)
        )


def _for_everyone(scenario: Scenario) -> None:
    if edits := GAMES[scenario.game].for_everyone(scenario):
        key = "for-everyone"

        def chosen(visit: Visit) -> None:
            visit.edit(edits[st.session_state[key]])

        st.menu_button(
            "Everyone", list(edits), key=key, on_click=session.act, args=(chosen, key), size="medium"
        )


def _marked(name: str, condition: str) -> str:
    return f"{name} ({condition})" if condition else name
