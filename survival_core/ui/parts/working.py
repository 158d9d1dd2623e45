"""How a target number or a net step adds up."""

from collections.abc import Sequence

from survival_core.common.axes import signed
from survival_core.common.model import Line
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag


def table(lines: Sequence[Line], total: str | None, first_is_base: bool = False) -> Html:
    """Each modifier on its own line, and their sum if it has a name."""
    rows: list[tuple[object, object]] = [(line.label, signed(line.value)) for line in lines]
    if first_is_base:
        rows[0] = lines[0]
    if total:
        value = sum(line.value for line in lines)
        rows.append((tag("strong", total), tag("strong", value if first_is_base else signed(value))))
    return markup.table(["Modifier", "Value"], rows)
