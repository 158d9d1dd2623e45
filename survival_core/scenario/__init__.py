"""What a user has entered, and the ways to change it."""

from survival_core.scenario.campaign import AnyCampaign, Campaign, Route
from survival_core.scenario.games import GAMES, START, Game, Scenario
from survival_core.scenario.settings import Page

__all__ = ["GAMES", "START", "AnyCampaign", "Campaign", "Game", "Page", "Route", "Scenario"]
