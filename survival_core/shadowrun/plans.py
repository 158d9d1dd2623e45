"""What runners can do about their odds. Whatever is shared out goes to the neediest first."""

from collections.abc import Sequence

from survival_core.common.metrics import Metric
from survival_core.common.model import MAX_DAYS, MAX_LEGS, MAX_RATING
from survival_core.common.steps import Option, OptionGroup, Plannable, Played, unbeaten
from survival_core.common.words import count
from survival_core.shadowrun.dice import KARMA_COST
from survival_core.shadowrun.lead import living
from survival_core.shadowrun.models import Runner
from survival_core.shadowrun.rationing import ways_to_feed
from survival_core.shadowrun.situation import S, Situation
from survival_core.shadowrun.survival import check
from survival_core.shadowrun.target import half_of

KINDS = {
    "gear": "Gear",
    "rations": "Rations",
    "climate": "Heat or cooling",
    "clothes": "Proper clothes",
    "pace": "An easier pace, with no extra days",
    "rest": "Resting first",
    "leader": "Who leads",
    "together": "Testing together or separately",
    "karma": "Karma",
    "daily_karma": "Karma each day",
    "ranks": "More skill",
    "haven": "Havens",
}


class Planning(Plannable[S]):
    kinds = KINDS
    day_aim = "no_harm"

    def option_groups(self, metric: Metric[S], played: Played) -> list[OptionGroup[S]]:
        """Steps that name a member or a leg by index come before those that reorder them."""
        case = self.case
        neediest = _by_need(case)
        return [
            OptionGroup("gear", _gear(case, neediest)),
            OptionGroup("rations", ways_to_feed(case, neediest)),
            OptionGroup("climate", _climate(case)),
            OptionGroup("clothes", _clothes(case, neediest)),
            *(OptionGroup("pace", [each]) for each in _paces(case, played)),
            # Stun doesn't heal on the way. A first member who gets up takes the lead back, good or not.
            OptionGroup("rest", [] if played.days else _rest(case), always_helps=not case.party[0].collapsed),
            *(OptionGroup("haven", [each]) for each in _havens(case, played)),
            OptionGroup("together", _other_way(case), always_helps=False),
            OptionGroup("leader", _leaders(case), always_helps=False),
            OptionGroup("karma", _karma(case)),
            OptionGroup("daily_karma", _daily_karma(case)),
            OptionGroup("ranks", _ranks(case)),
        ]

    def name_roll(self) -> str:
        return f"TN {target}" if (target := self.case.test().target) else "no roll"


def _by_need(case: Situation) -> list[int]:
    scene = case.legs[0].scene if case.legs else case.scene
    evening = [runner.stun + check(runner, scene, rules=case.rules).stun.mean for runner in case.party]
    return sorted(living(case.party), key=lambda index: -round(evening[index], 9))


def _whose(case: Situation, indexes: Sequence[int]) -> str:
    return f" (for {case.name_members(indexes)})" if len(case.party) > 1 else ""


def _gear(case: S, neediest: list[int]) -> list[Option[S]]:
    found: list[Option[S]] = []
    for gear, worse in (("partial", ["none"]), ("full", ["none", "partial"])):
        if lacking := [index for index in neediest if case.party[index].gear in worse]:
            found += _sets(case, gear, lacking, found[-1] if found else None)
    return found


def _sets(case: S, gear: str, lacking: list[int], lesser_form: Option[S] | None) -> list[Option[S]]:
    size = len(living(case.party))
    owned = size - len(lacking)
    to_half = half_of(size) - owned
    if to_half <= 0 and not case.legs:
        return []
    noun = f"more {gear} set" if owned else f"{gear} set"
    option = Option[S](
        f"{gear.capitalize()} gear",
        lambda c, sets: c.with_some(lacking[:sets], gear=gear),
        lambda c, sets: f"{count(sets, noun)} of gear{_whose(case, lacking[:sets])}",
        amounts=range(1, len(lacking) + 1) if case.legs else [to_half],
        usual=to_half if to_half > 0 and case.tests_as_one else None,
        lesser_form=lesser_form,
    )
    return [option]


def _climate(case: S) -> list[Option[S]]:
    if all(scene.climate_control for scene in [leg.scene for leg in case.legs] or [case.scene]):
        return []

    def take(case: S, _: int) -> S:
        heated = case.with_scene(climate_control=True)
        return heated.unchecked(scene=case.scene) if case.legs else heated

    return [Option("Heat or cooling", take)]


def _clothes(case: S, neediest: list[int]) -> list[Option[S]]:
    badly_dressed = [index for index in neediest if case.party[index].clothing]
    badly_dressed.sort(key=lambda index: -case.party[index].clothing)
    to_under_half = len(badly_dressed) - half_of(len(neediest)) + 1
    most = len(badly_dressed) if case.legs else to_under_half
    option = Option[S](
        "Proper clothes",
        lambda c, outfits: c.with_some(badly_dressed[:outfits], clothing=0),
        lambda c, outfits: (
            f"{count(outfits, 'set')} of proper clothes{_whose(case, badly_dressed[:outfits])}"
        ),
        amounts=range(1, most + 1),
        usual=to_under_half if to_under_half > 0 and case.tests_as_one else None,
    )
    return [option] if most > 0 else []


