"""The app with a fault planted in it: a leader with skill 13 breaks any page that tests them."""

import streamlit as st

from survival_core import shadowrun
from survival_core.server.app import MIDDLEWARE
from survival_core.ui.frame.faults import report
from survival_core.ui.visit.sitemap import MAIN_SCRIPT

sound_test = shadowrun.Case.test


def faulty_test(case):
    if case.party[0].skill == 13:
        raise ZeroDivisionError
    return sound_test(case)


shadowrun.Case.test = faulty_test
app = st.App(MAIN_SCRIPT, middleware=MIDDLEWARE, on_script_error=report)
