"""Answers that were worked out from the rules without this engine."""

import json
from collections.abc import Mapping
from pathlib import Path

import pytest

from survival_core import alternity, shadowrun

CASES = json.loads(Path(__file__).with_name("reference_cases.json").read_text())
GAMES = {"shadowrun": (shadowrun, shadowrun.Runner), "alternity": (alternity, alternity.Hero)}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['call']}: {case['why']}")
def test_reference_case(case):
    name, function = case["call"].split(".")
    game, character = GAMES[name]
    builders = {
        "party": lambda party: [character(**member) for member in party],
        "legs": lambda legs: [game.Leg(**leg) for leg in legs],
        "settled": tuple,
        "scene": game.Scene.model_validate,
        "rules": game.Rules.model_validate,
    }
    arguments = {
        key: builders.get(key, character.model_validate)(value) if isinstance(value, dict | list) else value
        for key, value in case["args"].items()
    }
    result = getattr(game, function)(**arguments)
    for field, expected in case["expect"].items():
        assert_close(getattr(result, field), expected)


def assert_close(got, expected):
    if isinstance(got, tuple):
        for pair in zip(got, expected, strict=True):
            assert_close(*pair)
    elif isinstance(got, Mapping):
        odds = {str(outcome): p for outcome, p in got.items()}
        assert dict.fromkeys(expected, 0) | odds == pytest.approx(
            dict.fromkeys(odds, 0) | expected, abs=1e-10
        )
    else:
        assert got == pytest.approx(expected, abs=1e-10)
