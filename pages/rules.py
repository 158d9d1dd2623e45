"""The rules as a reference, and the house rules that change them."""

from survival_core.ui import page, reference, rule_editor
from survival_core.ui.report import Form, Panel

page.show(
    reference.report,
    beside=[
        Form("Change a table", rule_editor.table_inputs, rule_editor.variants),
        Panel("Add a terrain or modifier", rule_editor.additions),
        Form("Switches", rule_editor.switches),
        Panel("Save and load", rule_editor.files),
    ],
)
