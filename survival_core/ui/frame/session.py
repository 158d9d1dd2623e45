"""This session's visit. Callbacks act on it and write the address, which every run follows."""

import logging
from collections.abc import Mapping

import streamlit as st

from survival_core import link
from survival_core.scenario import Page
from survival_core.ui.page.sitemap import PAGES
from survival_core.ui.visit import version
from survival_core.ui.visit.visit import Action, Visit

_STAYING = "staying"
_FAULT = "That failed, and the fault is ours."


def current() -> Visit:
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit(PAGES)
    visit: Visit = st.session_state["visit"]
    return visit


def follow_address(page: Page, pages: Mapping[Page, st.Page]) -> None:
    """Raises `InputError` if the link can't be read."""
    visit, query = current(), st.query_params
    if st.session_state.pop(_STAYING, False) and visit.page != page:
        st.switch_page(pages[visit.page], query_params=visit.query)
    visit.follow(page, query.get(link.PARAMETER), version.Version.read(query.get(version.PARAMETER)))


def act(action: Action, control: str) -> None:
    """What every widget's callback does."""
    visit = current()
    try:
        visit.attempt(action, control)
    except Exception:
        logging.getLogger(__name__).exception("An action failed")
        visit.refuse(_FAULT, control)
    stay()


def stay() -> None:
    """The callback of a widget that changes nothing. The browser's address may lag, so it is put right."""
    st.query_params.from_dict(current().query)
    st.session_state[_STAYING] = True


def subject() -> str:
    """Whose values are on the page. It changes with the campaign, the game, the roster or today's leg."""
    visit = current()
    members = "-".join(str(member.id) for member in visit.scenario.campaign.case.party)
    today, _ = visit.scenario.campaign.position(visit.scenario.campaign.editing[0])
    return f"{visit.version.campaign}-{visit.scenario.game}-{members}-{today}"


def key_for(role: str, member: int = 0) -> str:
    """A widget belongs to one campaign and member, so what it shows can never arrive as another's edit."""
    visit = current()
    return f"{role}--{visit.version.campaign}" + (f"-{visit.scenario.game}-{member}" if member else "")
