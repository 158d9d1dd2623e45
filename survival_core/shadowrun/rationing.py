"""The ways to put runners on rations, and how many rations each way can use."""

from collections.abc import Collection, Sequence

from survival_core.common.steps import Option
from survival_core.common.words import count
from survival_core.shadowrun import provisions
from survival_core.shadowrun.lead import as_it_tests, living
from survival_core.shadowrun.models import Food
from survival_core.shadowrun.situation import S, Situation
from survival_core.shadowrun.target import half_of, halves


def ways_to_feed(case: S, neediest: Sequence[int]) -> list[Option[S]]:
    """Those with no food come first. A party that eats no rations is taken to carry none."""
    in_line = sorted(neediest, key=lambda index: ("none", "rations", "foraged").index(case.party[index].food))
    if not case.legs or (case.rations is None and _eaten(case)):
        return _from_plenty(case, [index for index in in_line if case.party[index].food != "rations"])
    half = half_of(len(in_line))
    ways = [_rationed(case, in_line[:half])]
    # In an even party, the other half can still be hungry.
    if halves(as_it_tests(ways[0].party)).no_food.applies:
        ways.append(_rationed(case, in_line[: half + 1]))
    if _eaten(case):
        ways = sorted([case, *ways], key=_eaten)
    found: list[Option[S]] = []
    for fed in dict.fromkeys([*ways, _rationed(case, in_line)]):
        if (option := _from_stock(case, fed, found[-1] if found else None)).amounts:
            found.append(option)
    return found


def _eaten(case: Situation) -> int:
    """Over the day or the route, given plenty."""
    if not case.legs:
        return len(_eaters(case))
    return sum(each.eaten * each.days for each in provisions.spells(case.party, case.legs, None, "foraged"))


def _eaters(case: Situation) -> list[int]:
    return [index for index in living(case.party) if case.party[index].food == "rations"]


def _with_legs_food(case: S, instead: dict[Food | None, Food | None]) -> S:
    """Any other food that a leg sets gives way to each runner's own."""
    legs = (leg if leg.haven else leg.unchecked(food=instead.get(leg.food)) for leg in case.legs)
    return case.unchecked(legs=tuple(legs))


def _from_plenty(case: S, unfed: Sequence[int]) -> list[Option[S]]:
    """The amount is how many more runners are fed."""

    def take(case: S, mouths: int) -> S:
        fed = case.with_some(unfed[:mouths], food="rations")
        return _with_legs_food(fed, {"none": "rations", "rations": "rations"})

    def words(_: S, mouths: int) -> str:
        rations = count(
            _eaten(take(case, mouths)) - _eaten(case), "more ration" if _eaten(case) else "ration"
        )
        notes = [f"for {case.name_members(unfed[:mouths])}"] if mouths and len(case.party) > 1 else []
        notes += ["on every leg"] if on_more_legs else []
        return f"{rations} ({', '.join(notes)})" if notes else rations

    on_more_legs = _eaten(take(case, 0)) > _eaten(case)
    to_half = half_of(len(living(case.party))) - len(_eaters(case))
    is_enough = (
        to_half > 0
        and case.tests_as_one
        and not halves(as_it_tests(take(case, to_half).party)).no_food.applies
    )
    amounts = range(0 if on_more_legs else 1, len(unfed) + 1)
    return [Option("Rations", take, words, amounts, usual=to_half if is_enough else None)] if amounts else []


def _rationed(case: S, indexes: Collection[int]) -> S:
    """With just these members on rations. Nobody gets to forage who couldn't before."""
    on_legs = {leg.food for leg in case.legs if not leg.haven}
    had_rations = [
        index
        for index, runner in enumerate(case.party)
        if runner.food == "rations" or (runner.food == "foraged" and "rations" in on_legs)
    ]
    fed = case.with_some(had_rations, food=case.when_out).with_some(indexes, food="rations")
    was_hungry = "none" in on_legs or any(case.party[index].food == "none" for index in indexes)
    return _with_legs_food(fed, {"none": "rations"}).unchecked(
        when_out="none" if was_hungry else case.when_out
    )


def _from_stock(case: S, fed: S, lesser_form: Option[S] | None) -> Option[S]:
    """The amount is how many rations are added."""
    stock, eaters, wanted = case.rations or 0, _eaters(fed), _eaten(fed)
    is_everyone = len(eaters) in (0, len(living(case.party)))  # With none of their own, a leg feeds them all.
    who = "everyone" if is_everyone else f"just {case.name_members(eaters)}"
    where = ", on every leg" if [leg.food for leg in fed.legs] != [leg.food for leg in case.legs] else ""

    def take(now: S, more: int) -> S:
        return now.unchecked(
            party=tuple(a.unchecked(food=b.food) for a, b in zip(now.party, fed.party, strict=True)),
            legs=tuple(a.unchecked(food=b.food) for a, b in zip(now.legs, fed.legs, strict=True)),
            when_out=fed.when_out,
            rations=stock + more,
        )

    def words(_: S, more: int) -> str:
        notes = [f"feeding {who}{where}"] if more and fed != case and len(case.party) > 1 else []
        if fed.when_out != case.when_out and stock + more < wanted:
            notes.append("no food once they run out")
        rations = (
            count(more, "more ration" if stock else "ration") if more else f"Put {who} on rations{where}"
        )
        return f"{rations} ({'; '.join(notes)})" if notes else rations

    amounts = range(0 if stock and fed != case else 1, max(0, wanted - stock) + 1)
    name = "Rations" if is_everyone or fed == case else f"Rations for {len(eaters)}"
    return Option(name, take, words, amounts, lesser_form=lesser_form)
