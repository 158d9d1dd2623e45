"""Alternity's forms and reports."""

from survival_core.alternity import Hero
from survival_core.ui.games.alternity import day, expedition, forms, primer, records, rows
from survival_core.ui.games.interface import GameUi

UI = GameUi(
    title=day.GAME,
    in_a_line="A d20 and a step die, rolling low",
    primer=primer.topics,
    difficulty="Total steps",
    newcomer=Hero(con=10),
    explained={"success": "A success finds food and shelter for the day."},
    scene_inputs=forms.single,
    group_inputs=forms.group,
    route_inputs=forms.route,
    member_inputs=forms.hero,
    leg_inputs=forms.leg,
    single_options=("last_resort",),
    expedition=expedition.EXPEDITION,
    roster_row=rows.on_the_roster,
    conditions=day.conditions,
    member_record=records.in_words,
    member_boxes=lambda scenario, scene: [records.box(scenario, scene, starts_open=scene.world == "alien")],
)
