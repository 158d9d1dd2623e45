"""Faults that show only over some days."""

from collections.abc import Iterator

from survival_core.common.case import Case
from survival_core.common.findings import TRIVIAL, Chance, Curves, Finding, foregone
from survival_core.common.model import SAFETY
from survival_core.common.progress import checkpoint
from survival_core.common.words import percent

LONG_ODDS = 1 / 3
WIDE_GAP = 0.1
PARTY, MORE_RANKS = 4, 3


def _in_each_terrain(case: Case) -> Iterator[tuple[str, Case]]:
    """Its own terrain comes first."""
    for terrain in dict.fromkeys([case.scene.terrain, *case.rules.terrains]):
        checkpoint()
        yield case.rules.label("terrain", terrain), case.with_scene(terrain=terrain)


def compounding(ordinary: Case) -> Finding | None:
    metrics, skill, game = ordinary.metrics(), ordinary.axes()["skill"], ordinary.for_reviews()
    success, lasting = metrics["success"], metrics[game.lasting]
    suspects = (
        (where, case)
        for rank in dict.fromkeys([skill.current, *skill.options])
        for where, case in _in_each_terrain(skill.put(ordinary, rank))
        if success.measure(case) >= SAFETY and lasting.measure(case) < LONG_ODDS
    )
    if not (found := next(suspects, None)):
        return None
    where, case = found
    who, days = case.for_sweeps().name_skill(success), range(1, 15)
    day, week = Chance("A success on the first day", case, success), Chance("Lasting a week", case, lasting)
    return Finding(
        "Safe days add up to a risky week",
        f"{percent(day.value())} a day, {percent(week.value())} a week",
        f"{who} in {where} scores a success {percent(day.value())} of the time, but lasts a week only "
        f"{percent(week.value())} of the time. One day's roll looks far safer than the journey is.",
        day.value() - week.value(),
        (day, week),
        lambda: Curves(
            f"{who} in {where}: the chance of lasting",
            "Days",
            days,
            {"Lasts": [week._replace(case=case.unchecked(stay_days=each)) for each in days]},
        ),
        case.rules.paths(*game.tables_of_days),
    )


def party_size(ordinary: Case) -> Finding | None:
    skill, game = ordinary.axes()["skill"], ordinary.for_reviews()
    lasting, sizes = ordinary.metrics()[game.lasting], range(1, 7)
    expert = skill.put(ordinary, int(skill.current or 0) + MORE_RANKS)
    usual, better = (each.for_sweeps().name_skill(lasting) for each in (ordinary, expert))

    def lasts(who: Case, size: int, terrain: str) -> Chance:
        party = f"A party of {size}" if size > 1 else "One"
        label = f"{party} with {who.for_sweeps().name_skill(lasting)}, for a week"
        return Chance(label, who.with_copies(size).with_scene(terrain=terrain), lasting)

    def gap(terrain: str) -> float:
        checkpoint()
        return lasts(ordinary, PARTY, terrain).value() - lasts(expert, 1, terrain).value()

    terrains, both = (
        dict.fromkeys([ordinary.scene.terrain, *ordinary.rules.terrains]),
        game.together_and_apart(),
    )
    terrain = next((each for each in terrains if gap(each) >= WIDE_GAP), ordinary.scene.terrain)
    where, claims, evidence = ordinary.rules.label("terrain", terrain), [], list[Chance]()
    gist, weight = "", 0.0
    if gap(terrain) >= WIDE_GAP:
        evidence = [lasts(ordinary, PARTY, terrain), lasts(expert, 1, terrain)]
        many, one = (percent(each.value()) for each in evidence)
        gist, weight = f"{many} for {PARTY}, {one} for an expert", gap(terrain)
        claims.append(
            f"In {where}, a party of {PARTY} with {usual} lasts a week {many} of the time. One character "
            f"with {better} lasts {one} of the time."
        )
    if both and (gain := both[0].value() - both[1].value()) >= WIDE_GAP:
        together, apart = (percent(each.value()) for each in both)
        gist, weight, evidence = f"{together} together, {apart} apart", max(weight, gain), [*evidence, *both]
        claims.append(
            f"The sample party gets through its journey {together} of the time if it tests together, and "
            f"{apart} if each tests alone."
        )
    if not claims:
        return None
    return Finding(
        "Party size swamps skill",
        gist,
        " ".join(claims),
        weight,
        evidence,
        lambda: Curves(
            f"Lasting a week in {where}",
            "Party size",
            sizes,
            {
                name: [lasts(who, size, terrain) for size in sizes]
                for name, who in ((usual, ordinary), (better, expert))
            },
        ),
        ordinary.rules.paths(*game.tables_of_days),
    )


def foregone_week(ordinary: Case) -> Finding | None:
    game = ordinary.for_reviews()
    lasting = ordinary.metrics()[game.lasting]
    weeks = {
        where: Chance(f"Lasting a week in {where}", case, lasting)
        for where, case in _in_each_terrain(ordinary)
    }
    chances = {where: week.value() for where, week in weeks.items()}
    verdicts, who = list[str](map(foregone, chances.values())), ordinary.for_sweeps().name_skill(lasting)
    if 2 * verdicts.count("trivial") > len(verdicts):
        verdict, where = "trivial", min((p, where) for where, p in chances.items() if p >= TRIVIAL)[1]
    elif set(verdicts) == {"hopeless"}:
        verdict, where = "hopeless", max(chances, key=chances.__getitem__)
    else:
        return None
    many = f"in {verdicts.count(verdict)} of {len(verdicts)} terrains"
    return Finding(
        f"A week in the wild is {verdict}",
        many,
        f"{who} lasts a week {'at least' if verdict == 'trivial' else 'at most'} {percent(chances[where])} "
        f"of the time {many}, as in {where}. The dice hardly matter.",
        0.9,
        (weeks[where],),
        lambda: Curves(f"{who}: lasting a week", "Terrain", list(weeks), {"Lasts": list(weeks.values())}),
        ordinary.rules.paths(*game.tables_of_days),
    )
