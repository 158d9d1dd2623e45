"""Alternity's forms and reports."""

from survival_core.alternity import Hero
from survival_core.ui.games.alternity import day, expedition, forms, group, records, single
from survival_core.ui.games.interface import GameUi
from survival_core.ui.visit.session import current

UI = GameUi(
    title="Alternity",
    difficulty="Net steps",
    newcomer=Hero(con=10),
    conditions=lambda hero: ["exhausted"] * (hero.fatigue == hero.fatigue_boxes),
    scene_inputs=forms.single,
    group_inputs=forms.group,
    route_inputs=forms.route,
    character_inputs=forms.hero_inputs,
    leg_inputs=forms.leg_inputs,
    single_options=("last_resort",),
    single=single.report,
    group=group.report,
    expedition=expedition.report,
    readings=day.readings,
    panels=lambda: [records.panel(current())],
)
