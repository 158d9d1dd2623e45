"""Opening one cell of a sweep in the page that explains it."""

from typing import Any

import streamlit as st

from survival_core import link
from survival_core.analysis.comparison import standard_values, under_standard_rules
from survival_core.analysis.sweeps import Sweep, cell
from survival_core.common.case import Axis, Case
from survival_core.common.model import InputError
from survival_core.scenario.excerpt import explaining
from survival_core.scenario.settings import chosen
from survival_core.ui.balance.common import Balance
from survival_core.ui.inputs import widgets
from survival_core.ui.inputs.fields import by_label
from survival_core.ui.outputs import markup, wording
from survival_core.ui.visit import session
from survival_core.ui.visit.sitemap import PAGES

# Labels are Markdown and an axis can have a user's name, so these go by position.
PICKERS = ("Row", "Column", "Panel")


def _key(axis: Axis[Case]) -> str:
    return f"cell {axis.key}"


def _choices(axis: Axis[Case]) -> dict[str, Any]:
    return by_label({value: f"{axis.label}: {label}" for value, label in axis.options.items()})


def pick(found: Sweep[Case], places: tuple[int, ...]) -> None:
    """Set the pickers to a cell that was clicked."""
    for axis, place in zip(found.axes, places, strict=False):
        st.session_state[_key(axis)] = list(_choices(axis))[place]
    session.stay()


def opener(balance: Balance, found: Sweep[Case]) -> None:
    values = {}
    with widgets.grid(4):
        for label, axis in zip(PICKERS, found.axes, strict=False):
            choices = _choices(axis)
            index = list(axis.options).index(chosen(axis.current, axis.options))
            help_ = "Pick a cell here, or click it in the heatmap."
            picked = st.selectbox(
                label,
                choices,
                index,
                key=_key(axis),
                help=help_,
                on_change=session.stay,
                filter_mode=None,
            )
            values[axis.key] = choices[picked]

        for side in ("house", "standard") if balance.is_change else (balance.side,):
            _link(balance, found, values, side)


def _link(balance: Balance, found: Sweep[Case], values: dict[str, Any], side: str) -> None:
    case = balance.case
    if side == "standard":
        if any(value not in standard_values(case, key) for key, value in values.items()):
            markup.show(markup.aside("The standard rules have no such cell."))
            return
        case = under_standard_rules(case)
    page, scenario = explaining(balance.scenario.game, cell(case, values), found.metric)
    try:
        address = f"./{PAGES[page].path}?{link.PARAMETER}={link.encode(scenario)}"
    except InputError as error:
        markup.show(markup.aside(str(error)))
        return
    label = f"Open in {PAGES[page].title}" + wording.if_any(balance.is_change, f", {side} rules")
    # In a new tab, because the cell has its own party and scene, and this tab's must not be lost.
    st.link_button(label, address, key=f"open cell {side}", icon=":material/open_in_new:", wrap=True)
