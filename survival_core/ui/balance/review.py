"""The Review view: what is wrong with the rules in use, with the evidence and the fix for each."""

from collections.abc import Sequence
from functools import partial

from survival_core.analysis import fix
from survival_core.analysis.reviewing import Fix
from survival_core.common import progress
from survival_core.common.case import Case
from survival_core.common.findings import Evidence, Finding, TableValue
from survival_core.common.model import InputError
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import Page
from survival_core.scenario.edits import combined
from survival_core.scenario.edits import review as edits
from survival_core.scenario.featured import explaining, just_the_rules
from survival_core.scenario.settings import chosen
from survival_core.ui.balance.common import Balance, Outcome
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.parts import findings, rule_offers
from survival_core.ui.parts.blocks import Blocks, Columns, Group, Text, offer, titled
from survival_core.ui.parts.findings import Entry
from survival_core.ui.parts.report import Lead
from survival_core.ui.visit.visit import Visit

_NO_FIX = {
    False: "No change of one or two values cures it, short of making the game trivial or hopeless.",
    True: "The search for a fix ran out of time.",
}


def outcome(balance: Balance) -> Outcome:
    settings = balance.scenario.campaign.settings
    with progress.task("Reviewing the rules"):
        every = {each.finding.key: each for each in findings.entries(balance.scenario, since_last_fix=True)}
    left = sum(each.status != "cured" for each in every.values())
    rules = "your house rules" if balance.has_house_rules else "the standard rules"
    lead = Lead(str(left), f"{'problem' if left == 1 else 'problems'} found in {rules}")
    note = "The worst come first. They are worked out for an ordinary character, and not for yours."
    if settings.review.before_last_fix(balance.case.rules):
        note = findings.in_brief(
            (each for each in every.values() if "After" in each.sides), "Your last fix cured"
        )
    elif balance.has_house_rules:
        note = findings.in_brief(every.values(), "They cure")
    if not every:
        return Outcome(
            lead, "", f"The review finds nothing wrong with {rules}.", lambda: [findings.WRITE_IT_UP]
        )
    opened = every[chosen(settings.finding, every)]
    return Outcome(
        lead, note, opened.in_a_sentence, partial(_blocks, balance.visit, [*every.values()], opened)
    )


def _blocks(visit: Visit, every: Sequence[Entry], opened: Entry) -> Blocks:
    yield from findings.listing(every, opened.finding.key)
    yield Text(tag("div", opened.heading(), markup.paragraph(opened.claim), class_="finding"))
    yield Columns([_case_against(visit, opened), titled(opened.chart())])


def _case_against(visit: Visit, entry: Entry) -> Blocks:
    case, finding = visit.scenario.campaign.case, entry.finding
    if entry.status != "cured":
        with progress.task("Looking for a fix"):
            found = visit.remember((case.rules, finding.key), lambda: fix(case, finding))
        yield _offer(case, finding, found[0]) if found else Text(markup.aside(_NO_FIX[found.cut_short]))
        if found:
            entry = entry._replace(sides=entry.sides | {"With the fix": found[0].rules})
    rows = [
        (each.label, *map(partial(_linked, visit, each), entry.figures(each), entry.sides.values()))
        for each in finding.evidence
    ]
    yield Text(markup.table(["Tap a figure to check it", *entry.sides], rows))
    yield findings.WRITE_IT_UP._replace(style="primary" if entry.status == "cured" else "secondary")


def _offer(case: Case, finding: Finding, cure: Fix) -> Group:
    effect = tag("small", rule_offers.side_effect_in_words(cure.side_effect, on=cure.moves))
    words = tag(
        "div", rule_offers.changes_in_words(cure.changes), effect, rule_offers.warning(case, cure.rules)
    )
    edit = combined(edits.open_finding(finding.key), edits.apply(cure.changes))
    return offer(tag("div", tag("strong", "Fix"), words, class_="plan fix"), edit, cure.changes)


def _linked(visit: Visit, evidence: Evidence, figure: str, rules: Rulebook) -> Html:
    """To a page that leads with the same figure. It opens in a new tab, so that this one's work is kept."""
    game = visit.scenario.game
    try:
        if isinstance(evidence, TableValue):
            address = visit.address_of(Page.RULES, just_the_rules(game, rules, table=evidence.table))
        else:
            address = visit.address_of(*explaining(game, evidence.under(rules), evidence.metric))
    except InputError:  # No scene that a page can hold has that difficulty.
        address = ""
    return (
        tag("a", figure, href=address, target="_blank")
        if address and figure != "–"
        else markup.join([figure])
    )
