"""Who is out there, and where."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, Field, field_validator, model_validator

from survival_core.common import leg, model
from survival_core.common.model import MAX_RATING, FrozenMap, Name, new_field

TRACK = 10
MAX_OVERFLOW = 99_999  # More than a year of the worst exposure roll.
Food = Literal["rations", "foraged", "none"]
WhenOut = Literal["foraged", "none"]
Weather = Literal["fair", "poor", "terrible", "extreme"]
Weight = Annotated[int, Field(ge=0, le=100)]
WEATHER_PRESETS: dict[str, dict[Weather, int]] = {
    "Settled": {"fair": 8, "poor": 2},
    "Changeable": {"fair": 5, "poor": 4, "terrible": 1},
    "Stormy": {"fair": 2, "poor": 4, "terrible": 3, "extreme": 1},
}
"""Ours, not the game's."""


class Wound(IntEnum):
    UNHURT = 0
    LIGHT = 1
    MODERATE = 2
    SERIOUS = 3
    COLLAPSED = 4


WOUND_AT = tuple(Wound(sum(boxes >= first for first in (1, 3, 6, TRACK))) for boxes in range(TRACK + 1))


class Runner(model.Character):
    marks: ClassVar = ("stun", "physical", "overflow")
    tracks: ClassVar = ("Stun", "Physical")
    in_links: ClassVar = ("id", "name", "skill", "willpower", "body", "gear", "food", "clothing", *marks)

    skill: int = Field(
        ge=0,
        le=MAX_RATING,
        title="Survival skill",
        description="Wilderness Survival: one die a point. At 0 the runner defaults to Willpower.",
    )
    willpower: int = Field(
        default=3,
        ge=1,
        le=MAX_RATING,
        title="Willpower",
        description="Rolled in place of the skill, at a penalty, when the skill is 0.",
    )
    body: int = Field(
        default=3,
        ge=1,
        le=MAX_RATING,
        title="Body",
        description="From 6 up it lowers a lone runner's TN. In a group, "
        "the lowest Body takes the most Stun.",
    )
    gear: Literal["none", "partial", "full"] = Field(
        default="none",
        title="Gear",
        description="Survival gear that suits this climate. It takes a tent and a sleeping bag to count.",
    )
    food: Food = Field(
        default="foraged",
        title="Food and water",
        description="Rations: both come from supplies, the runner's or the group's. "
        "No food: a day of not eating, or not drinking. Foraged: anything in between.",
    )
    clothing: int = Field(
        default=0,
        ge=0,
        le=4,
        title="Wrong clothes",
        description="For clothes or armour that don't suit the climate: 1 for no hat in the desert, "
        "2 for armour in the jungle, 4 for summer wear on the ice.",
    )
    stun: int = Field(
        default=0,
        ge=0,
        le=TRACK,
        title="Stun",
        description="Boxes of Stun already taken. They raise the TN, and at 10 the runner has collapsed.",
    )
    physical: int = Field(
        default=0,
        ge=0,
        le=TRACK,
        title="Physical",
        description="Boxes of Physical damage. They raise the TN on top of Stun, and 10 is a collapse.",
    )
    overflow: int = Field(
        default=0,
        ge=0,
        le=MAX_OVERFLOW,
        title="Overflow",
        description="Boxes past a full Physical track. More than the runner's Body is death.",
    )

    @model_validator(mode="after")
    def _overflow_needs_a_full_track(self) -> Self:
        if self.overflow and self.physical < TRACK:
            raise ValueError(f"Overflow must be 0 unless Physical is {TRACK}")
        return self

    @property
    def collapsed(self) -> bool:
        return self.stun == TRACK or self.physical == TRACK

    @property
    def can_help(self) -> bool:
        return self.skill > 0 and not self.collapsed

    @property
    def dead(self) -> bool:
        return self.overflow > self.body

    @property
    def condition(self) -> str:
        return "dead" if self.dead else "collapsed" if self.collapsed else ""

    @property
    def physical_boxes(self) -> int:
        """On the track and past it."""
        return self.physical + self.overflow

    def with_boxes(self, stun: int, physical: int) -> Self:
        """Neither goes below 0. Physical past its track is Overflow."""
        return self.but(
            stun=min(TRACK, max(0, stun)),
            physical=min(TRACK, max(0, physical)),
            overflow=max(0, physical - TRACK),
        )

    def hurt(self, boxes: int) -> Self:
        """After more Stun. What the Stun track can't hold becomes Physical."""
        return self.with_boxes(self.stun + boxes, self.physical_boxes + max(0, self.stun + boxes - TRACK))

    @property
    def harm(self) -> tuple[int, ...]:
        return self.stun, self.physical_boxes

    def with_harm(self, harm: Sequence[int]) -> Self:
        return self.with_boxes(*harm)

    def harmed(self, track: int, boxes: int) -> Self:
        return super().harmed(track, boxes) if track or boxes < 0 else self.hurt(boxes)

    def unhurt(self) -> Self:
        return self.with_boxes(0, 0)


