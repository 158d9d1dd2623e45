"""The rules as a reference, and the house rules that change them."""

from survival_core.ui.frame import page
from survival_core.ui.parts.report import Form, Panel
from survival_core.ui.rules import reference, rule_editor

page.show(
    reference.report,
    beside=[
        Form("Change a table", rule_editor.table_inputs, rule_editor.variants),
        Panel("Add a terrain or modifier", rule_editor.additions),
        Form("Switches", rule_editor.switches),
        Panel("Save and load", rule_editor.files),
    ],
)
