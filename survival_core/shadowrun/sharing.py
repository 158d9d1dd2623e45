"""How a group shares its Stun: evenly, with spare boxes going to the lowest Body first."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from survival_core.common.distribution import Odds


def share(boxes: NDArray[np.intp], body: int, bodies: Sequence[int]) -> tuple[NDArray[np.intp], Odds]:
    """For each total in `boxes`: everyone's even share, and the chance of a spare box at this Body."""
    even, spare = np.divmod(boxes, len(bodies))
    ahead = sum(other < body for other in bodies)
    return even, np.minimum(np.maximum((spare - ahead) / bodies.count(body), 0), 1)


def share_odds(total: Odds, body: int, bodies: Sequence[int]) -> Odds:
    """The odds of one member's Stun, from the odds of the party's total."""
    even, spare = share(np.arange(len(total)), body, bodies)
    odds = np.zeros(even[-1] + 2)
    np.add.at(odds, even, total * (1 - spare))
    np.add.at(odds, even + 1, total * spare)
    return odds


@lru_cache(maxsize=256)
def share_table(totals: int, bodies: tuple[int, ...]) -> Odds:
    """`share_odds` for the first member, with a row for each total."""
    return np.array([share_odds(total, bodies[0], bodies) for total in np.eye(totals)])


def deal(boxes: NDArray[np.intp], bodies: Sequence[int], rng: np.random.Generator) -> NDArray[np.intp]:
    """Share out each total in `boxes`, drawing lots among equal Bodies: a row a total, a column a member."""
    even, spare = np.divmod(boxes, len(bodies))
    lots = np.array(bodies) + rng.random((len(boxes), len(bodies)))
    first_passed_over = np.sort(lots)[np.arange(len(boxes)), spare]
    return np.asarray(even[:, None] + (lots < first_passed_over[:, None]))
