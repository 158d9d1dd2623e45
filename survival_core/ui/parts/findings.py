"""A review's findings, set beside what they were before the rules changed."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from survival_core.analysis import review
from survival_core.common.findings import Chance, Evidence, Finding
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import Page, Scenario
from survival_core.scenario.calls import digest
from survival_core.scenario.edits import open_view
from survival_core.scenario.edits import review as edits
from survival_core.ui.inputs.controls import Button
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts.blocks import Blocks, Chart, Text
from survival_core.ui.visit.visit import Visit

Sides = dict[str, Rulebook]
"""The rules that are compared, by name, with those in use last."""


class Entry(NamedTuple):
    finding: Finding
    """If it is cured, as it was."""
    status: Literal["", "cured", "new"]
    sides: Sides

    @property
    def claim(self) -> str:
        return f"Before the change: {self.finding.claim}" if self.status == "cured" else self.finding.claim

    def figures(self, evidence: Evidence) -> list[str]:
        return [evidence.words(evidence.value(rules)) for rules in self.sides.values()]

    @property
    def in_a_sentence(self) -> str:
        """For a caption or a chat. It has the figures on both sides."""
        opening = f"{self.status.capitalize()}: " * bool(self.status) + f"{self.finding.title}."
        if len(self.sides) == 1:
            return f"{opening} {self.finding.claim}"
        moved = (f"{each.label}: {' → '.join(self.figures(each))}." for each in self.finding.evidence)
        return " ".join([opening, *moved])

    def heading(self, name: str = "h2") -> Html:
        return tag(name, self.finding.title, _badge(self.status))

    def chart(self) -> Chart:
        curves, found = self.finding.chart(), {}
        for name, series in curves.series.items():
            for side, rules in reversed(self.sides.items()):
                label = f"{name}, {side.lower()}" if len(curves.series) > 1 else side
                found[label if len(self.sides) > 1 else name] = [each.value(rules) for each in series]
        first = self.finding.evidence[0]
        is_chance = isinstance(first, Chance)
        titles = curves.across, "Chance" if is_chance else "Value"
        if isinstance(curves.points[0], str):
            figure = charts.bars(found, list(map(str, curves.points)), titles, first.words, is_chance)
        else:
            figure = charts.lines(found, curves.points, titles)
        if len(self.sides) > 1:
            charts.pair_off(figure)
        sheet = [
            Column(curves.across, curves.points),
            *(Column(*each, first.words) for each in found.items()),
        ]
        return Chart(
            figure, f"finding {digest(self.finding.key)}", curves.title, sheet, caption=self.in_a_sentence
        )


def entries(scenario: Scenario, since_last_fix: bool) -> list[Entry]:
    """Worst first, with those that are cured. They are compared with the standard rules, or else with those
    before the last fix.
    """
    case = scenario.campaign.case
    rules, found = case.rules, dict[str, Entry]()
    changes: list[tuple[Rulebook, Sides]] = []
    if rules.differences():
        changes.append((type(rules)(), {"Standard": rules.baseline(), "House rules": rules}))
    if since_last_fix and (before := scenario.campaign.settings.review.before_last_fix(rules)):
        changes.append((before, {"Before": before, "After": rules}))
    earlier, sides = dict[str, Finding](), {"Chance": rules}
    for old_rules, sides in changes:
        earlier = {each.key: each for each in review(case.unchecked(rules=old_rules))}
        found |= {key: Entry(each, "cured", sides) for key, each in earlier.items()}
    for each in review(case):
        is_new = changes and each.key not in earlier
        found[each.key] = Entry(each, "new" if is_new else "", sides)
    return sorted(found.values(), key=lambda each: -each.finding.weight)


def in_brief(some: Iterable[Entry], subject: str) -> str:
    """What a change cured, and what is new."""
    some = list(some)
    cured, new = ([f"“{each.finding.title}”" for each in some if each.status == s] for s in ("cured", "new"))
    parts = [f"cured {wording.listed(cured)}" if cured else "cured nothing"]
    parts.append(f"New: {wording.listed(new)}." if new else "Nothing is new.")
    return f"{subject} {parts[0]}. {parts[1]}"


def _badge(status: str) -> Html:
    return tag("span", status.capitalize(), class_="badge", data_status=status) if status else Html()


def listing(some: Sequence[Entry], opened: str = "", title: str = "") -> Blocks:
    """A tap on one opens it in the review."""
    names = {"": "none"} | {each.finding.key: digest(each.finding.key) for each in some}
    rows = (
        markup.stand_in(
            "pick-finding",
            tag("strong", finding.title, _badge(status)),
            tag("small", f"Was: {finding.gist}" if status == "cured" else finding.gist),
            data_name=names[finding.key],
            aria_pressed=str(finding.key == opened).lower(),
        )
        for finding, status, _ in some
    )
    yield Text(
        tag("p", title, class_="findings-title") if title else "", tag("div", *rows, class_="findings")
    )
    yield Input("pick-finding", "Finding", opened, edits.open_finding, options=names, style="hidden")


def worst_three(scenario: Scenario) -> Blocks:
    if found := review(scenario.campaign.case):
        title = f"What is wrong with these rules{f' (3 of {len(found)})' * bool(found[3:])}"
        yield from listing([Entry(each, "", {}) for each in found[:3]], title=title)


def pointer(scenario: Scenario) -> Button:
    problems = wording.count(len(review(scenario.campaign.case)), "problem")
    return Button(f"Review these rules: {problems}", _to_the_review, key="to the review", wrap=True)


def _to_the_review(visit: Visit) -> None:
    visit.edit(open_view(Page.BALANCE, "review"))
    visit.go(Page.BALANCE)


def _to_the_post(visit: Visit) -> None:
    visit.edit(open_view(Page.RULES, "post"))
    visit.go(Page.RULES)


WRITE_IT_UP = Button("Write it up", _to_the_post, key="to the post", help="A post for a forum or your group")
