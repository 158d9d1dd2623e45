"""The inputs that can be varied in every game, and what a game builds its own from."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from survival_core.common.axes import YES_NO, Axis, numbers, rule_axis, signed
from survival_core.common.case import C

LARGEST_SWEPT_PARTY = 10


def with_shared_axes(case: C, own: list[Axis[C]]) -> list[Axis[C]]:
    """A game's own axes, then party size, terrain, the other modifier, and the house rules."""
    terrains = {terrain: case.rules.label("terrain", terrain) for terrain in case.rules.terrains}
    sizes = numbers([*range(1, LARGEST_SWEPT_PARTY + 1), len(case.party)])
    found = [
        *own,
        Axis("party_size", "Party size", sizes, len(case.party), type(case).with_copies, is_modifier=False),
        replace(scene_axis(case, "terrain", terrains), is_modifier=False, only_adds=False),
        scene_axis(case, "other", numbers([*range(-5, 6), case.scene.other], signed)),
    ]
    ours = {axis.label for axis in found}
    for name in case.rules.modifiers:
        axis = _named_modifier_axis(case, name)
        found.append(replace(axis, label=f"{name} (house rule)") if name in ours else axis)
    return [*found, *map(rule_axis, case.rules.values)]


def with_yes_no_fields(case: C, axes: list[Axis[C]]) -> list[Axis[C]]:
    """Adds any yes-or-no field of the scene that has no axis yet, so that a new one needs no line."""
    taken = {axis.key for axis in axes}
    fields = [name for name, value in case.scene if isinstance(value, bool) and name not in taken]
    return [*axes, *(scene_axis(case, name, YES_NO) for name in fields)]


def scene_axis(case: C, field: str, options: Mapping[Any, str]) -> Axis[C]:
    title = str(type(case.scene).model_fields[field].title)
    return Axis(field, title, options, getattr(case.scene, field), lambda c, v: c.with_scene(**{field: v}))


def option_axis(case: C, field: str, options: Mapping[Any, str]) -> Axis[C]:
    title = str(type(case).model_fields[field].title)
    return Axis(
        field,
        title,
        options,
        getattr(case, field),
        lambda c, v: c.unchecked(**{field: v}),
        is_modifier=False,
    )


def member_axis(case: C, field: str, options: Mapping[Any, str]) -> Axis[C]:
    title = str(type(case.party[0]).model_fields[field].title)
    values = [getattr(member, field) for member in case.party]
    return party_axis(field, title, options, values, lambda c, v: c.with_everyone(**{field: v}))


def party_axis(
    key: str,
    label: str,
    options: Mapping[Any, str],
    values: list[Any],
    put: Callable[[C, Any], C],
) -> Axis[C]:
    """An axis that can always show the party as it is now, given each member's present value."""
    if len(set(values)) > 1:
        return Axis(key, label, {None: "Now", **options}, None, lambda c, v: c if v is None else put(c, v))
    return Axis(
        key, label, options if values[0] in options else numbers([*options, values[0]]), values[0], put
    )


def _named_modifier_axis(case: C, name: str) -> Axis[C]:
    def put(case: C, applies: bool) -> C:
        others = tuple(each for each in case.scene.modifiers if each != name)
        return case.with_scene(modifiers=(*others, name) if applies else others)

    return Axis(f"modifier:{name}", name, YES_NO, name in case.scene.modifiers, put)
