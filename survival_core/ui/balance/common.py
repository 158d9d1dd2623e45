"""What the Balance views share: the case under study, which rules are shown, and before-and-after tables."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from survival_core.analysis.comparison import (
    compare_tables,
    largest_changes,
    standard_table,
    with_nothing_added,
)
from survival_core.common.axes import Value
from survival_core.common.case import Case
from survival_core.common.lazy import lazy
from survival_core.common.metrics import IN_ONE_SCENE, Metric
from survival_core.common.simulation import LARGEST_EXACT_PARTY, MARGIN
from survival_core.scenario import lenses
from survival_core.scenario.settings import chosen
from survival_core.ui.games.registry import GAMES
from survival_core.ui.inputs.controls import Download
from survival_core.ui.inputs.fields import Input, field, fields, setting
from survival_core.ui.outputs import charts, markup, sheets, wording
from survival_core.ui.outputs.sheets import Column
from survival_core.ui.parts import house_rules
from survival_core.ui.parts.blocks import Blocks, Text, csv_download
from survival_core.ui.parts.report import Lead
from survival_core.ui.visit.visit import Visit

SIDES = {"house": "House rules", "standard": "Standard rules", "difference": "Difference"}


class Outcome(NamedTuple):
    """What one view has worked out."""

    lead: Lead
    note: str
    sentence: str
    blocks: Callable[[], Blocks]
    varied: Collection[str] = ("Terrain",)
    """The labels of the inputs that it runs through."""


class Measure(NamedTuple):
    """A column of figures, and how to print them and their differences."""

    title: str
    words: charts.Words = wording.percent
    change_words: charts.Words = wording.points


class Balance:
    def __init__(self, visit: Visit, case: Case, view: str) -> None:
        self.visit, self.scenario, self.game = visit, visit.scenario, GAMES[visit.scenario.game]
        self.settings = self.scenario.campaign.settings.balance
        self.case = case
        self.axes, self.metrics = self.case.axes(), self.case.metrics(*IN_ONE_SCENE)
        self.view = view
        self.has_house_rules = bool(self.case.rules.differences())
        self.side = self.settings.side if self.has_house_rules else "house"
        self.is_change = self.side == "difference"
        self.name = self.case.party[0].called(self.scenario.campaign.picked)

    @property
    def subject(self) -> str:
        """Whom the sentence is about, where party size counts."""
        size, others = len(self.case.party), self.case.headcount - len(self.case.party)
        party = self.name if size == 1 else f"a party of {size} like {self.name}"
        return f"{party} with {wording.count(others, 'dependant')}" if others else party

    @property
    def opening(self) -> str:
        return f"Under the {SIDES[self.side].lower()}, for" if self.has_house_rules else "For"

    @property
    def rules_shown(self) -> str:
        rules = self.case.rules
        named = house_rules.named(self.game.title, type(rules)() if self.side == "standard" else rules)
        return f"{named}, less the standard rules" if self.is_change else named

    @property
    def whose_rules(self) -> str:
        """A sentence, if there is a choice."""
        return f"These are the {SIDES[self.side].lower()}. " if self.has_house_rules else ""

    def csv(self, name: str, title: str, sheet: sheets.Sheet) -> Download:
        """`name` is the file's, and must be unique on the page. `title` must be our own words."""
        return csv_download(name, title, sheet, self.rules_shown)

    def table(self, name: str, title: str, sheet: sheets.Sheet) -> Blocks:
        yield Text(markup.heading(title), sheets.as_table(sheet))
        yield self.csv(name, title, sheet)

    @property
    def chance(self) -> Metric[Case]:
        return self._chances[chosen(self.settings.chance, self._chances)]

    @property
    def _chances(self) -> dict[str, Metric[Case]]:
        """Only Solve can judge one that takes more than a day."""
        chances = {key: each for key, each in self.metrics.items() if each.is_chance}
        return {key: each for key, each in chances.items() if each.span == "day" or self.view == "solve"}

    @property
    def swept(self) -> list[Metric[Case]]:
        """The sweep's metric, and any that goes beside it."""
        metric = self.metrics[chosen(self.settings.metric, self.metrics)]
        return (
            [metric, self.metrics[metric.shown_with]]
            if metric.shown_with and not self.settings.panels
            else [metric]
        )

    @lazy
    def picked(self) -> dict[str, Value]:
        """The sweep's picked cell: a value for its rows, its columns and any panels."""
        settings = self.settings.settled(self.case)
        keys = filter(None, (settings.rows, settings.columns, settings.panels))
        return {key: settings.picked(self.axes[key]) for key in keys}

    @property
    def shown(self) -> Case:
        """Under the rules that are shown. For a difference, that is the house rules."""
        return with_nothing_added(self.case) if self.side == "standard" else self.case

    def readings(self) -> set[str]:
        shown = self.swept if self.view == "sweep" else [self.chance]
        stays = [self.case.staying()] if any(each.span in ("days", "stay") for each in shown) else []
        return self.case.readings().union(*(each.readings() for each in stays))

    def cell_name(self, values: Mapping[str, Value]) -> str:
        """A cell in words."""
        labels = {key: self.axes[key].options[value] for key, value in values.items()}
        return ", ".join(
            label if key == "terrain" else f"{self.axes[key].label} {label}" for key, label in labels.items()
        )

    def simulated(self, metric: Metric[Case], party_size: int = 0) -> str:
        if not metric.is_simulated(party_size or len(self.case.party)):
            return ""
        return (
            f" A party of more than {LARGEST_EXACT_PARTY} is simulated, "
            f"and could be out by {100 * MARGIN:.1f} points."
        )

    def inputs(self, metric: Metric[Case], *own: Input) -> list[Input]:
        """A view's own settings, then those of its metric, then which rules to show if there is a choice."""
        return [*own, *fields(self.scenario, lenses.CASE, *metric.settings), *self.side_input()]

    def side_input(self) -> list[Input]:
        return [field(self.scenario, lenses.BALANCE, "side", SIDES)] if self.has_house_rules else []

    def chance_inputs(self, *names: str) -> list[Input]:
        """For a view that judges one chance."""
        labels = {key: each.label for key, each in self._chances.items()}
        picker = setting(self.scenario, lenses.BALANCE, "chance", labels)
        return self.inputs(self.chance, picker, *fields(self.scenario, lenses.BALANCE, *names))

    def terrain(self, key: str) -> str:
        return self.case.rules.label("terrain", key)

    def tabulate(
        self, table: Callable[[Case], pd.DataFrame], keys: Sequence[str]
    ) -> tuple[pd.DataFrame, pd.DataFrame | None]:
        """The table for the rules shown and, if that is their difference, the comparison behind it."""
        if self.side == "house":
            return table(self.case), None
        if self.side == "standard":
            return standard_table(self.case, table), None
        both = compare_tables(self.case, table, keys)
        rows = both[list(keys)].drop_duplicates()
        changes = {name: part["difference"].to_numpy() for name, part in both.groupby("measure", sort=False)}
        return rows.assign(**changes), both  # type: ignore[arg-type]

    def figures(self, table: pd.DataFrame, measures: Mapping[str, Measure]) -> list[Column]:
        return [
            Column(
                f"Change: {each.title}" if self.is_change else each.title,
                table[name].tolist(),
                self.words(each),
            )
            for name, each in measures.items()
        ]

    def words(self, measure: Measure) -> charts.Words:
        return measure.change_words if self.is_change else measure.words


