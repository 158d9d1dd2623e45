"""Shadowrun's forms and reports."""

from survival_core.shadowrun import Runner
from survival_core.ui.games.interface import GameUi
from survival_core.ui.games.shadowrun import day, expedition, forms, primer, rows

UI = GameUi(
    title=day.GAME,
    in_a_line="A pool of d6s against a target number",
    primer=primer.topics,
    difficulty="Target number",
    newcomer=Runner(skill=0),
    explained={
        "success": "A success cancels only 1 Stun, so the day can still do harm.",
        "skill": "With no skill, a runner rolls Willpower, which can be better than skill\xa01.",
    },
    scene_inputs=forms.scene,
    group_inputs=forms.group,
    route_inputs=forms.route,
    member_inputs=forms.runner,
    leg_inputs=forms.leg,
    single_options=("karma_rerolls",),
    expedition=expedition.EXPEDITION,
    roster_row=rows.on_the_roster,
    conditions=day.conditions,
    for_everyone=forms.for_everyone,
)
