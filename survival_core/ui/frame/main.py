"""The script that Streamlit runs for every visit and every edit."""

from survival_core.ui.frame import shell

shell.run()
