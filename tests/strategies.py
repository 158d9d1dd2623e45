"""Random but valid characters, scenes and house rules."""

from hypothesis import strategies as st

from survival_core import alternity, shadowrun

names = st.text(st.characters(exclude_categories=["Cc", "Cs", "Mn", "Mc"]), max_size=12)


def runners(most_stun=10, most_skill=8):
    return st.builds(
        shadowrun.Runner,
        name=names,
        skill=st.integers(0, most_skill),
        willpower=st.integers(1, 6),
        body=st.sampled_from([2, 3, 3, 3, 6, 13]),
        gear=st.sampled_from(["none", "partial", "full"]),
        food=st.sampled_from(["rations", "foraged", "none"]),
        clothing=st.sampled_from([0, 0, 1, 4]),
        stun=st.integers(0, most_stun),
        physical=st.sampled_from([0, 0, 0, 1, 3, 6, most_stun]),
    )


shadowrun_scenes = st.builds(
    shadowrun.Scene,
    terrain=st.sampled_from(list(shadowrun.Rules().terrains)),
    weather=st.sampled_from(["fair", "poor", "terrible", "extreme"]),
    bad_season=st.booleans(),
    climate_control=st.booleans(),
    exertion=st.integers(0, 4),
    toxic=st.sampled_from([0, 0, 2, 4]),
    other=st.integers(-10, 3),
    exposure=st.sampled_from(["auto", "auto", "1d6", "2d6"]),
)
shadowrun_legs = st.builds(
    shadowrun.Leg,
    scene=shadowrun_scenes,
    days=st.integers(1, 3),
    food=st.sampled_from([None, "rations", "none"]),
)
shadowrun_rules = st.builds(
    shadowrun.Rules,
    helpers_need_leader_success=st.booleans(),
    open_dice=st.fixed_dictionaries(
        {}, optional={"again_from": st.integers(4, 6), "counts_as": st.integers(1, 6)}
    ),
    damage=st.fixed_dictionaries(
        {},
        optional={
            "dice": st.integers(1, 2),
            "sides": st.sampled_from([2, 4, 8]),
            "per_extra_member": st.integers(0, 3),
            "healed_nightly": st.integers(0, 3),
        },
    ),
)

alternity_terrains = st.sampled_from(["arctic", "forest", "jungle"])
studies = st.builds(
    alternity.Study,
    successes=st.integers(0, 17),
    failures=st.integers(0, 3),
    critical_failures=st.sampled_from([0, 0, 0, 1]),
)


@st.composite
def heroes(draw):
    con, trained = draw(st.integers(2, 16)), draw(st.sampled_from([True, True, False]))
    ranks = st.sampled_from([0, 1, 4, 9]) if trained else st.just(0)
    return alternity.Hero(
        name=draw(names),
        con=con,
        trained=trained,
        survival_rank=draw(ranks),
        adaptability_rank=draw(ranks),
        trailblazing_rank=draw(ranks),
        training=draw(st.dictionaries(alternity_terrains, ranks)),
        endurance_rank=draw(st.integers(0, 3)),
        fatigue=draw(st.integers(0, min(2, (con + 1) // 2))),
        studies=draw(st.dictionaries(alternity_terrains, studies)),
    )


def on_day(day, hero, rules):
    """The hero as the rules have them on a day of a route, counting from 0."""
    return hero.but(fatigue=0) if day and not rules.lasting_fatigue else hero


alternity_scenes = st.builds(
    alternity.Scene,
    terrain=alternity_terrains,
    other=st.integers(-4, 3),
    world=st.sampled_from(["familiar", "familiar", "familiar", "alien", "alien", "impossible"]),
    travel_penalty=st.integers(0, 5),
    fatigue_checks=st.integers(0, 4),
)
alternity_legs = st.builds(alternity.Leg, scene=alternity_scenes, days=st.integers(1, 3))
alternity_rules = st.builds(
    alternity.Rules,
    flat_successes=st.booleans(),
    failure_limit=st.booleans(),
    lasting_fatigue=st.booleans(),
    terrain_affects_study=st.booleans(),
    terrain_affects_trailblazing=st.booleans(),
    feeds=st.fixed_dictionaries({}, optional={"ordinary": st.integers(1, 3), "good": st.integers(1, 9)}),
    adaptability=st.fixed_dictionaries(
        {}, optional={"first_penalty": st.integers(1, 6), "successes_per_step": st.integers(1, 4)}
    ),
)
