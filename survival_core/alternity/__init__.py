"""Alternity: the Survival skill, with Adaptability and Trailblazing."""

from survival_core.alternity.adaptability import Adaptation, adapt
from survival_core.alternity.case import Case
from survival_core.alternity.checks import Check, check
from survival_core.alternity.dice import Grade
from survival_core.alternity.foraging import Forage, best_leader, forage
from survival_core.alternity.models import Hero, Leg, Scene, Study
from survival_core.alternity.play import Day, RealDice, Trek, play_day
from survival_core.alternity.routes import RouteOdds, route
from survival_core.alternity.rules import Rules
from survival_core.alternity.trailblazing import Trail, trailblaze

__all__ = [
    "Adaptation",
    "Case",
    "Check",
    "Day",
    "Forage",
    "Grade",
    "Hero",
    "Leg",
    "RealDice",
    "RouteOdds",
    "Rules",
    "Scene",
    "Study",
    "Trail",
    "Trek",
    "adapt",
    "best_leader",
    "check",
    "forage",
    "play_day",
    "route",
    "trailblaze",
]
