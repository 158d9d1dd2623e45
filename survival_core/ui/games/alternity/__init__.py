"""Alternity's forms and reports."""

from survival_core.alternity import Hero
from survival_core.ui.games.alternity import day, forms, records
from survival_core.ui.games.interface import GameUi

UI = GameUi(
    title=day.GAME,
    difficulty="Net steps",
    newcomer=Hero(con=10),
    scene_inputs=forms.single,
    group_inputs=forms.group,
    route_inputs=forms.route,
    member_inputs=forms.hero,
    leg_inputs=forms.leg,
    single_options=("last_resort",),
    member_line=forms.line,
    skill=day.skill,
    conditions=day.conditions,
    member_record=records.in_words,
    member_boxes=lambda scenario, scene: [records.box(scenario, scene, starts_open=scene.world == "alien")],
)
