"""The Write it up view: house rules, and what they do, as a post. frame/export.js copies it as Markdown."""

import math
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from survival_core.analysis.targets import Target
from survival_core.common import progress
from survival_core.common.case import Case
from survival_core.common.rulebook import Rulebook
from survival_core.scenario import Page
from survival_core.scenario.edits import review as edits
from survival_core.scenario.excerpt import shared_targets
from survival_core.scenario.featured import just_the_rules
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.fields import Input
from survival_core.ui.outputs import charts, markup, wording
from survival_core.ui.outputs.markup import Html, tag
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts import findings, heatmaps, house_rules, lines
from survival_core.ui.parts.blocks import Blocks, Chart, Fold, Group, Text, titled
from survival_core.ui.parts.findings import Entry
from survival_core.ui.parts.report import Answer, Lead
from survival_core.ui.rules import watch
from survival_core.ui.visit.visit import Visit

_ORDER = ("cured", "new", "worse", "")
_BUTTONS = tag(
    "div",
    tag("button", "Copy the post", data_export="post", class_="main"),
    tag("button", "Save the pictures", data_export="pictures"),
    tag("button", "Print", data_export="page"),
    class_="post-buttons",
)


class _Section(NamedTuple):
    name: str
    is_usual: bool
    """Whether it is in the post unless the designer takes it out."""
    blocks: Blocks


def answer(visit: Visit) -> Answer:
    changes = len(visit.scenario.campaign.case.rules.differences())
    if not changes:
        words = "You have no house rules yet, so the post is a review of the standard rules."
        return Answer(Lead("0", "house rules so far"), words, words, is_about_the_rules=True)
    words = findings.in_brief(findings.entries(visit.scenario, since_last_fix=False), "These rules cure")
    lead = Lead(str(changes), f"house {'rule' if changes == 1 else 'rules'}, written up to share")
    return Answer(
        lead, words, "Copy it for a forum or a chat. Its link opens these rules.", is_about_the_rules=True
    )


def blocks(visit: Visit) -> Blocks:
    every = findings.entries(visit.scenario, since_last_fix=False)
    sections = _sections(visit, every)
    usual = {key: each.is_usual for key, each in sections.items()}
    own = visit.scenario.campaign.settings.review.in_post
    chosen = tuple(key for key in sections if own.get(key, usual[key]))
    names = {key: each.name for key, each in sections.items()}
    yield Text(_BUTTONS)
    choice = Input("in-post", "In the post", chosen, partial(edits.choose_for_post, usual), options=names)
    yield Fold("Choose what goes in", [choice])
    yield _text(*_opening(visit, every))
    for key in chosen:
        yield Group(sections[key].blocks, key=f"section-{list(sections).index(key)}")
    yield _text(markup.paragraph(_link(visit, chosen)))


def _text(*parts: object) -> Text:
    return Text(tag("div", *parts, class_="post"))


def _sections(visit: Visit, every: list[Entry]) -> dict[str, _Section]:
    """Usually the targets, and the findings that house rules have changed. If none has, the worst three."""
    every = sorted(every, key=lambda each: _ORDER.index(each.status))
    usual = [each for each in every if each.status] or every[:3]
    found = {}
    for number, each in enumerate(watch.figures(visit), 1) if visit.scenario.campaign.targets else ():
        found[f"target.{number}"] = _Section(
            f"Target {each.title(number)}", True, _target(visit, number, each)
        )
    return found | {
        each.finding.key: _Section(each.finding.title, each in usual, _finding(each)) for each in every
    }


def _opening(visit: Visit, every: list[Entry]) -> list[Html]:
    game, rules = GAMES[visit.scenario.game].title, visit.scenario.campaign.case.rules
    if not rules.differences():
        left = wording.count(len(every), "problem")
        return [
            markup.heading(f"Wilderness survival in {game}: a review"),
            markup.paragraph(f"It has {left}."),
        ]
    return [
        markup.heading(f"House rules for wilderness survival in {game}"),
        markup.bullets(house_rules.in_full(rules)),
        *map(markup.paragraph, house_rules.reworded(rules)),
        markup.paragraph(findings.in_brief(every, "These rules cure")),
    ]


def _finding(entry: Entry) -> Blocks:
    rows = [(each.label, *entry.figures(each)) for each in entry.finding.evidence]
    yield _text(
        entry.heading("h3"), markup.paragraph(entry.claim), markup.table(["Figure", *entry.sides], rows)
    )
    yield from titled(entry.chart())


def _target(visit: Visit, number: int, watched: watch.Watched) -> Blocks:
    assert watched.target
    rules, title = visit.scenario.campaign.case.rules, f"Target {watched.title(number)}"
    sides = (
        {"House rules": rules, "Standard": rules.baseline()} if rules.differences() else {"Standard": rules}
    )
    figures = {"Standard": watched.standard.words, "House rules": watched.now.words}
    aim = f"The aim is {watched.wanted}, which is {'met' if watched.is_met else 'not met'}."
    also = f" Conditions: {watched.conditions}." if watched.conditions else ""
    row = watched.metric.label, *(figures[side] for side in reversed(sides))
    yield _text(
        tag("h3", title), markup.paragraph(aim + also), markup.table(["Figure", *reversed(sides)], [row])
    )
    chart = _target_chart(watched.target, sides, f"target {number}")
    yield from titled(chart._replace(caption=f"{title}: {' → '.join(row[1:])}. {aim}{also}"))


def _target_chart(target: Target[Case], sides: Mapping[str, Rulebook], name: str) -> Chart:
    """Its figure at every rank."""
    metric, case = target.measured, target.under(next(iter(sides.values())))
    skill = case.axes()[metric.skill]

    def measured(rules: Rulebook, rank: int) -> float:
        return (
            metric.measure(skill.put(target.under(rules), rank)) if target.exists_under(rules) else math.nan
        )

    with progress.task("Measuring the targets"):
        series = {
            side: np.array([measured(rules, rank) for rank in progress.each(skill.options)])
            for side, rules in progress.each(sides.items())
        }
    figure = lines.chart(series, skill, metric, np.array([*series.values()]))
    if len(sides) > 1:
        charts.pair_off(figure)
    sheet = [
        heatmaps.axis_column(skill, list(skill.options)),
        *(Column(side, values.tolist(), heatmaps.words(metric, False)) for side, values in series.items()),
    ]
    return Chart(figure, name, f"{metric.label} in {case.rules.label('terrain', case.scene.terrain)}", sheet)


def _link(visit: Visit, chosen: tuple[str, ...]) -> Html:
    """It holds the rules and the targets, and nothing of the designer's campaign."""
    campaign, tabs = visit.scenario.campaign, {Page.BALANCE: "review", Page.RULES: "tune"}
    shared = just_the_rules(
        visit.scenario.game, campaign.case.rules, tabs=tabs, finding=next(iter(chosen), "")
    )
    targets = [
        each for number, each in enumerate(shared_targets(visit.scenario), 1) if f"target.{number}" in chosen
    ]
    address = visit.address_of(
        Page.RULES if targets else Page.BALANCE, shared.with_campaign(shared.campaign.but(targets=targets))
    )
    return tag("a", "Check every figure in Survival Odds", href=address, target="_blank")
