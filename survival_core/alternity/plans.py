"""What heroes can do about their odds."""

from collections.abc import Callable, Sequence

from survival_core.alternity import advancement, easing, speed
from survival_core.alternity.checks import MAX_LAST_RESORT, check, survival_check
from survival_core.alternity.dice import Grade
from survival_core.alternity.models import Hero, Leg, Scene
from survival_core.alternity.situation import S
from survival_core.alternity.study import can_study, study_check
from survival_core.alternity.trailblazing import guide_check
from survival_core.common.axes import signed
from survival_core.common.metrics import Metric
from survival_core.common.model import MAX_DAYS, MAX_RATING, MAX_STOCK
from survival_core.common.steps import Option, OptionGroup, Plannable, Played, unbeaten
from survival_core.common.words import count, listed

LEGS_NAMED = 4
KINDS = {
    "supplies": "Supplies",
    "guide": "The guide",
    "speed": "Another pace, on legs given in kilometres",
    "study": "Who studies on the way",
    "pace": "An easier pace, on legs given in days",
    "rest": "Resting first",
    "assist": "Assisting",
    "leader": "Who leads",
    "last_resort": "Last Resort",
    "ranks": "More ranks or study",
}


class Planning(Plannable[S]):
    kinds = KINDS
    day_aim = "all_fed"

    def option_groups(self, metric: Metric[S], played: Played) -> list[OptionGroup[S]]:
        case = self.case
        rest = _for_each(case, "Rest off the fatigue", lambda hero: hero.unchecked(fatigue=0))
        # A hero who gains the broad skill, or a first study success, starts to assist, which can do harm.
        ranks = [OptionGroup("ranks", each, always_helps=bool(case.legs)) for each in _learning(case)]
        ranks.append(OptionGroup("ranks", _ranks(case, "Survival", advancement.train_survival)))
        if not case.legs:
            return [
                OptionGroup("rest", rest),
                OptionGroup("assist", _other_way(case), always_helps=False),
                OptionGroup("leader", _leader(case, metric), always_helps=False),
                OptionGroup("last_resort", _last_resort(case)),
                *ranks,
            ]
        other_paces = speed.worth_trying(case, MAX_DAYS - played.days)
        return [
            OptionGroup("supplies", _supplies(case, other_paces)),
            OptionGroup(
                "speed", [_other_pace(case, legs, played) for legs in other_paces], always_helps=False
            ),
            OptionGroup("study", _students(case)),
            OptionGroup("guide", _guides(case), always_helps=False),
            OptionGroup("rest", [] if played.days else rest),
            *ranks,
            OptionGroup(
                "ranks",
                _ranks(case, "endurance", lambda hero, n: advancement.train(hero, "endurance_rank", n)),
            ),
            OptionGroup("ranks", [_guides_ranks()]),
            OptionGroup(
                "pace", _pace(case, played)
            ),  # Last, since where it helps most depends on the others.
        ]

    def name_roll(self) -> str:
        roll = self.case.check()
        return "no check" if roll.step is None else f"score {roll.score} at {signed(roll.step)} steps"


def _for_each(case: S, name: str, change: Callable[[Hero], Hero]) -> list[Option[S]]:
    return [Option(name, lambda c, _: c.with_each(change))] if case.with_each(change) != case else []


def _supplies(case: S, other_paces: Sequence[Sequence[Leg]]) -> list[Option[S]]:
    needed, days = case.route().supplies, sum(leg.days for leg in case.legs)
    more_days = max([0, *(sum(leg.days for leg in legs) - days for legs in other_paces)])
    most = min(MAX_STOCK, case.headcount * (days + more_days) if other_paces else max(needed)) - case.supplies
    option = Option[S](
        "Supplies",
        lambda c, more: c.unchecked(supplies=case.supplies + more),
        lambda c, more: f"Pack {count(more, 'more supply', 'more supplies')}",
        amounts=range(1, most + 1),
        usual=max(1, min(most, needed.quantile(case.safety) - case.supplies)),
    )
    return [option] if most > 0 else []


def _guides(case: S) -> list[Option[S]]:
    """Leaves out anybody whose check another matches, rested or not."""

    def merits(index: int) -> tuple[int, ...]:
        hero = case.party[index]
        trail = guide_check(hero, case.legs[0].scene, rules=case.rules)
        return trail.score or 0, -(trail.step or 0), hero.fatigue - (trail.step or 0), hero.trained

    def guided_by(guide: int | None) -> Option[S]:
        name = "No guide" if guide is None else f"{case.party[guide].called(guide)} guides"
        return Option(name, lambda c, _: c.unchecked(guide=guide))

    indexes = sorted(range(len(case.party)), key=lambda index: index != case.guide)
    best = unbeaten((index, merits(index)) for index in indexes)
    return [guided_by(guide) for guide in (*best, None) if guide != case.guide]


def _other_pace(case: S, legs: tuple[Leg, ...], played: Played) -> Option[S]:
    changed = [index for index, leg in enumerate(legs) if leg != case.legs[index]]
    parts = [
        f"a {legs[index].scene.pace_in_words} on {case.name_leg(index, played)} "
        f"({_days_taken(case.legs[index].days, legs[index].days)})"
        for index in changed
    ]
    if parts[LEGS_NAMED:]:
        days = _days_taken(sum(leg.days for leg in case.legs), sum(leg.days for leg in legs))
        parts = [f"another pace on {len(parts)} legs ({days})"]
    name = listed(parts).replace("a 8-", "an 8-").replace("a 11-", "an 11-").replace("a 18-", "an 18-")
    return Option(name[0].upper() + name[1:], lambda c, _: c.unchecked(legs=legs))