def _paces(case: S, played: Played) -> list[Option[S]]:
    def easier(leg: int | None, exertion: int) -> Option[S]:
        name = "An easier pace" if leg is None else f"An easier pace on {case.name_leg(leg, played)}"

        def take(case: S, less: int) -> S:
            if leg is None:
                return case.with_scene(exertion=exertion - less)
            return case.with_leg_scene(leg, case.legs[leg].scene.unchecked(exertion=exertion - less))

        def words(_: S, less: int) -> str:
            return f"{name} (exertion {exertion} → {exertion - less}), which adds no days"

        return Option(name, take, words, range(1, exertion + 1))

    if not case.legs:
        return [easier(None, case.scene.exertion)] if case.scene.exertion else []
    return [
        easier(index, leg.scene.exertion)
        for index, leg in enumerate(case.legs)
        if leg.scene.exertion and not leg.haven
    ]


def _rest(case: S) -> list[Option[S]]:
    hurt = [index for index in living(case.party) if case.party[index].stun]
    option = Option[S]("Rest off the Stun first", lambda c, _: c.with_some(hurt, stun=0))
    return [option] if hurt else []


def _havens(case: S, played: Played) -> list[Option[S]]:
    def after(index: int) -> Option[S]:
        haven = case.legs[index].but(days=1, haven=True, weather_odds=None)
        to_come = len(case.legs) - index - 1  # From the end, which earlier havens don't move.
        return Option(
            f"A day in a haven after {case.name_leg(index, played)}",
            lambda c, _: c.unchecked(legs=(*c.legs[:-to_come], haven, *c.legs[-to_come:])),
        )

    legs = case.legs
    gaps = [index for index in range(len(legs) - 1) if not (legs[index].haven or legs[index + 1].haven)]
    room = min(MAX_LEGS - played.legs - len(legs), MAX_DAYS - played.days - sum(leg.days for leg in legs))
    midmost = sorted(gaps, key=lambda index: abs(index + 1 - len(legs) / 2))[:room]
    return list(map(after, sorted(midmost)))


def _other_way(case: S) -> list[Option[S]]:
    name = "Test separately" if case.together else "Test together"
    option = Option[S](name, lambda c, _: c.unchecked(together=not case.together))
    return [option] if case.legs and len(case.party) > 1 else []


def _leaders(case: S) -> list[Option[S]]:
    """Leaves out anybody whom another matches in dice, health and Body, since they can lead no better."""

    def merits(runner: Runner) -> tuple[int, ...]:
        defaulting = 0 if runner.skill else runner.willpower
        return runner.skill, defaulting, -runner.stun, -runner.physical, runner.body if case.legs else 0

    def led_by(index: int) -> Option[S]:
        return Option(
            f"{case.party[index].called(index)} leads", lambda c, _: c.led_by(index) if c.tests_as_one else c
        )

    candidates = ((index, merits(case.party[index])) for index in living(case.party))
    return [led_by(index) for index in unbeaten(candidates) if index]


def _karma(case: S) -> list[Option[S]]:
    more = range(case.karma_rerolls + 1, len(KARMA_COST))
    if case.legs or len(case.party) > 1 or not more:
        return []
    option = Option[S](
        "A Karma re-roll",
        lambda c, rerolls: c.unchecked(karma_rerolls=rerolls),
        lambda c, rerolls: f"{count(rerolls, 'Karma re-roll')} ({KARMA_COST[rerolls]} Karma Pool)",
        amounts=more,
        usual=more[0],
    )
    return [option]


def _daily_karma(case: S) -> list[Option[S]]:
    def words(_: S, rerolls: int) -> str:
        who = "each day" if case.legs else "for the leader"
        return f"{count(rerolls, 'Karma re-roll')} {who} ({KARMA_COST[rerolls]} Karma Pool a test)"

    more = range(case.daily_karma + 1, len(KARMA_COST))
    if not more or (len(case.party) == 1 and not case.legs):
        return []
    return [
        Option(
            "A Karma re-roll each day",
            lambda c, rerolls: c.unchecked(daily_karma=rerolls),
            words,
            more,
            more[0],
        )
    ]


def _ranks(case: S) -> list[Option[S]]:
    """For whoever leads, or for all if they test separately."""

    def learners(case: S) -> list[int]:
        return [case.leader] if case.tests_as_one else living(case.party)

    def take(case: S, ranks: int) -> S:
        party = list(case.party)
        for index in learners(case):
            party[index] = party[index].unchecked(skill=min(MAX_RATING, party[index].skill + ranks))
        return case.unchecked(party=tuple(party))

    def words(case: S, ranks: int) -> str:
        return f"{count(ranks, 'more rank')} of Survival{_whose(case, learners(case))}"

    most = MAX_RATING - min(runner.skill for runner in case.party)
    return [Option("A rank more", take, words, range(1, most + 1), usual=1)] if most else []
