"""The rules as a reference, and the house rules that change them."""

from survival_core.ui.frame import page
from survival_core.ui.parts.report import Box
from survival_core.ui.rules import editor, files, reference

page.show(
    reference.report,
    beside=[
        Box("Change a table", editor.table_inputs, editor.variants),
        Box("Add a terrain or modifier", draw=editor.additions),
        Box("Switches", editor.switches),
        Box("Save and load", draw=files.show),
    ],
)
