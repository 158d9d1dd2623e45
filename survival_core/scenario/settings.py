"""How the pages are set to show the odds. None of it changes them."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from survival_core.common.axes import Axis, Value, rule_key
from survival_core.common.case import Case
from survival_core.common.model import MAX_ADDED, MAX_DAYS, MAX_LEGS, FrozenMap, Model, new_field
from survival_core.common.rulebook import Rulebook
from survival_core.common.shared_axes import LARGEST_SWEPT_PARTY
from survival_core.common.steps import NEEDS_THE_GMS_CONSENT

T = TypeVar("T")
Key = Annotated[str, Field(max_length=64)]
"""An axis, metric, table or view. Read it through `chosen`."""


class Page(StrEnum):
    """The values are stored in links."""

    SINGLE = "single"
    GROUP = "group"
    ADAPTABILITY = "adaptability"
    EXPEDITION = "expedition"
    BALANCE = "balance"
    RULES = "rules"


def chosen(key: T, offered: Collection[T]) -> T:
    """What a setting means. A blank one, or one that names what has since gone, means the first choice."""
    return key if key in offered else next(iter(offered))


class BalanceSettings(Model):
    """The Balance page."""

    columns: Key = Field(default="skill", title="Across", description="The input along the bottom.")
    rows: Key = Field(default="terrain", title="Down", description="One row, or one line, for each value.")
    panels: Key = Field(
        default="",
        title="One chart for each",
        description="A third input. Each of its values gets a small chart.",
    )
    metric: Key = Field(default="success", title="Show", description="What each cell measures.")
    chance: Key = Field(
        default="success", title="Chance of what", description="The chance that this view is about."
    )
    style: Literal["heatmap", "lines"] = Field(default="heatmap", title="Draw it as")
    side: Literal["house", "standard", "difference"] = Field(default="house", title="Rules shown")
    party_size: int = Field(
        default=1,
        ge=1,
        le=LARGEST_SWEPT_PARTY,
        title="Party size",
        description="How many copies of this character are out there together.",
    )
    trivial: int = Field(
        default=95,
        ge=1,
        le=100,
        title="Trivial from, %",
        description="A chance this high or higher is trivial.",
    )
    hopeless: int = Field(
        default=5,
        ge=0,
        le=99,
        title="Hopeless up to, %",
        description="A chance this low or lower is hopeless.",
    )
    with_other: bool = Field(
        default=False,
        title="Vary the GM's modifier too",
        description="On: the GM's other modifier runs from −10 to +10 too. Off: it stays at 0.",
    )
    goal: int = Field(default=90, ge=1, le=100, title="Wanted chance, %", description="The chance to reach.")
    held: tuple[Key, ...] = new_field((), max_length=2 * MAX_ADDED, fail_fast=True)
    """The modifiers that Extremes doesn't vary."""
    cell: Annotated[Mapping[Key, Key], AfterValidator(FrozenMap)] = new_field(FrozenMap(), max_length=3)
    """The picked cell: each axis's value as text."""

    def picked(self, axis: Axis[Case]) -> Value:
        """Until one is picked, the cell is the scene and the character as they are."""
        values: dict[str | None, Value] = {str(value): value for value in axis.options}
        return values.get(self.cell.get(axis.key), chosen(axis.current, axis.options))

    def axis_choices(self, case: Case) -> dict[str, dict[str, str]]:
        """For `columns`, `rows` and `panels` in turn, the axes that don't clash with those before."""
        axes, choices = case.axes(), {}
        for name in ("columns", "rows", "panels"):
            labels = {key: axis.label for key, axis in axes.items()}
            choices[name] = {"": "None"} | labels if name == "panels" else labels
            if taken := axes.get(chosen(getattr(self, name), choices[name])):
                axes = {key: axis for key, axis in axes.items() if not axis.clashes_with(taken)}
        return choices

    def settled(self, case: Case) -> Self:
        """With each axis as the page takes it."""
        choices = self.axis_choices(case)
        return self.but(**{name: chosen(getattr(self, name), choices[name]) for name in choices})

    @model_validator(mode="after")
    def _thresholds_in_order(self) -> Self:
        if self.hopeless >= self.trivial:
            raise ValueError("The hopeless chance must be below the trivial one")
        return self


class PlanSettings(Model):
    goal: int = Field(
        default=90, ge=1, le=100, title="Wanted chance, %", description="What a plan must reach."
    )
    for_a_day: Key = Field(default="", title="Chance of what", description="The chance that a plan raises.")
    for_a_route: Key = Field(default="", title="Chance of what", description="The chance that a plan raises.")
    ruled_out: tuple[Key, ...] = Field(default=NEEDS_THE_GMS_CONSENT, max_length=20, fail_fast=True)


class ReviewSettings(Model):
    last_fix: tuple[tuple[Key, int, int], ...] = Field(default=(), max_length=2, fail_fast=True)
    """For each value that it changed: the key of its axis, what it was, and what it became."""
    in_post: Annotated[Mapping[Key, bool], AfterValidator(FrozenMap)] = Field(
        default=FrozenMap(), max_length=4 * MAX_ADDED
    )
    """The findings and targets that the designer has put in the post, or taken out."""
    locked: tuple[Key, ...] = Field(
        default=(),
        max_length=20,
        fail_fast=True,
        title="Locked tables",
        description="Tune won't change the tables and switches that you lock here.",
    )

    def before_last_fix(self, rules: Rulebook) -> Rulebook | None:
        """None unless these rules still have that fix."""
        now, was = {rule_key(each.path): each for each in rules.values}, {}
        for key, before, after in self.last_fix:
            if key not in now or now[key].value != after or before not in now[key].range:
                return None
            was[now[key].path] = type(now[key].value)(before)
        return rules.with_values(was) if was else None


class Settings(Model):
    tabs: Annotated[Mapping[Key, Key], AfterValidator(FrozenMap)] = Field(default=FrozenMap(), max_length=6)
    modifier: Key = Field(
        default="", title="Across", description="The modifier that varies along the bottom."
    )
    metric: Key = Field(default="success", title="Show", description="What each cell measures.")
    featured: Key = ""
    """The metric of the Balance cell that this scenario was opened from. Pages lead with it."""
    check: Literal["survival", "trailblazing"] = Field(default="survival", title="Skill to check")
    deadline: int = Field(
        default=30,
        ge=1,
        le=MAX_DAYS,
        title="Deadline, days",
        description="How long the hero has, from today.",
    )
    route: int = Field(default=0, ge=0, le=1, title="Route to edit")
    leg: int = Field(default=0, ge=0, lt=MAX_LEGS, title="Leg to edit")
    event: Key = new_field("", title="What happened")
    panel: Key = new_field("")
    """What is open below Play's buttons: the events, the real dice or nothing."""
    is_camping: bool = new_field(False)
    """Whether the GM has told the players that today is a camp, so that they roll for one."""
    studied: Key = new_field("")
    """The terrain that Adaptability has opened on, if not the scene's."""
    finding: Key = new_field("")
    """The one that the review has open."""
    both_ways: bool = new_field(
        False,
        title="Chart both ways",
        description="Draws testing together beside testing separately. The other way is drawn anyway if it "
        "is safer.",
    )
    table: Key = Field(default="", title="Table", description="The table whose values are shown here.")
    balance: BalanceSettings = BalanceSettings()
    plan: PlanSettings = new_field(PlanSettings())
    review: ReviewSettings = new_field(ReviewSettings())

    def open_view(self, page: Page, offered: Collection[str]) -> str:
        return chosen(self.tabs.get(page, ""), offered)
