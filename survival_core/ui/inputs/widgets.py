"""Widgets that show one value of the scenario and edit it. A model's field gives label, help and limits."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

import streamlit as st

from survival_core.common.model import Model
from survival_core.scenario.campaign import Path
from survival_core.ui.visit.session import LIVE, Session

T = TypeVar("T")


class Input(NamedTuple):
    path: Path
    label: str
    help: str | None = None
    least: int | None = None
    options: Mapping[Any, str] | None = None
    """The label of each value, for a choice."""

    def under(self, *base: str | int) -> "Input":
        return self._replace(path=(*base, *self.path))


def inputs(model: type[Model], *names: str, **options: Mapping[Any, str]) -> list[Input]:
    """The named fields in order, with paths that start at the model."""
    found = []
    for name in names:
        field = model.model_fields[name]
        least = next((rule.ge for rule in field.metadata if hasattr(rule, "ge")), None)
        found.append(Input((name,), str(field.title), field.description, least, options.get(name)))
    return found


def inputs_at(session: Session, steps: Path, *names: str, **options: Mapping[Any, str]) -> list[Input]:
    """The named fields of the model that `steps` lead to, within this game's campaign."""
    base = session.at(*steps)
    return under(base, inputs(type(session.scenario.get(base)), *names, **options))


def under(base: Path, items: Iterable[Input]) -> list[Input]:
    return [item.under(*base) for item in items]


def offered(value: T, options: Iterable[T]) -> T:
    """`value`, or the first option if this page doesn't offer it."""
    options = list(options)
    return value if value in options else options[0]


def by_label(options: Mapping[T, str]) -> dict[str, T]:
    """Options the other way round. Users' names can repeat, so repeats are numbered."""
    found: dict[str, T] = {}
    for value, label in options.items():
        while label in found:
            label += f" ({len(found) + 1})"
        found[label] = value
    return found


def key_of(path: Path) -> str:
    return ".".join(map(str, path))


def bind(key: str, shown: object, changed: Callable[[Any], object]) -> dict[str, Any]:
    """The arguments that make a widget show `shown` and report its edits.

    It is overwritten only when it disagrees, as after a refusal or Back, so it never fights fast clicks.
    """
    if st.session_state.get(key, shown) != shown:
        st.session_state[key] = shown
    return {"key": key, "on_change": lambda: changed(st.session_state[key])}


def as_shown(item: Input, value: Any) -> Any:
    """The value as its widget holds it."""
    if isinstance(value, tuple):
        return list(value)
    if item.options is None:
        return value
    return list(by_label(item.options))[list(item.options).index(offered(value, item.options))]


def up_to_date(session: Session, items: Iterable[Input]) -> bool:
    """Whether the widgets in the browser show what the scenario holds."""
    return all(
        st.session_state.get(key_of(i.path)) == as_shown(i, session.scenario.get(i.path)) for i in items
    )


def field(session: Session, item: Input, value: Any) -> None:
    choices, shown = by_label(item.options or {}), as_shown(item, value)

    def changed(new: Any) -> None:
        session.edit({item.path: choices.get(new, value) if choices and not isinstance(new, list) else new})
        st.rerun(LIVE if session.can_redraw_part else "app")

    common = {"help": item.help, **bind(key_of(item.path), shown, changed)}
    if isinstance(shown, list):
        st.multiselect(item.label, choices, shown, placeholder="None", wrap=True, **common)
    elif choices:
        # No filter, or a phone would raise its keyboard over the list.
        st.selectbox(item.label, choices, list(choices).index(shown), filter_mode=None, **common)
    elif isinstance(shown, bool):
        st.toggle(item.label, shown, wrap=True, **common)
    elif isinstance(shown, int):
        # Past its own limit the widget just turns red, so it only stops at 0. The model names any other.
        st.number_input(item.label, 0 if item.least == 0 else None, value=shown, step=1, **common)
    else:
        st.text_input(item.label, shown, **common)


def form(session: Session, items: Iterable[Input]) -> None:
    for item in items:
        field(session, item, session.scenario.get(item.path))


def undo_button(session: Session, key: str) -> None:
    if session.undo_label:
        st.button(session.undo_label, key=key, on_click=session.undo, icon=":material/undo:", size="medium")
