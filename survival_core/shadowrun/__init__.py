"""Shadowrun, third edition: the Survival Test."""

from survival_core.shadowrun.case import Case
from survival_core.shadowrun.models import Leg, Runner, Scene, Wound
from survival_core.shadowrun.routes import RouteOdds, days_to_collapse, route
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.survival import SurvivalTest, best_leader, check, group_test

__all__ = [
    "Case",
    "Leg",
    "RouteOdds",
    "Rules",
    "Runner",
    "Scene",
    "SurvivalTest",
    "Wound",
    "best_leader",
    "check",
    "days_to_collapse",
    "group_test",
    "route",
]
