"""Which of the tables' values a Survival Test depends on, so that tuning need try no others."""

from collections.abc import Sequence

from survival_core.common.rulebook import Path, Reads
from survival_core.shadowrun.models import Runner, Scene
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.target import body_band, halves, hazard


def of_test(party: Sequence[Runner], scene: Scene, rules: Rules, day_after_day: bool) -> Reads:
    leader, shared = party[0], halves(party)
    adding: dict[Path, object] = {
        rules.terrain_path(scene.terrain): True,
        ("weather", scene.weather): True,
        ("conditions", "bad_season"): scene.bad_season,
        ("conditions", "climate_control"): scene.climate_control,
        ("gear", shared.gear): True,
        **{("food", food): True for food in shared.foods},
        ("body", body_band(leader)): len(party) == 1,
        **{("modifiers", name): True for name in scene.modifiers},
    }
    others: dict[Path, object] = {
        **dict.fromkeys(rules.paths("open_dice"), True),
        **dict.fromkeys(rules.paths("wounds"), day_after_day or leader.stun or leader.physical),
        **dict.fromkeys(rules.paths("defaulting"), not leader.skill),
        ("damage", "hazardous_dice" if hazard(scene, shared) else "dice"): True,
        ("damage", "sides"): True,
        ("damage", "per_extra_member"): len(party) > 1,
        ("damage", "healed_nightly"): day_after_day,
    }
    return Reads(*(frozenset(filter(paths.get, paths)) for paths in (adding, others)))
