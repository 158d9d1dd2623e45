"""The faults that any game's rules can have. Each function is a `Check`."""

from functools import partial

from survival_core.analysis.checks import days, steps, tables
from survival_core.common.case import Case
from survival_core.common.findings import Check


def every_check(case: Case) -> dict[str, Check]:
    """By key, with the game's own."""
    ranked = [name for name, table in case.rules.tables.items() if table.is_ranked]
    return {
        "compounding": days.compounding,
        "foregone": days.foregone_week,
        "party_size": days.party_size,
        "free_step": steps.free_step,
        "cliff": steps.cliff,
        "rank": steps.harmful_rank,
        "alike": tables.terrains_alike,
        "idle": tables.idle_modifiers,
        **{f"order.{name}": partial(tables.out_of_order, name) for name in ranked},
        **case.for_reviews().checks,
    }
