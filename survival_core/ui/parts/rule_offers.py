"""A change to the rules that is on offer, from the review or from Tune."""

from survival_core.analysis.rule_changes import Changes, SideEffect
from survival_core.common.case import Case
from survival_core.common.rulebook import Rulebook
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import bare_points, lower_first
from survival_core.ui.parts import findings


def changes_in_words(changes: Changes) -> Html:
    return markup.bullets(each.in_words for each in changes)


def side_effect_in_words(effect: SideEffect | None, on: str = "") -> str:
    """`on` is the label of the chance that it moves."""
    size = "not measured in time"
    if effect:
        mean, largest = (bare_points(each).lstrip("+") for each in effect)
        size = f"{mean} pts on average, {largest} at most" if effect.largest else "none"
    return f"Side effect{on and f' on the {lower_first(on)}'}: {size}"


def warning(case: Case, rules: Rulebook) -> Html:
    """What the review would then find, if anything is worse or new."""
    harm = findings.harm_of(case, rules)
    return markup.tag("small", markup.tag("mark", harm)) if harm else Html()
