"""House rules in words."""

from survival_core.common.rulebook import Rulebook, RuleValue
from survival_core.ui.outputs import wording


def summary(rules: Rulebook, most: int) -> str:
    """Empty under the standard rules."""
    changes = [_describe(difference) for difference in rules.differences()]
    if len(changes) > most:
        changes[most:] = [f"and {len(changes) - most} more"]
    return "; ".join(changes)


def _describe(difference: RuleValue) -> str:
    if isinstance(difference.value, bool):
        return f"{difference.label}: {'on' if difference.value else 'off'}"
    was = "" if difference.standard is None else f"{wording.amount(difference.standard)} → "
    return f"{difference.label}: {was}{wording.amount(difference.value)}"


def named(game: str, rules: Rulebook) -> str:
    """For any text that leaves the app: the game, and every rule that isn't standard."""
    changes = summary(rules, most=len(rules.differences()))
    return f"{game} with house rules ({changes})" if changes else f"{game}, standard rules"
