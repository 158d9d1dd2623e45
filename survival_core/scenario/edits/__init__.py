"""Every change that a user can make. An edit raises `InputError` if it can't be made."""

from collections.abc import Callable, Collection, Iterable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from survival_core.common.model import InputError
from survival_core.scenario import Game, Page, Scenario, lenses
from survival_core.scenario.lenses import Lens

T = TypeVar("T")
P = ParamSpec("P")


class Edited(NamedTuple):
    scenario: Scenario
    label: str = ""
    """What Undo calls the change. Looking elsewhere changes no entry, and needs no label."""


Edit = Callable[[Scenario], Edited]


class BlockedError(InputError):
    """A refusal with a way round it, which the message describes."""

    def __init__(self, message: str, way_round: Edit) -> None:
        super().__init__(message)
        self.way_round = way_round


def unused_name(names: Iterable[str], taken: Collection[str]) -> str:
    return next(name for name in names if name not in taken)


def edit(change: Callable[Concatenate[Scenario, P], Edited]) -> Callable[P, Edit]:
    """Turns `change(scenario, details)` into `change(details)`, an edit of whatever scenario it is given."""

    @wraps(change)
    def with_details(*details: P.args, **named: P.kwargs) -> Edit:
        return lambda scenario: change(scenario, *details, **named)

    return with_details


@edit
def enter(scenario: Scenario, lens: Lens[T], value: T, label: str) -> Edited:
    """Set one value. The label, and any refusal, say whose it is."""
    owner = lens.owner(scenario)
    whose = f"{owner}, " if owner else ""
    try:
        return Edited(lens.write(scenario, value), f"{label} ({owner})" if owner else label)
    except InputError as error:
        raise InputError(f"{whose}{error}") from error


@edit
def combined(scenario: Scenario, *edits: Edit) -> Edited:
    """Several edits as one change, named after the last that has a name."""
    label = ""
    for each in edits:
        scenario, named = each(scenario)
        label = named or label
    return Edited(scenario, label)


@edit
def choose_game(scenario: Scenario, game: Game) -> Edited:
    return Edited(scenario.but(game=game))


@edit
def open_view(scenario: Scenario, page: Page, view: str) -> Edited:
    settings = scenario.campaign.settings
    return Edited(lenses.SETTINGS.write(scenario, settings.but(tabs={**settings.tabs, page.value: view})))
