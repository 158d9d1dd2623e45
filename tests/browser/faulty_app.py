"""The app with faults planted in it. A leader with skill 13 breaks a test, and 14 makes a route endless."""

import streamlit as st

from survival_core import shadowrun
from survival_core.common import progress
from survival_core.server.app import MIDDLEWARE
from survival_core.ui.frame.faults import report
from survival_core.ui.page.sitemap import MAIN_SCRIPT

sound_test, sound_route = shadowrun.Case.test, shadowrun.Case.route


def faulty_test(case):
    if case.party[0].skill == 13:
        raise ZeroDivisionError
    return sound_test(case)


def endless_route(case):
    if case.party[0].skill == 14:
        with progress.much_memory(days=365):
            while True:
                progress.checkpoint()
    return sound_route(case)


shadowrun.Case.test, shadowrun.Case.route = faulty_test, endless_route
app = st.App(MAIN_SCRIPT, middleware=MIDDLEWARE, on_script_error=report)
