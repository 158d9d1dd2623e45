"""A visit's place in Streamlit: callbacks act on it and write the address, which every run follows."""

import logging

import streamlit as st

from survival_core import link
from survival_core.scenario import Page
from survival_core.ui.visit.sitemap import PAGES
from survival_core.ui.visit.visit import Action, Visit

_FAULT = "That failed, and the fault is ours."


def current() -> Visit:
    visit: Visit = st.session_state.setdefault("visit", Visit())
    return visit


def follow_address(page: Page) -> None:
    """Raises `InputError` if the link can't be read."""
    current().follow(page, st.query_params.get(link.PARAMETER))


def act(action: Action, control: str) -> None:
    """What every widget's callback does."""
    visit = current()
    page = visit.page
    try:
        visit.attempt(action, control)
    except Exception:
        logging.getLogger(__name__).exception("An action failed")
        visit.refuse(_FAULT, control)
    if visit.page != page:
        st.switch_page(PAGES[visit.page].script, query_params=_query(visit))
    stay()


def stay() -> None:
    """The callback of a widget that changes nothing. The browser's address may lag, so it is put right."""
    st.query_params.from_dict(_query(current()))


def _query(visit: Visit) -> dict[str, str]:
    return {} if visit.address is None else {link.PARAMETER: visit.address}
