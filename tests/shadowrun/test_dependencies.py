"""The caches and shortcuts give what the long way does, whichever field or rule changes."""

import random
from contextlib import suppress

import pytest

from survival_core import shadowrun
from survival_core.common.model import InputError
from survival_core.shadowrun.routes import shortcuts
from tests.ui.test_every_field import runner, shadowrun_leg

RULES = shadowrun.Rules(added_terrains={"Reef": 3}, modifiers={"Gloom": 1})


def neighbours(rng):
    """A case, then the same with each field of its leader, its scene and its rules changed in turn."""
    party = [
        runner(rng) | {"stun": rng.randrange(4), "physical": 0, "overflow": 0}
        for _ in range(rng.randint(1, 3))
    ]
    case = shadowrun.Case(party=party, scene=shadowrun_leg(rng)["scene"], rules=RULES, stay_days=3)
    yield case
    for _ in range(4):
        for name, value in shadowrun.Runner(**runner(rng)):
            with suppress(InputError):
                yield case.but(party=[case.party[0].but(**{name: value}), *case.party[1:]])
        for name, value in shadowrun.Scene(**shadowrun_leg(rng)["scene"]):
            yield case.with_scene(**{name: value})
    for rule in RULES.values:
        other = rule.value + 1 if rule.value < rule.limits[1] else rule.value - 1
        with suppress(InputError):
            yield case.but(rules=RULES.with_values({rule.path: other}).but())


@pytest.mark.parametrize("seed", range(8))
def test_a_cached_stay_is_the_route_worked_out_afresh(seed):
    for case in neighbours(random.Random(seed)):
        cached = case.metrics()["standing_after"].measure(case)
        assert cached == pytest.approx(case.staying().route().through, rel=1e-9, abs=1e-11)


@pytest.mark.parametrize("seed", range(8))
def test_routes_that_a_search_takes_for_the_same_have_the_same_odds(seed):
    chances = {}
    for case in (each.staying() for each in neighbours(random.Random(seed)) if each.rules == RULES):
        fixed, penalties = shortcuts.fingerprint(case.spells(), case.together, case.rules)
        key = (
            fixed,
            penalties.tobytes(),
            case.test().exposure,
        )  # No step of a plan changes the terrain or weather.
        assert chances.setdefault(key, case.route().through) == pytest.approx(case.route().through, rel=1e-9)
    assert len(chances) > 3
