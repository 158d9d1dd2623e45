"""A review's findings, set beside what they were before the rules changed."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from survival_core.analysis import review
from survival_core.common.case import Case
from survival_core.common.findings import Chance, Evidence, Finding
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import Page, Scenario
from survival_core.scenario.edits import review as edits
from survival_core.ui.inputs.controls import Button, going_to
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts.blocks import Blocks, Chart, Text

Status = Literal["", "cured", "new", "worse"]
WORSE = 0.1
"""How much a finding's weight must grow to count as worse."""
MOST_BARS = 24
Sides = dict[str, Rulebook]
"""The rules that are compared, by name, with those in use last."""


class Entry(NamedTuple):
    finding: Finding
    """If it is cured, as it was."""
    status: Status
    sides: Sides

    @property
    def claim(self) -> str:
        return f"Before the change: {self.finding.claim}" if self.status == "cured" else self.finding.claim

    def figures(self, evidence: Evidence) -> list[str]:
        return ["–" if math.isnan(each) else evidence.words(each) for each in self._values(evidence)]

    def _values(self, evidence: Evidence) -> list[float]:
        """One for each side. An added terrain has no standard figure."""
        is_added = (
            isinstance(evidence, Chance) and evidence.case.scene.terrain in evidence.case.rules.added_terrains
        )
        return [
            math.nan if is_added and side == "Standard" else evidence.value(rules)
            for side, rules in self.sides.items()
        ]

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
            by_side = zip(self.sides, zip(*map(self._values, series), strict=True), strict=True)
            for side, values in reversed(list(by_side)):
                label = f"{name}, {side.lower()}" if len(curves.series) > 1 else side
                found[label if len(self.sides) > 1 else name] = list(values)
        first = self.finding.evidence[0]
        is_chance = isinstance(first, Chance)
        titles = curves.across, "Chance" if is_chance else "Value"
        if isinstance(curves.points[0], str) and (
            len(found) <= 2 or len(found) * len(curves.points) <= MOST_BARS
        ):
            figure = charts.bars(found, list(map(str, curves.points)), titles, first.words, is_chance)
        else:
            figure = charts.shade(charts.lines(found, curves.points, titles), curves.shaded, charts.RED)
        if len(self.sides) > 1:
            charts.pair_off(figure)
        sheet = [
            Column(curves.across, curves.points),
            *(Column(*each, first.words) for each in found.items()),
        ]
        return Chart(figure, f"finding {self.finding.key}", curves.title, sheet, caption=self.in_a_sentence)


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
    earlier, sides = dict[str, Finding](), {"Now": rules}
    for old_rules, sides in changes:
        earlier = {each.key: each for each in review(case.unchecked(rules=old_rules))}
        found |= {key: Entry(each, "cured", sides) for key, each in earlier.items()}
    for each in review(case):
        found[each.key] = Entry(each, _status(earlier.get(each.key), each) if changes else "", sides)
    return sorted(found.values(), key=lambda each: -each.finding.weight)


def _status(before: Finding | None, now: Finding) -> Status:
    return "new" if not before else "worse" if now.weight > before.weight + WORSE else ""


def in_brief(some: Iterable[Entry], opening: str) -> str:
    """What a change cured, made worse and brought in. The `opening` ends with a form of "cure"."""
    titles = defaultdict[Status, list[str]](list)
    for each in some:
        titles[each.status].append(f"“{each.finding.title}”")
    cured = f"{opening} {wording.listed(titles['cured'] or ['nothing'])}."
    return f"{cured} {_harm(titles) or 'No new problem comes up.'}"


def _harm(titles: Mapping[Status, list[str]]) -> str:
    kinds: tuple[Status, ...] = ("worse", "new")
    return " ".join(f"{kind.capitalize()}: {wording.listed(titles[kind])}." for kind in kinds if titles[kind])


def harm_of(case: Case, rules: Rulebook) -> str:
    """What other rules would make worse, or bring in. Empty if nothing."""
    earlier, titles = {each.key: each for each in review(case)}, defaultdict[Status, list[str]](list)
    for each in review(case.unchecked(rules=rules)):
        titles[_status(earlier.get(each.key), each)].append(f"“{each.title}”")
    return _harm(titles)


def _badge(status: str) -> Html:
    return tag("span", status.capitalize(), class_="badge", data_status=status) if status else Html()


def listing(some: Sequence[Entry], opened: str = "", title: str = "") -> Blocks:
    """A tap on one opens it in the review."""
    names = {"": "none"} | {each.finding.key: each.finding.key for each in some}
    rows = (
        markup.stand_in(
            "pick-finding",
            tag("strong", finding.title, _badge(status)),
            tag("small", f"Was: {finding.gist}" if status == "cured" else finding.gist),
            data_name=finding.key,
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
    return Button(
        f"Review these rules: {problems}", going_to(Page.BALANCE, "review"), key="to the review", wrap=True
    )


WRITE_IT_UP = Button(
    "Write it up", going_to(Page.RULES, "post"), key="to the post", help="A post for a forum or your group"
)
