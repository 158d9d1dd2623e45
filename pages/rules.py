"""The rules as a reference, and the house rules that change them."""

from survival_core.ui.frame import page
from survival_core.ui.parts.report import Box, Pane
from survival_core.ui.rules import editor, files

tables = [Box("Change a table", editor.table_inputs, editor.variants), Box("Switches", editor.switches)]
more = [Box("Add a terrain or modifier", draw=editor.additions), Box("Save and load", draw=files.show)]
page.show(Pane("Change", tables), Pane("Add, save", more))
