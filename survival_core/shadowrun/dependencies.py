"""What the odds depend on, for the caches and searches that skip work.

Only what can be left out is listed. So a new field or table is taken to matter until somebody says otherwise.
"""

from collections.abc import Sequence
from typing import Any

from survival_core.common.model import Model
from survival_core.common.rulebook import Path, Reads
from survival_core.shadowrun.models import Runner, Scene
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.target import body_band, halves, hazard

_PICKED_BY_KEY = ("terrain", "added_terrains", "modifiers", "weather", "gear", "food", "body")
_IN_THE_TN: dict[type[Model], set[str]] = {
    Runner: {"name", "id", "gear", "food", "clothing"},
    Scene: {
        *("terrain", "weather", "bad_season", "climate_control", "exertion", "toxic"),
        *("other", "modifiers", "exposure"),
    },
}
"""The fields that do nothing but add to the TN and decide whether the exposure roll is hazardous."""
_THE_REST = {
    kind: [name for name in kind.model_fields if name not in known] for kind, known in _IN_THE_TN.items()
}

Fields = tuple[tuple[str, Any], ...]


def beyond_the_tn(model: Runner | Scene) -> Fields:
    """Two tests that agree on these, the TN and the hazard have the same odds."""
    return tuple([(name, getattr(model, name)) for name in _THE_REST[type(model)]])


def rules_read(party: Sequence[Runner], scene: Scene, rules: Rules, day_after_day: bool) -> Reads:
    leader, shared = party[0], halves(party)
    adds: dict[Path, object] = {
        **dict.fromkeys(rules.paths(*_PICKED_BY_KEY), False),
        rules.terrain_path(scene.terrain): True,
        ("weather", scene.weather): True,
        ("conditions", "bad_season"): scene.bad_season,
        ("conditions", "climate_control"): scene.climate_control,
        ("gear", shared.gear): True,
        **{("food", food): True for food in shared.foods},
        ("body", body_band(leader)): len(party) == 1,
        **{("modifiers", name): True for name in scene.modifiers},
    }
    matters: dict[Path, object] = {
        **dict.fromkeys(rules.paths(*rules.tables) - adds.keys(), True),
        **dict.fromkeys(rules.paths("wounds"), day_after_day or leader.stun or leader.physical),
        **dict.fromkeys(rules.paths("defaulting"), not leader.skill),
        ("damage", "dice" if hazard(scene, shared) else "hazardous_dice"): False,
        ("damage", "per_extra_member"): len(party) > 1,
        ("damage", "healed_nightly"): day_after_day,
        **{(switch,): True for switch in rules.switches()},
        ("helpers_need_leader_success",): len(party) > 1,
    }
    return Reads(frozenset(filter(adds.get, adds)), frozenset(filter(matters.get, matters)))
