"""Shadowrun's forms and reports."""

from survival_core.shadowrun import Runner
from survival_core.ui.games.interface import GameUi
from survival_core.ui.games.shadowrun import day, expedition, forms, group, single

UI = GameUi(
    title="Shadowrun 3",
    difficulty="Target number",
    newcomer=Runner(skill=0),
    conditions=lambda runner: ["dead"] if runner.dead else ["collapsed"] if runner.collapsed else [],
    scene_inputs=forms.scene,
    group_inputs=forms.scene,
    route_inputs=forms.route,
    character_inputs=forms.runner_inputs,
    leg_inputs=forms.leg_inputs,
    single_options=("karma_rerolls",),
    single=single.report,
    group=group.report,
    expedition=expedition.report,
    readings=day.readings,
)
