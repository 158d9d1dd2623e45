"""Alternity: who studies on a route's alien legs."""

from collections.abc import Collection

from survival_core.scenario import Scenario, lenses
from survival_core.scenario.edits import Edit, Edited, edit


@edit
def choose(scenario: Scenario, indexes: Collection[int]) -> Edited:
    case = scenario.alternity.case.with_students(indexes).but()
    return Edited(
        lenses.CASE.write(scenario, case),
        f"Who studies: {case.name_members(indexes) if indexes else 'nobody'}",
    )


@edit
def after_making_alien(scenario: Scenario, making_alien: Edit) -> Edited:
    """If nobody was studying, everyone now does."""
    scenario, label = making_alien(scenario)
    if scenario.alternity.case.students:
        return Edited(scenario, label)
    return Edited(
        lenses.CASE.write(scenario, scenario.alternity.case.but(students="all")),
        f"{label}, and everyone studies",
    )