class Changes:
    """The largest differences that the house rules make. `name_row` names a row of the comparison."""

    def __init__(
        self, comparison: pd.DataFrame, name_row: Callable[[Any], str], measures: Mapping[str, Measure]
    ) -> None:
        compared = comparison[comparison["measure"].isin(list(measures))]
        self.rows = [
            (name_row(row), measures[row["measure"]], row)
            for row in largest_changes(compared).to_dict("records")
        ]
        self.any_new = bool(compared["standard"].isna().any())

    def outcome(self, subject: str, blocks: Callable[[], Blocks], caveat: str = "") -> Outcome:
        new = " What your rules add has no standard value to compare with." if self.any_new else ""
        if not self.rows:
            lead = Lead("No change", f"for {subject}: the house rules give the same figures here")
            return Outcome(
                lead,
                new + caveat,
                f"For {subject}, the house rules change nothing here.{new}{caveat}",
                blocks,
            )
        where, measure, row = self.rows[0]
        change = (
            f"{wording.lower_first(measure.title)} goes from {measure.words(row['standard'])} to "
            f"{measure.words(row['house'])}{row.get('note', '')}.{new}{caveat}"
        )
        return Outcome(
            Lead(
                measure.change_words(row["difference"]),
                f"is the largest change that the house rules make for {subject}",
            ),
            f"At “{where}”, the {change}",
            f"For {subject}, the largest change that the house rules make is at “{where}”: {change}",
            blocks,
        )

    def blocks(self, balance: Balance) -> Blocks:
        if not self.rows:
            yield Text(markup.aside("The house rules change none of these figures."))
            return
        wheres, measures, rows = zip(*self.rows, strict=True)
        sheet = [Column("Where", wheres), Column("Measure", [measure.title for measure in measures])]
        printed = [
            (
                where,
                measure.title,
                measure.words(row["standard"]),
                measure.words(row["house"]) + row.get("note", ""),
                measure.change_words(row["difference"]),
            )
            for where, measure, row in self.rows
        ]
        sheet += [
            Column(name.capitalize(), [row[name] for row in rows], str)
            for name in ("standard", "house", "difference")
        ]
        yield Text(
            markup.heading("Largest changes"),
            markup.table([column.title for column in sheet], printed, (0, 1)),
        )
        if any(notes := [row.get("note", "").strip(" ()") for row in rows]):
            sheet.append(Column("Its chance", notes))
        yield balance.csv("largest-changes", "Largest changes", sheet)
