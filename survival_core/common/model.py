"""What both games' models share: limits, names, and how a model is frozen."""

import unicodedata
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, NamedTuple, NoReturn, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FailFast,
    Field,
    StringConstraints,
    ValidationError,
)

from survival_core.common.problems import explain

MAX_PARTY = 30
MAX_DEPENDANTS = 200
MAX_LEGS = 30
MAX_DAYS = 365
MAX_RATING = 30
MAX_NAME = 40
MAX_ADDED = 30
MAX_ID = 10**9
MAX_STOCK = 99_999
SAFETY = 0.9
"""How likely something must be to count as safe."""

T = TypeVar("T")


class InputError(ValueError):
    """Input that is refused, with a message for whoever typed it."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Raises `InputError`, naming the field, if it isn't valid."""
        return self.checked({name: getattr(self, name) for name in type(self).model_fields} | changes)

    @classmethod
    def checked(cls, fields: Mapping[str, Any]) -> Self:
        """As the constructor, with a refusal put in the pages' words."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise InputError(explain(error, cls)) from error

    def unchecked(self, **changes: Any) -> Self:
        """The engine's private `but`, for changes known to be valid. Sweeps make thousands."""
        return self.model_copy(update=changes)


def new_field(default: Any, **details: Any) -> Any:
    """A field that older links don't have. It is left out at its default, which must never change."""
    return Field(default=default, exclude_if=lambda value: value == default, **details)


class FrozenMap(dict[str, T]):
    """A dict that can't change, so that a model holding one can be hashed and shared."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, T]]]:
        return type(self), (dict(self),)

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("This mapping is read-only.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


def tidy_name(name: str) -> str:
    """One form for a name, however its spaces and accents were typed."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def checked_text(name: object) -> object:
    if not isinstance(name, str):
        return name
    if any(unicodedata.category(letter) == "Cc" and not letter.isspace() for letter in name):
        raise ValueError("can't hold control characters")
    return tidy_name(name)


def _once_each(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))


Name = Annotated[str, StringConstraints(max_length=MAX_NAME), BeforeValidator(checked_text)]
MemberId = Annotated[int, Field(ge=1, le=MAX_ID)]
ByName = Annotated[Mapping[Name, T], AfterValidator(FrozenMap)]


class Character(Model):
    marks: ClassVar[tuple[str, ...]] = ()
    """The fields that record what has happened to a character, such as wounds or study."""
    tracks: ClassVar[tuple[str, ...]]
    """The names of the tracks on which harm is marked."""
    in_links: ClassVar[tuple[str, ...]] = ("id", "name")
    """The fields that a shared link holds. Any other stays private."""

    name: Name = Field(default="", title="Name", description="What the pages call this character.")
    id: int = Field(default=0, ge=0, le=MAX_ID)
    """Who this is in a campaign, whatever their name or index becomes. 0 for somebody in no campaign."""

    def called(self, index: int) -> str:
        """The name, or if it is blank one such as "Runner 3"."""
        return self.name or f"{type(self).__name__} {index + 1}"

    def with_marks_of(self, other: Self) -> Self:
        return self.unchecked(**{name: getattr(other, name) for name in self.marks})

    @property
    def has_marks(self) -> bool:
        return any(getattr(self, name) for name in self.marks)

    @property
    @abstractmethod
    def harm(self) -> tuple[int, ...]:
        """What is marked on each of the `tracks`."""

    @abstractmethod
    def with_harm(self, harm: Sequence[int]) -> Self:
        """Each track stops at its ends."""

    def harmed(self, track: int, boxes: int) -> Self:
        """With more marked on one track, or below 0 with some healed."""
        return self.with_harm([each + boxes * (index == track) for index, each in enumerate(self.harm)])

    def unhurt(self) -> Self:
        """With none of the harm that a trek does."""
        return self

    @property
    def condition(self) -> str:
        """What keeps a character from going on, such as "collapsed". Empty if nothing does."""
        return ""


class Scene(Model):
    in_links: ClassVar[tuple[str, ...]] = ("terrain", "other", "modifiers")
    """The fields that a shared link holds. Any other stays private."""

    terrain: Name
    other: int = Field(
        default=0,
        ge=-10,
        le=10,
        title="Other modifier",
        description="Whatever else the GM adds. Above 0 is harder, below 0 easier.",
    )
    modifiers: Annotated[
        tuple[Name, ...], FailFast(), Field(max_length=MAX_ADDED), AfterValidator(_once_each)
    ] = Field(
        default=(),
        title="House modifiers",
        description="Which of the modifiers named in your house rules apply here.",
    )


class Line(NamedTuple):
    """One modifier in the working of a roll."""

    label: str
    value: int


def led_by(party: Sequence[T], leader: int) -> tuple[T, ...]:
    """With this member first, and the rest in their order."""
    return (party[leader], *party[:leader], *party[leader + 1 :])


def check_range(field: str, value: int, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise InputError(f"{field} must be a whole number from {low} to {high}, not {value}.")


def check_party(party: Sequence[Character]) -> None:
    if not 1 <= len(party) <= MAX_PARTY:
        raise InputError(f"A party has from 1 to {MAX_PARTY} members, not {len(party)}.")
