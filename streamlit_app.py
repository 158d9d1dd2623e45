"""Survival Odds. Start it with `streamlit run streamlit_app.py`."""

import streamlit as st

from survival_core.server.app import MIDDLEWARE, lifespan
from survival_core.ui.frame.faults import report
from survival_core.ui.page.sitemap import MAIN_SCRIPT

# The script lives apart from pages/, or Streamlit would skip it for a first visitor with a deep link.
app = st.App(MAIN_SCRIPT, middleware=MIDDLEWARE, lifespan=lifespan, on_script_error=report)
