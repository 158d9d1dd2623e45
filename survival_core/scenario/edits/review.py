"""Reading a review of the rules, fixing what it finds, and choosing what goes in the post."""

from collections.abc import Collection, Mapping

from survival_core.analysis.rule_changes import Changes, changed
from survival_core.common.axes import rule_key
from survival_core.scenario import Page, Scenario, lenses
from survival_core.scenario.edits import Edited, edit, open_view


@edit
def open_finding(scenario: Scenario, key: str) -> Edited:
    opened = lenses.SETTINGS.write(scenario, scenario.campaign.settings.but(finding=key))
    return open_view(Page.BALANCE, "review")(opened)


@edit
def apply(scenario: Scenario, changes: Changes) -> Edited:
    """An offer of the review's, or of Tune's."""
    fixed = lenses.RULES.write(scenario, changed(lenses.RULES.read(scenario), changes).but())
    made = [(rule_key(each.path), int(each.was), int(each.to)) for each in changes]
    noted = lenses.REVIEW.write(fixed, lenses.REVIEW.read(fixed).but(last_fix=made))
    return Edited(noted, "; ".join(each.in_words for each in changes))


@edit
def choose_for_post(scenario: Scenario, usual: Mapping[str, bool], chosen: Collection[str]) -> Edited:
    """Only what differs from the `usual` choice is kept, so a later fix still finds its way in."""
    own = {key: not is_in for key, is_in in usual.items() if (key in chosen) != is_in}
    settings = lenses.REVIEW.read(scenario).but(in_post=own)
    return Edited(lenses.REVIEW.write(scenario, settings), f"In the post: {len(chosen)}")
