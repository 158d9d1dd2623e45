"""What a user has entered, and the ways to change it."""

from survival_core.scenario.campaign import Campaign, Route
from survival_core.scenario.settings import Page
from survival_core.scenario.whole import GAMES, START, Game, Scenario

__all__ = ["GAMES", "START", "Campaign", "Game", "Page", "Route", "Scenario"]
