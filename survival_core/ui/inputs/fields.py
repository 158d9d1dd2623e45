"""An input is one value, and the edit that changes it. A model's field gives its label and help."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self, TypeVar

from survival_core.common.direction import isolated
from survival_core.common.model import Model
from survival_core.scenario import Scenario
from survival_core.scenario.edits import Edit, combined, enter
from survival_core.scenario.lenses import Field, Lens
from survival_core.scenario.settings import chosen

T = TypeVar("T")
M = TypeVar("M", bound=Model)
Options = Mapping[Any, str]
"""The label of each value."""


class Input(NamedTuple):
    key: str
    """What kind of value it is: the same for every member's Body, or every leg's days."""
    label: str
    value: object
    edit: Callable[[Any], Edit]
    help: str | None = None
    options: Options | None = None
    placeholder: str | None = None
    """For a number that may be left blank: what then applies."""
    default: object = None
    """The value that goes without saying."""
    member: int = 0
    """The id of the member whose value it is, if any."""
    style: Literal["usual", "unlabelled", "segments", "tabs", "hidden"] = "usual"
    """The last three have a button for each option. Those labels are read as Markdown, so they must be ours.

    A hidden one is worked by `markup.stand_in`, and its key starts with "pick-".
    """
    is_extra: bool = False
    """Whether few people need it, so that a form may fold it away."""
    brief: str | None = None
    """Its value in a few words, if the usual ones won't do. Empty if a summary should leave it out."""

    @property
    def in_brief(self) -> str:
        """Empty if the value goes without saying."""
        if self.brief is not None or self.value == self.default:
            return self.brief or ""
        if isinstance(self.value, bool):
            return self.label if self.value else f"{self.label}: off"
        if not self.options:
            return f"{self.label}\xa0{_in_words(self.value, None)}".replace("\xa0-", "\xa0−")
        words = as_shown(self)
        return ", ".join(words) if isinstance(words, list) else f"{self.label}: {words}"

    def blank_for(self, placeholder: str) -> Self:
        return self._replace(placeholder=placeholder)

    def then(self, more: Edit) -> Self:
        """With another edit as part of the same change."""
        return self._replace(edit=lambda value: combined(self.edit(value), more))


def field(scenario: Scenario, model: Lens[M], name: str, options: Options | None = None) -> Input:
    lens: Lens[object] = Field(model, name)
    owner = model.read(scenario)
    info = type(owner).model_fields[name]

    def edit(value: object) -> Edit:
        return enter(lens, value, f"{info.title}: {_in_words(value, options)}")

    return Input(
        lens.role,
        str(info.title),
        getattr(owner, name),
        edit,
        info.description,
        options,
        default=info.default,
        member=lens.member_id(scenario),
    )


def fields(scenario: Scenario, model: Lens[M], *names: str, **options: Options) -> list[Input]:
    """The named fields, in order."""
    return [field(scenario, model, name, options.get(name)) for name in names]


def every_field(
    scenario: Scenario,
    model: Lens[M],
    order: Sequence[str],
    leaving_out: Collection[str] = (),
    **options: Options,
) -> list[Input]:
    """Those in `order`, then any other field that has a title. So a new field needs no line in a form."""
    titled = [name for name, info in type(model.read(scenario)).model_fields.items() if info.title]
    names = [name for name in dict.fromkeys([*order, *titled]) if name not in leaving_out]
    return fields(scenario, model, *names, **options)


def extras(inputs: Iterable[Input]) -> list[Input]:
    return [each._replace(is_extra=True) for each in inputs]


def setting(scenario: Scenario, model: Lens[M], name: str, options: Options) -> Input:
    """A choice that may be stored blank, to mean the first."""
    item = field(scenario, model, name, options)
    return item._replace(value=chosen(item.value, options))


def told_apart(entries: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Users' names can repeat, so repeats are numbered."""
    found: dict[str, T] = {}
    for label, value in entries:
        while label in found:
            label += f" ({len(found) + 1})"
        found[label] = value
    return found


def by_label(options: Mapping[T, str]) -> dict[str, T]:
    """Options the other way round."""
    return told_apart((isolated(label), value) for value, label in options.items())


def as_shown(item: Input) -> Any:
    """The value as a widget or a table's cell holds it."""
    if item.options is None:
        return item.value
    labels = {value: label for label, value in by_label(item.options).items()}
    return [labels[each] for each in item.value] if isinstance(item.value, tuple) else labels[item.value]


def as_entered(item: Input, shown: Any) -> object:
    """The other way. Whatever is wrong with a value, the model refuses by name."""
    if item.options is not None:
        values = by_label(item.options)
        if isinstance(item.value, tuple):
            return tuple(values.get(label, label) for label in shown or ())
        return values.get(shown, shown)
    if isinstance(item.value, str):
        return shown or ""
    return int_if_whole(shown)


def int_if_whole(number: Any) -> Any:
    """Number fields give 3.0 for 3. Anything else is left for the rules to refuse."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


def _in_words(value: object, options: Options | None) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    return (options or {}).get(value, "blank" if value is None else str(value))
