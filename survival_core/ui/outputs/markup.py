"""Text on the page. It all goes out as escaped HTML, because Markdown would make a name a live link."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Literal

from survival_core.common.direction import isolated
from survival_core.ui.outputs.wording import percent


class Html(str):
    """Markup that is already safe. Any other string is escaped on its way in."""


def join(parts: Iterable[object]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(isolated(str(part))) for part in parts))


def tag(name: str, *children: object, **attributes: str) -> Html:
    """`class_` and `data_copy` become class and data-copy."""
    pairs = "".join(
        f' {key.strip("_").replace("_", "-")}="{escape(value)}"' for key, value in attributes.items()
    )
    return Html(f"<{name}{pairs}>{join(children)}</{name}>")


def hidden(name: str, text: str) -> Html:
    """Text for a script on the page to find by `name`."""
    return tag("span", text, id=name, hidden="")


def stand_in(key: str, *children: object, option: int = 0, **attributes: str) -> Html:
    """A button of our own that works a hidden control: the button with this key, or an option of an input.

    Streamlit's own can't hold pictures, or users' text. A tap may count twice, so that must do no harm.
    """
    return tag(
        "button", *children, data_for=re.sub(r"[^\w-]", "-", key), data_option=str(option), **attributes
    )


def chips(words: Iterable[str]) -> Html:
    return tag("ul", *(tag("li", each) for each in words), class_="chips")


def heading(text: str) -> Html:
    return tag("h2", text)


def paragraph(*parts: object) -> Html:
    return tag("p", *parts)


def aside(*parts: object) -> Html:
    return tag("p", *parts, class_="aside")


def noted(text: str, note: str) -> Html:
    """With a note in small print below it, if there is one."""
    return join([text, tag("small", note, class_="note")] if note else [text])


def folded(summary: str, *parts: object) -> Html:
    return tag("details", tag("summary", summary), *parts)


def bullets(items: Iterable[object]) -> Html:
    return tag("ul", *(tag("li", item) for item in items))


def notice(kind: Literal["error", "info"], *parts: object) -> Html:
    return tag("p", *parts, class_=f"notice {kind}", role="alert" if kind == "error" else "status")


def bar(chance: float, words: str = "") -> Html:
    """A chance, beside a bar of that length."""
    return tag("span", words or percent(chance), class_="bar", style=f"--share:{chance:.1%}")


def table(
    header: Sequence[str], rows: Iterable[Sequence[object]], text_columns: Sequence[int] = (0,)
) -> Html:
    """Columns hold figures, set to the right, unless they are in `text_columns`."""

    def row(cell: str, values: Sequence[object]) -> Html:
        cells = (
            tag(cell, v) if i in text_columns else tag(cell, v, class_="n") for i, v in enumerate(values)
        )
        return tag("tr", *cells)

    element = tag(
        "table", tag("thead", row("th", header)), tag("tbody", *(row("td", values) for values in rows))
    )
    return tag(
        "div", element, class_="scroll", tabindex="0", role="group", aria_label=f"Table: {', '.join(header)}"
    )


def side_by_side(*blocks: Sequence[object]) -> Html:
    """Blocks that sit in a row where there is room."""
    return tag("div", *(tag("section", *block) for block in blocks if block), class_="blocks")
