"""Who is out there, and where."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from survival_core.alternity.dice import Grade
from survival_core.common import leg, model
from survival_core.common.model import (
    MAX_DAYS,
    MAX_RATING,
    ByName,
    FrozenMap,
    InputError,
    Model,
    Name,
    new_field,
)
from survival_core.common.records import KeepsRecords

Rank = Annotated[int, Field(ge=0, le=MAX_RATING)]
Tally = Annotated[int, Field(ge=0, le=9999)]
Pace = Literal["stroll", "march", "forced_march"]
World = Literal["familiar", "alien", "impossible"]
KM_AN_HOUR: dict[Pace, float] = {"stroll": 1.5, "march": 3, "forced_march": 4.5}
MAX_FATIGUE_CHECKS = 12
BOUGHT_RANKS = ("survival_rank", "training", "adaptability_rank", "trailblazing_rank")


class Study(Model):
    """A hero's Adaptability checks so far in one alien terrain."""

    successes: Tally = Field(
        default=0,
        title="Study successes",
        description="Adaptability successes so far in this terrain. The first allows a Survival check.",
    )
    failures: Tally = Field(
        default=0, title="Failures", description="They matter only if failures end the study."
    )
    critical_failures: Tally = Field(
        default=0, title="Critical Failures", description="If failures end the study, one of these ends it."
    )
    log: tuple[tuple[Grade, Tally], ...] = Field(
        default=(), max_length=MAX_DAYS, fail_fast=True, title="Days logged"
    )
    """Each day logged with the tracker, and the successes it added, so that it can be undone."""


NO_STUDY = Study()


class Hero(KeepsRecords):
    marks: ClassVar = ("fatigue", "studies")
    tracks: ClassVar = ("Fatigue",)
    in_links: ClassVar = (
        "id",
        "name",
        "con",
        "trained",
        *BOUGHT_RANKS,
        "endurance_rank",
        "endurance_steps",
        *marks,
    )

    con: int = Field(
        ge=1, le=MAX_RATING, title="CON", description="Constitution, the base of every score used here."
    )
    trained: bool = Field(
        default=True,
        title="Broad skill",
        description="Has the Survival broad skill. Without it, half CON is the score and no rank is allowed.",
    )
    survival_rank: Rank = Field(
        default=0,
        title="Survival rank",
        description="Rank in Survival training, for every terrain that has no rank of its own.",
    )
    training: ByName[Rank] = Field(
        default=FrozenMap(),
        title="Training by terrain",
        description="Survival training bought for one terrain. There it replaces the Survival rank.",
    )
    adaptability_rank: Rank = Field(
        default=0, title="Adaptability rank", description="Used for the daily study of an alien terrain."
    )
    trailblazing_rank: Rank = Field(
        default=0, title="Trailblazing rank", description="Used when this hero guides a day's travel."
    )
    endurance_rank: Rank = Field(
        default=0, title="Endurance rank", description="Rank in Stamina-endurance, used for fatigue checks."
    )
    endurance_steps: int = Field(
        default=0,
        ge=-5,
        le=5,
        title="Endurance steps",
        description="This hero's own steps on each fatigue check: −1 for the Fortitude perk. No guide "
        "changes them.",
    )
    fatigue: int = Field(
        default=0,
        ge=0,
        le=MAX_RATING // 2,
        title="Fatigue",
        description="Points already marked, up to half CON rounded up. Each adds a step to every check, "
        "until a night's rest.",
    )
    studies: ByName[Study] = Field(default=FrozenMap(), title="Studies")

    @field_validator("studies")
    @classmethod
    def _drop_unstarted(cls, studies: Mapping[str, Study]) -> Mapping[str, Study]:
        return FrozenMap({terrain: study for terrain, study in studies.items() if study != NO_STUDY})

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.fatigue > self.fatigue_boxes:
            raise ValueError(f"Fatigue can't be more than {self.fatigue_boxes} with CON {self.con}")
        ranks = {name: getattr(self, name) for name in BOUGHT_RANKS} | {
            "training": any(self.training.values())
        }
        if not self.trained and (
            bought := [str(Hero.model_fields[name].title) for name in ranks if ranks[name]]
        ):
            raise ValueError(f"{' and '.join(bought)} must be 0 without the broad skill")
        return self

    @property
    def fatigue_boxes(self) -> int:
        return (self.con + 1) // 2

    @property
    def condition(self) -> str:
        return "exhausted" if self.fatigue == self.fatigue_boxes else ""

    @property
    def harm(self) -> tuple[int, ...]:
        return (self.fatigue,)

    def with_harm(self, harm: Sequence[int]) -> Self:
        return self.but(fatigue=min(self.fatigue_boxes, max(0, harm[0])))

    def terrains_trained(self) -> Collection[str]:
        return self.training.keys()

    def terrains_studied(self) -> Collection[str]:
        return self.studies.keys()

    def keeping_only(self, terrains: Collection[str]) -> Self:
        return self.but(
            training={name: rank for name, rank in self.training.items() if name in terrains},
            studies={name: study for name, study in self.studies.items() if name in terrains},
        )

    def without_logs(self, but_for: str | None) -> Self:
        return self.but(
            studies={
                name: study if name == but_for else study.but(log=()) for name, study in self.studies.items()
            }
        )

    def with_study(self, terrain: str, study: Study) -> Self:
        return self.but(studies={**self.studies, terrain: study})

    def study(self, terrain: str) -> Study:
        return self.studies.get(terrain, NO_STUDY)


