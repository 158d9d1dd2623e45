"""Faults in what one step of difficulty, or one rank, is worth."""

from collections.abc import Sequence
from functools import partial

from survival_core.analysis.difficulty import inner_plateaus, ladder, setbacks
from survival_core.common.case import Case
from survival_core.common.findings import Chance, Curves, Finding
from survival_core.common.words import listed, percent


def _at(ordinary: Case, difficulty: int) -> Chance:
    label = f"A success at {ordinary.for_sweeps().name_difficulty(difficulty)}"
    return Chance(label, ordinary, ordinary.metrics()["success"], difficulty)


def _who(case: Case) -> str:
    return case.for_sweeps().name_skill(case.metrics()["success"])


def _every_difficulty(ordinary: Case, shaded: Sequence[tuple[int, int]]) -> Curves:
    every = ordinary.for_sweeps().difficulties
    series = {"A success": [_at(ordinary, each) for each in every]}
    return Curves(f"{_who(ordinary)}: a success at each difficulty", "Difficulty", every, series, shaded)


def free_step(ordinary: Case) -> Finding | None:
    curve, name = ladder(ordinary), ordinary.for_sweeps().name_difficulty
    if not (flat := inner_plateaus(curve)):
        return None
    (first, last), *others = flat
    step_before = curve.set_index("difficulty")["change"][first]
    chance = percent(_at(ordinary, first).value())
    rest = f" It happens again at {listed(name(end) for _, end in others)}." if others else ""
    return Finding(
        f"{name(last)} is no harder than {name(first)}",
        f"both give {chance}",
        f"{_who(ordinary)} scores a success {chance} of the time at {name(first)}, and at {name(last)} too. "
        f"So a modifier that falls there costs nothing.{rest}",
        abs(float(step_before)),
        (_at(ordinary, first), _at(ordinary, last)),
        partial(_every_difficulty, ordinary, flat),
        ordinary.rules.paths(*ordinary.for_reviews().tables_of_dice),
    )


def cliff(ordinary: Case) -> Finding | None:
    curve, name = ladder(ordinary).set_index("difficulty"), ordinary.for_sweeps().name_difficulty
    if (drops := curve["change"][curve["shape"] == "cliff"]).empty:
        return None
    foot = int(drops.index[int(drops.argmin())])
    evidence = _at(ordinary, foot - 1), _at(ordinary, foot)
    high, low = (each.value() for each in evidence)
    return Finding(
        f"{name(foot - 1)} to {name(foot)} is a cliff",
        f"{percent(high)} falls to {percent(low)}",
        f"For {_who(ordinary)}, the one step from {name(foot - 1)} to {name(foot)} takes the chance of a "
        f"success from {percent(high)} to {percent(low)}.",
        (high - low) * (1 - low / high),
        evidence,
        partial(_every_difficulty, ordinary, [(foot - 1, foot)]),
        ordinary.rules.paths(*ordinary.for_reviews().tables_of_dice),
    )


def harmful_rank(ordinary: Case) -> Finding | None:
    if not (every := setbacks(ordinary)):
        return None
    worst, skill, success = every[0], ordinary.axes()["skill"], ordinary.metrics()["success"]
    where, ranks = ordinary.rules.label("terrain", worst.terrain), range(worst.skill + 5)

    def with_rank(rank: int) -> Chance:
        case = skill.put(ordinary.with_scene(terrain=worst.terrain), rank)
        return Chance(f"A success for {_who(case)}", case, success)

    lower, higher = with_rank(worst.lower_skill), with_rank(worst.skill)
    before, after = percent(worst.its_chance), percent(worst.chance)
    return Finding(
        "A rank can make things worse",
        f"{before} falls to {after}",
        f"In {where}, {_who(lower.case)} scores a success {before} of the time. With {_who(higher.case)}, "
        f"that falls to {after}.",
        worst.its_chance - worst.chance,
        (lower, higher),
        lambda: Curves(
            f"A success in {where}, at each rank",
            skill.label,
            ranks,
            {"A success": list(map(with_rank, ranks))},
        ),
        ordinary.rules.paths(*ordinary.for_reviews().tables_of_skill),
    )
