"""House rules in words."""

from survival_core.common.rulebook import Difference, Rulebook
from survival_core.ui.outputs import wording


def summary(rules: Rulebook, most: int) -> str:
    """Empty under the standard rules."""
    changes = [_describe(difference) for difference in rules.differences()]
    if len(changes) > most:
        changes[most:] = [f"and {len(changes) - most} more"]
    return "; ".join(changes)


def _describe(difference: Difference) -> str:
    if isinstance(difference.value, bool):
        return f"{difference.label}: {'on' if difference.value else 'off'}"
    was = "" if difference.standard is None else f"{wording.amount(difference.standard)} → "
    return f"{difference.label}: {was}{wording.amount(difference.value)}"
