"""Parties and routes like those that groups really have, from a seeded generator."""

from survival_core import alternity, shadowrun
from survival_core.shadowrun.models import WEATHER_PRESETS


def days_of(legs, days, rng):
    ends = sorted(rng.sample(range(1, days), legs - 1))
    return [end - start for start, end in zip([0, *ends], [*ends, days], strict=True)]


def runners(rng, size, legs=0, days=0):
    def scene():
        return {
            "terrain": rng.choice(list(shadowrun.Rules().terrains)),
            "weather": rng.choice(["fair", "fair", "poor", "terrible"]),
            "exertion": rng.choice([0, 0, 1, 2, 4]),
            "other": rng.choice([0, 0, -1, -2]),
        }

    bodies = rng.choice([[3], [3, 4], range(1, 9)])
    party = [
        {
            "skill": rng.choice([0, 0, 2, 3, 4, 6, 8, 10]),
            "willpower": rng.randint(2, 6),
            "body": rng.choice(bodies),
            "gear": rng.choice(["none", "none", "partial", "full"]),
            "food": rng.choice(["foraged", "foraged", "rations"]),
            "clothing": rng.choice([0, 0, 1, 2]),
            "stun": rng.choice([0, 0, 0, 1, 3]),
        }
        for _ in range(size)
    ]
    route = [
        {"days": each, "scene": scene(), "weather_odds": rng.choice([None] * 6 + [*WEATHER_PRESETS.values()])}
        for each in (days_of(legs, days, rng) if legs else [])
    ]
    return shadowrun.Case(party=party, scene=scene(), legs=route, rations=rng.choice([None, 0, 10, 30]))


def heroes(rng, size, legs=0, days=0):
    def scene():
        return {
            "terrain": rng.choice(list(alternity.Rules().terrains)),
            "other": rng.choice([0, 0, 2]),
            "travel_penalty": rng.randint(0, 4),
            "fatigue_checks": rng.choice([1, 2, 3, 4, 8]),
        }

    party = [
        {
            "con": rng.randint(7, 14),
            "survival_rank": rng.choice([0, 0, 1, 3, 6]),
            "trailblazing_rank": rng.choice([0, 0, 2, 4]),
            "endurance_rank": rng.choice([0, 1, 3]),
            "fatigue": rng.choice([0, 0, 0, 1]),
        }
        for _ in range(size)
    ]
    route = [{"days": each, "scene": scene()} for each in (days_of(legs, days, rng) if legs else [])]
    return alternity.Case(
        party=party,
        scene=scene(),
        legs=route,
        dependants=rng.choice([0, 0, size, 4 * size]),
        guide=rng.choice([None, 0]),
    )