def _days_taken(before: int, after: int) -> str:
    return f"still {count(after, 'day')}" if before == after else f"{count(after, 'day')}, not {before}"


def _students(case: S) -> list[Option[S]]:
    """The amount is how many more study, the most promising first."""
    alien = [leg.scene for leg in case.legs if leg.scene.world == "alien"]

    def promise(index: int) -> float:
        hero = case.party[index]
        learning = study_check(hero, alien[0], rules=case.rules).grades.at_least(Grade.ORDINARY)
        return learning * survival_check(hero, alien[0], 1, case.rules).grades.at_least(Grade.ORDINARY)

    able = [
        i for i, hero in enumerate(case.party) if any(can_study(hero, scene, case.rules) for scene in alien)
    ]
    idle = sorted((index for index in able if index not in case.studying), key=lambda index: -promise(index))

    def words(_: S, more: int) -> str:
        return f"Study on the way, by {case.name_members(idle[:more])}"

    option = Option[S](
        "Study on the way",
        lambda c, more: c.with_students([*case.studying, *idle[:more]]),
        words,
        range(1, len(idle) + 1),
        usual=1,
    )
    return [option] if idle else []


def _pace(case: S, played: Played) -> list[Option[S]]:
    """One step for the whole route. Its amount is how many fatigue checks go, where they do most harm."""

    def words(after: S, fewer: int) -> str:
        legs = enumerate(zip(case.legs, after.legs, strict=True))
        eased = [
            f"{case.name_leg(index, played)} ({_easier(old.scene, new.scene)})"
            for index, (old, new) in legs
            if old != new
        ]
        where = (
            f"{len(eased)} legs ({fewer} fewer fatigue checks in all)"
            if eased[LEGS_NAMED:]
            else listed(eased)
        )
        return f"An easier pace on {where}, which adds no days"

    amounts = range(1, sum(leg.scene.fatigue_checks for leg in case.legs if not leg.km) + 1)
    return [Option("An easier pace", easing.eased, words, amounts)] if amounts else []


def _easier(old: Scene, new: Scene) -> str:
    how = "a stroll" if new.pace == "stroll" else count(new.hours, "hour") + " a day"
    checks = f"fatigue checks {old.fatigue_checks} → {new.fatigue_checks}"
    return f"{how}, {checks}" if new.pace else checks


def _other_way(case: S) -> list[Option[S]]:
    name = "Everyone forages" if case.assist else "The others assist the leader"
    return [Option(name, lambda c, _: c.unchecked(assist=not case.assist))] if len(case.party) > 1 else []


def _leader(case: S, metric: Metric[S]) -> list[Option[S]]:
    """The one who would do best with help. A poor hero can help more by leading, so each is tried."""
    unlike: dict[object, int] = {}
    for index, hero in enumerate(case.party):
        own = check(hero, case.scene, rules=case.rules)
        unlike.setdefault((own.score, own.step, hero.trained), index)
    assisted = case.unchecked(assist=True)
    best = max(
        unlike.values(), key=lambda index: round(metric.merit(metric.measure(assisted.led_by(index))), 12)
    )
    return [Option(f"{case.party[best].called(best)} leads", lambda c, _: c.led_by(best))] if best else []


def _last_resort(case: S) -> list[Option[S]]:
    def words(_: S, points: int) -> str:
        return count(points, "Last Resort point") + (" (for a Free Agent)" if points > 1 else "")

    more = range(case.last_resort + 1, MAX_LAST_RESORT + 1)
    if len(case.party) > 1 or not more:
        return []
    return [Option("A Last Resort point", lambda c, n: c.unchecked(last_resort=n), words, more, more[0])]


def _learning(case: S) -> list[list[Option[S]]]:
    scenes = [leg.scene for leg in case.legs] or [case.scene]
    alien = {scene.terrain for scene in scenes if scene.world == "alien"}
    return [
        _for_each(case, "The broad skill", lambda hero: hero.unchecked(trained=True)),
        _for_each(
            case, "Study to the next step", lambda hero: advancement.study_a_step(hero, alien, case.rules)
        ),
    ]


def _ranks(case: S, skill: str, train: Callable[[Hero, int], Hero]) -> list[Option[S]]:
    each = " each" if len(case.party) > 1 else ""
    option = Option[S](
        f"{'An' if skill == 'endurance' else 'A'} {skill} rank more{each}",
        lambda c, ranks: c.with_each(lambda hero: train(hero, ranks)),
        lambda c, ranks: f"{count(ranks, f'more {skill} rank')}{each}",
        amounts=range(1, MAX_RATING + 1),
        usual=1,
    )
    return [option]


def _guides_ranks() -> Option[S]:
    def take(case: S, ranks: int) -> S:
        party = list(case.party)
        if case.guide is not None:
            party[case.guide] = advancement.train(party[case.guide], "trailblazing_rank", ranks)
        return case.unchecked(party=tuple(party))

    def words(_: S, ranks: int) -> str:
        return f"{count(ranks, 'more Trailblazing rank')} for the guide"

    return Option("A Trailblazing rank more", take, words, range(1, MAX_RATING + 1), usual=1)
