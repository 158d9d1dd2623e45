"""Alternity as a review sees it, and the faults that only it can have."""

from survival_core.alternity.models import Hero, Leg, Scene
from survival_core.alternity.situation import S
from survival_core.common.findings import Chance, Curves, Finding, foregone
from survival_core.common.reviewable import Reviewable
from survival_core.common.words import percent

A_MONTH = 30


def harmful_guide(ordinary: S) -> Finding | None:
    exhausted = ordinary.metrics()["exhausted"]

    def march(checks: int, guide: int | None, penalty: int = 0) -> Chance:
        leg = Leg(scene=Scene(terrain="forest", fatigue_checks=checks, travel_penalty=penalty), days=7)
        label = f"Exhausted within a week, with {'no guide' if guide is None else 'a guide'}"
        return Chance(label, ordinary.with_copies(2).unchecked(legs=(leg,), guide=guide), exhausted)

    def harm(checks: int) -> float:
        return march(checks, guide=0).value() - march(checks, guide=None).value()

    if harm(checks := max(range(1, 7), key=harm)) < 0.001:  # Any less wouldn't show in the figures.
        return None
    alone, guided, penalties = march(checks, guide=None), march(checks, guide=0), range(3)
    without, with_ = percent(alone.value()), percent(guided.value())
    return Finding(
        "A guide does harm on easy ground",
        f"risk rises from {without} to {with_}",
        f"With no travel penalty a guide has nothing to take off, but can still add to it. In a week of "
        f"{checks} fatigue checks a day, one of two heroes is exhausted {without} of the time with no guide, "
        f"and {with_} with one.",
        harm(checks),
        (alone, guided),
        lambda: Curves(
            f"One of two heroes is exhausted within a week, at {checks} fatigue checks a day",
            "Travel penalty",
            list(map(str, penalties)),
            {
                name: [march(checks, guide, each) for each in penalties]
                for name, guide in (("No guide", None), ("A guide", 0))
            },
        ),
        ordinary.rules.paths("trailblazing"),
    )


def foregone_mastery(ordinary: S) -> Finding | None:
    student, hero, rules = ordinary.unchecked(study_days=A_MONTH), ordinary.party[0], ordinary.rules
    metric, names = (
        student.metrics()["mastered_by"],
        [rules.label("terrain", each) for each in rules.terrains],
    )
    studies = [
        Chance(f"Mastery of {name} in {A_MONTH} days", student.with_scene(terrain=terrain), metric)
        for terrain, name in zip(rules.terrains, names, strict=True)
    ]
    ranked = sorted((each.value(), name, each) for each, name in zip(studies, names, strict=True))
    sides = {
        "trivial": [each for each in ranked if foregone(each[0]) == "trivial"],
        "hopeless": [each for each in reversed(ranked) if foregone(each[0]) == "hopeless"],
    }
    verdict = max(sides, key=lambda side: len(sides[side]))
    if 2 * (many := len(sides[verdict])) < len(ranked):
        return None
    (chance, name, study), who = sides[verdict][0], f"CON {hero.con}, Adaptability {hero.adaptability_rank}"
    return Finding(
        f"Mastery is {verdict}",
        f"in {many} of {len(ranked)} terrains",
        f"An ordinary hero ({who}) masters {many} of the {len(ranked)} terrains within {A_MONTH} days "
        f"{'at least' if verdict == 'trivial' else 'at most'} {percent(chance)} of the time, as in {name}.",
        many / len(ranked) / 2,
        (study,),
        lambda: Curves(f"Mastery within {A_MONTH} days, for {who}", "Terrain", names, {"Mastery": studies}),
        {*rules.paths("adaptability", "challenge"), *((switch,) for switch in rules.switches())},
    )


class Reviews(Reviewable[S]):
    lasting = "provided_throughout"
    tables_of_days = ("feeds",)
    checks = {"guide": harmful_guide, "mastery": foregone_mastery}  # noqa: RUF012

    def ordinary(self) -> S:
        hero = Hero(con=10, survival_rank=2, adaptability_rank=2, trailblazing_rank=2)
        return type(self.case)(party=(hero,), scene=Scene(terrain="forest"), rules=self.case.rules)