def _checks_at(pace: Pace, hours: int) -> int:
    return {"stroll": 0, "march": hours // 8, "forced_march": hours}[pace]


class Scene(model.Scene):
    in_links: ClassVar = (*model.Scene.in_links, "world")

    terrain: Name = Field(
        title="Terrain",
        description="Sets the steps on the check. Arid covers wasteland, swamp covers ocean, forest covers "
        "grassland, and the cities cover stations.",
    )
    world: World = Field(
        default="familiar",
        title="World",
        description="Familiar: Earth-like, or with life that can be eaten. Alien: so different that it takes "
        "Adaptability. Impossible: the GM rules that nothing can be done, as on an airless rock.",
    )
    travel_penalty: int = Field(
        default=0,
        ge=0,
        le=5,
        title="Travel penalty",
        description="Steps that rough ground adds to every fatigue check. At 0, a guide can't help.",
    )
    fatigue_checks: int = Field(
        default=1,
        ge=0,
        le=MAX_FATIGUE_CHECKS,
        title="Fatigue checks",
        description="How many each traveller makes in the day. Each is a step harder than the last.",
    )
    pace: Pace | None = Field(
        default=None,
        title="Pace",
        description="A stroll takes no fatigue check, a march one for each 8 hours, "
        "and a forced march one for "
        "each hour. Or pick the number of checks yourself.",
    )
    hours: int = Field(
        default=8, ge=1, le=24, title="Hours a day", description="Spent travelling at that pace."
    )

    @model_validator(mode="after")
    def _checks_suit_the_pace(self) -> Self:
        if self.pace and self.fatigue_checks != (checks := _checks_at(self.pace, self.hours)):
            raise ValueError(f"Fatigue checks must be {checks} at that pace. `at_pace` sets both")
        return self

    def at_pace(self, pace: Pace | None, hours: int) -> Self:
        """With the fatigue checks that it takes. With no pace they stay as they are."""
        timed = self.but(pace=None, hours=hours)
        if pace is None:
            return timed
        if (checks := _checks_at(pace, hours)) > MAX_FATIGUE_CHECKS:
            raise InputError(f"Hours a day: can't be more than {MAX_FATIGUE_CHECKS} on a forced march.")
        return timed.but(pace=pace, fatigue_checks=checks)

    @property
    def pace_in_words(self) -> str:
        """Such as "12-hour march"."""
        return f"{self.hours}-hour {(self.pace or 'march').replace('_', ' ')}"

    def slowed_to(self, checks: int) -> Self:
        """With fewer fatigue checks, by fewer hours if a pace is set."""
        if self.pace is None:
            return self.unchecked(fatigue_checks=checks)
        if not checks:
            return self.at_pace("stroll", self.hours)
        return self.at_pace(
            self.pace, max(h for h in range(self.hours) if _checks_at(self.pace, h) == checks)
        )

    def as_studied(self) -> Self:
        """The scene that Adaptability works in: a familiar world is taken as alien."""
        return self.unchecked(world="alien") if self.world == "familiar" else self


class Leg(leg.Leg):
    scene: Scene
    going: int = new_field(
        100,
        ge=1,
        le=100,
        title="Speed, %",
        description="How much of the pace's full speed the party keeps up. "
        "A heavy load or bad ground slows it "
        "to 75, 50 or 25.",
    )

    def daily_km(self) -> float:
        if self.scene.pace is None:
            raise ValueError("A leg in kilometres needs a pace")
        return KM_AN_HOUR[self.scene.pace] * self.scene.hours * self.going / 100
