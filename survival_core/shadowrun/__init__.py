"""Shadowrun, third edition: the Survival Test."""

from survival_core.shadowrun.case import Case
from survival_core.shadowrun.models import Leg, Runner, Scene, Wound
from survival_core.shadowrun.play import Day, RealDice, Trek, play_day
from survival_core.shadowrun.routes import RouteOdds, days_to_collapse, route
from survival_core.shadowrun.routes.endings import Endings, endings
from survival_core.shadowrun.rules import Rules
from survival_core.shadowrun.survival import SurvivalTest, best_leader, check, group_test

__all__ = [
    "Case",
    "Day",
    "Endings",
    "Leg",
    "RealDice",
    "RouteOdds",
    "Rules",
    "Runner",
    "Scene",
    "SurvivalTest",
    "Trek",
    "Wound",
    "best_leader",
    "check",
    "days_to_collapse",
    "endings",
    "group_test",
    "play_day",
    "route",
]
