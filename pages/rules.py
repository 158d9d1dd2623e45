"""The rules as a reference, and the house rules that change them."""

from survival_core.ui.frame import page
from survival_core.ui.parts.report import Form, Panel
from survival_core.ui.rules import editor, reference

page.show(
    reference.report,
    beside=[
        Form("Change a table", editor.table_inputs, editor.variants),
        Panel("Add a terrain or modifier", editor.additions),
        Form("Switches", editor.switches),
        Panel("Save and load", editor.files),
    ],
)