class Scene(model.Scene):
    in_links: ClassVar = (
        *model.Scene.in_links,
        *("weather", "bad_season", "climate_control", "exertion", "toxic", "exposure"),
    )

    terrain: Name = Field(
        title="Terrain",
        description="Sets the base target number (TN). Arctic includes the Antarctic.",
    )
    weather: Weather = Field(
        default="fair",
        title="Weather",
        description="Poor: rain, snow, wind or an unusually hot day. Terrible: a thunderstorm, a gale or "
        "a heat alert. Extreme: a major blizzard, a whiteout, a cyclone or a sandstorm.",
    )
    bad_season: bool = Field(
        default=False,
        title="Bad season",
        description="The time of year that makes this place worse: summer if it is hot, otherwise winter.",
    )
    climate_control: bool = Field(
        default=False,
        title="Heat or cooling",
        description="A way to get warm, or cool in a hot place: a fire, heater, fan or working vehicle.",
    )
    exertion: int = Field(
        default=0,
        ge=0,
        le=4,
        title="Exertion",
        description="1 to 4 for more than 8 hours on the move, crossing desert in daylight, or hard work "
        "such as digging, carrying a casualty or missing sleep.",
    )
    toxic: Literal[0, 2, 3, 4] = Field(
        default=0,
        title="Toxic land",
        description="2 to 4 where pollution or other damage has ruined the land. There is no +1.",
    )
    exposure: Literal["auto", "1d6", "2d6"] = Field(
        default="auto",
        title="Exposure roll",
        description="The damage that successes must cancel. Automatic picks the hazardous roll for an arctic "
        "winter storm, or for a desert without food or water in summer or a storm.",
    )

    def carrying(self) -> Self:
        """Carrying a casualty is exertion."""
        return self.unchecked(exertion=max(1, self.exertion))


class Leg(leg.Leg):
    scene: Scene
    food: Food | None = Field(
        default=None, title="Food and water", description="When set, it replaces everyone's own for this leg."
    )
    weather_odds: Annotated[Mapping[Weather, Weight], AfterValidator(FrozenMap)] | None = Field(
        default=None,
        title="Weather",
        description="Each day's weather is drawn afresh by these weights, in place of the scene's.",
    )
    haven: bool = Field(
        default=False,
        title="Haven",
        description="A safe place to rest. The party makes no test, eats no rations and loses all Stun. "
        "Anyone standing brings the collapsed in.",
    )
    km_a_day: leg.Km | None = new_field(
        None, title="Km a day", description="The game gives no overland speed, so this is the GM's to say."
    )

    def daily_km(self) -> float:
        if self.km_a_day is None:
            raise ValueError("Kilometres: give the km a day too")
        return self.km_a_day

    @field_validator("weather_odds")
    @classmethod
    def _some_weather(cls, weights: Mapping[Weather, int] | None) -> Mapping[Weather, int] | None:
        if weights is not None and not any(weights.values()):
            raise ValueError("needs odds above 0 for some kind of weather")
        return weights

    @property
    def scenes(self) -> list[tuple[Scene, float]]:
        """The scene under each weather that a day can bring, with its chance."""
        if self.weather_odds is None:
            return [(self.scene, 1.0)]
        total = sum(self.weather_odds.values())
        return [
            (self.scene.unchecked(weather=weather), weight / total)
            for weather in get_args(Weather)
            if (weight := self.weather_odds.get(weather))
        ]

    def in_weather(self, weather: Weather) -> Self:
        return self.unchecked(scene=self.scene.unchecked(weather=weather), weather_odds=None)

    def feed(self, party: tuple[Runner, ...]) -> tuple[Runner, ...]:
        """The party as it eats on this leg."""
        return party if self.food is None else tuple(runner.unchecked(food=self.food) for runner in party)
