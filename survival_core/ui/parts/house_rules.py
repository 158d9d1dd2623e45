"""House rules in words."""

from collections.abc import Iterator
from itertools import groupby

from survival_core.common.axes import signed
from survival_core.common.rulebook import Rulebook, RuleValue
from survival_core.ui.outputs import wording


def summary(rules: Rulebook, most: int) -> str:
    """Empty under the standard rules."""
    differences, changes = rules.differences(), []
    for title, variant in rules.ready_made.items():
        values = {
            (table, row): value for table, rows in variant.tables.items() for row, value in rows.items()
        }
        if all(getattr(rules, table)[row] == value for (table, row), value in values.items()):
            changes.append(title)
            differences = [each for each in differences if each.path not in values]
    changes += map(_describe, differences)
    if len(changes) > most:
        changes[most:] = [f"and {len(changes) - most} more"]
    return "; ".join(changes)


def in_full(rules: Rulebook) -> Iterator[str]:
    """A line for each changed table, switch or addition."""
    for name, changes in groupby(rules.differences(), lambda each: each.path[0]):
        if table := rules.tables.get(name):
            yield f"{table.title}: {'; '.join(_in_place_of(rules, each) for each in changes)}."
        else:
            yield from (f"{_describe(each)}." for each in changes)


def reworded(rules: Rulebook) -> list[str]:
    """The rules of play that now read differently."""
    standard = type(rules)()
    return [rules.ruling(key) for key in rules.rulings if rules.ruling(key) != standard.ruling(key)]


def _in_place_of(rules: Rulebook, rule: RuleValue) -> str:
    words = signed if rule.limits[0] < 0 else str
    return f"“{rules.label(*rule.path)}” is {words(rule.value)}, in place of {words(rule.standard or 0)}"


def value_of(rule: RuleValue) -> str:
    return ("on" if rule.value else "off") if isinstance(rule.value, bool) else wording.amount(rule.value)


def _describe(rule: RuleValue) -> str:
    was = (
        "" if rule.standard is None or isinstance(rule.value, bool) else f"{wording.amount(rule.standard)} → "
    )
    return f"{rule.label}: {was}{value_of(rule)}"


def named(game: str, rules: Rulebook) -> str:
    """For any text that leaves the app: the game, and every rule that isn't standard."""
    changes = summary(rules, most=len(rules.differences()))
    return f"{game} with house rules ({changes})" if changes else f"{game}, standard rules"
