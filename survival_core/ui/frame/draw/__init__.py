"""Drawing blocks with Streamlit."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from survival_core.ui.frame import session
from survival_core.ui.frame.draw import input_table, plot, widgets
from survival_core.ui.inputs.controls import Button, Download, InputTable, Link, Menu, NewEntry, Upload
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs.markup import tag
from survival_core.ui.parts.blocks import (
    Block,
    Blocks,
    Chart,
    Choice,
    Columns,
    Fold,
    Group,
    Layout,
    Search,
    Text,
)

_FOLDED = "folded-"
_across = partial(st.container, horizontal=True, gap="xsmall", vertical_alignment="center")
_LAYOUTS: dict[Layout, Callable[..., DeltaGenerator]] = {
    "stack": partial(st.container, gap="xsmall"),
    "loose": partial(st.container),
    "tight": partial(st.container, gap="xxsmall"),
    "overlay": partial(st.container, gap=None),
    "row": _across,
    "line": partial(_across, wrap=False),
    "field line": partial(_across, wrap=False, vertical_alignment="bottom"),
    "panels": partial(st.grid, 3, min_column_width=340),
}


def text(*parts: object) -> None:
    st.html(tag("div", *parts, class_="so"))


def blocks(some: Blocks, within: DeltaGenerator) -> None:
    with within:
        for each in some:
            block(each)


def block(it: Block) -> None:
    match it:
        case Text():
            text(it.html)
        case Chart():
            plot.draw(it)
        case Group(layout="form"):
            blocks(it.blocks, widgets.grid(it.columns))
        case Group():
            blocks(it.blocks, _LAYOUTS[it.layout](key=it.key))
        case Columns(sides):
            with st.grid(len(sides), min_column_width=370):
                for side in sides:
                    blocks(side, st.container(gap="xsmall"))
        case Fold():
            _fold(it)
        case Choice():
            _choice(it)
        case Search():
            _search(it)
        case Input():
            widgets.field(it)
        case Button():
            widgets.button(it)
        case Menu():
            widgets.menu(it)
        case Link():
            st.link_button(it.label, it.address, key=it.key, size="medium", wrap=True)
        case Download():
            widgets.download(it)
        case Upload():
            widgets.upload(it)
        case InputTable():
            input_table.show(it.title, it.rows)
        case NewEntry():
            widgets.new_entry(it)
        case _:
            assert_never(it)


def unfolded() -> set[str]:
    """The labels of the folds that the visitor has opened."""
    keys = [str(key) for key in st.session_state]
    return {key.removeprefix(_FOLDED) for key in keys if key.startswith(_FOLDED) and st.session_state[key]}


def _fold(fold: Fold) -> None:
    if fold.starts_open:
        blocks(fold.blocks, st.expander(fold.label, expanded=True, key=f"box-{fold.label}"))
        return
    box = st.expander(fold.label, key=_FOLDED + fold.label, type="compact", on_change=session.stay)
    if box.open:
        blocks(fold.blocks, box)
    elif fold.while_closed:
        block(fold.while_closed)


def _choice(choice: Choice) -> None:
    """The inputs that follow from it go beside it, and all else below."""
    beside = widgets.grid(2)
    picked = beside.selectbox(
        choice.label, choice.options, choice.first, key=choice.key, on_change=session.stay, filter_mode=None
    )
    for each in choice.then(picked):
        if isinstance(each, Input):
            blocks([each], beside)
        else:
            block(each)


def _search(search: Search) -> None:
    """The first block of its result takes the place of its best so far."""
    slot = st.empty()
    first, *rest = search.run(lambda so_far: blocks([so_far], slot))
    blocks([first], slot)
    for each in rest:
        block(each)
