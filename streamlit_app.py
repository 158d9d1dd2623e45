"""Survival Odds. Start it with `streamlit run streamlit_app.py`."""

import streamlit as st

from survival_core.server.command import MAIN_SCRIPT
from survival_core.ui.frame.shell import report_fault
from survival_core.ui.outputs.plot import LIBRARY_ROUTE

# The script lives apart from pages/, or Streamlit would skip it for a first visitor with a deep link.
app = st.App(MAIN_SCRIPT, routes=[LIBRARY_ROUTE], on_script_error=report_fault)
