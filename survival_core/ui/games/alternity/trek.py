"""What Play says about an Alternity trek."""

from collections import Counter

from survival_core.alternity import Case, Day, Trek
from survival_core.alternity.forecast import Forecast
from survival_core.alternity.play import foragers, still_settled, students
from survival_core.alternity.roll import Roll
from survival_core.alternity.study import study_check
from survival_core.alternity.trailblazing import Marcher, guide_check
from survival_core.ui.games.alternity import day as one_day
from survival_core.ui.games.alternity import roll_view
from survival_core.ui.outputs import markup
from survival_core.ui.outputs.markup import Html
from survival_core.ui.outputs.wording import count, listed, percent, simulated
from survival_core.ui.parts.play import TrekWords
from survival_core.ui.parts.report import Answer
from survival_core.ui.parts.routes import Routes


def _status(routes: Routes[Case, Forecast], case: Case, log: Trek | None) -> Answer:
    figures = {"Days to go": str(sum(leg.days for leg in case.legs)), "Supplies": f"{case.supplies:,}"}
    if not case.legs:
        return Answer(f". {_verdict(log)}{_hunger(log)}", figures)
    forecast = routes.forecast(case)
    chance = percent(forecast.through)
    sentence = f": {chance} that the supplies last and nobody is exhausted from here."
    sentence += simulated(forecast.through) + _hunger(log)
    if tired := [f"{hero.name} {hero.fatigue}" for hero in case.party if hero.fatigue]:
        sentence += f" Fatigue: {listed(tired)}."
    return Answer(
        sentence,
        {"Through from here": chance, "Anyone exhausted": percent(forecast.odds.exhausted)} | figures,
    )


def _hunger(log: Trek | None) -> str:
    """Who went without yesterday, grouped by their days in a row."""
    if not log:
        return ""
    by_days: dict[int, list[str]] = {}
    for member, days in log.days_without().items():
        by_days.setdefault(days, []).append(dict(log.names)[member])
    for days, dependants in Counter(log.dependants_without()).items():
        by_days.setdefault(days, []).append(count(dependants, "dependant"))
    hungry = [
        f"{listed(names)} for {count(days, 'day')}" for days, names in sorted(by_days.items(), reverse=True)
    ]
    return f" Without food: {'; '.join(hungry)}. The rules leave the effect to the GM." if hungry else ""


def _verdict(log: Trek | None) -> str:
    days = log.days if log else ()
    hungry = sum(bool(day.went_without or day.dependants_without) for day in days)
    exhausting = sum(bool(day.exhausted) for day in days)
    without = f"somebody went without on {count(hungry, 'day')}" if hungry else "nobody went without"
    tired = f"somebody was exhausted on {count(exhausting, 'day')}" if exhausting else "nobody was exhausted"
    when = "On the days that the log still has" if log and log.dropped else "On the way"
    return f"{when}, {without}, and {tired}."


def _to_roll(case: Case) -> str:
    """The dice of fatigue checks depend on the guide's."""
    scene, party, checks, parts = case.legs[0].scene, case.party, case.on_leg(0).forage().checks, []
    if case.guide is not None:
        parts.append(
            f"{party[case.guide].name} guides, "
            f"{guide_check(party[case.guide], scene, rules=case.rules).roll}."
        )
    if scene.fatigue_checks:
        scores = ", ".join(str(Marcher.of(hero, scene, 0).score) for hero in party[: one_day.ROLLS_NAMED])
        marching = f"{count(scene.fatigue_checks, 'fatigue check')} each, at penalty {scene.travel_penalty}"
        more = " and so on" if party[one_day.ROLLS_NAMED :] else ""
        parts.append(f"{marching}, against {scores}{more}.")
    if learning := students(case):
        lessons = [study_check(party[each], scene, rules=case.rules) for each in learning]
        parts.append(f"Study: {one_day.each_rolls([party[each].name for each in learning], lessons)}.")
    if indexes := foragers(case):
        names = [party[each].name for each in indexes]
        parts.append(f"Survival: {one_day.each_rolls(names, [checks[each] for each in indexes])}.")
    if learning:
        parts.append("A student forages after studying, at the new penalty.")
    elif all(each.reason for each in checks):
        parts.append("Nobody can forage here.")
    if settled := still_settled(case):
        parts.append(f"No check for {listed(party[each].name for each in settled)}, after Amazing.")
    return " ".join(parts)


def _day(day: Day, names: list[str]) -> str:
    def named(indexes: tuple[int, ...]) -> list[str]:
        return [names[index] for index in indexes]

    sentences = [":"]
    if day.guide:
        sentences.append(f"{names[day.guide[0]]} guides, {day.guide[1].label}.")
    if tired := [f"{name} {points}" for name, points in zip(names, day.fatigue, strict=True) if points]:
        sentences.append(f"Fatigue to {listed(tired)}, until the night.")
    if day.exhausted:
        sentences.append(f"Exhausted: {listed(named(day.exhausted))}.")
    if day.lessons:
        results = (
            f"{names[each.member]} {each.grade.label} ({each.successes} in all)" for each in day.lessons
        )
        sentences.append(f"Study: {', '.join(results)}.")
    amazing = f" (Amazing: {listed(named(day.settled))})" if day.settled else ""
    sentences.append(f"Foraging provides for {day.provided_for} of {day.mouths}{amazing}.")
    if day.eaten:
        sentences.append(f"{count(day.eaten, 'person-day')} of supplies eaten.")
    dependants = [count(day.dependants_without, "dependant")] if day.dependants_without else []
    if hungry := [*named(day.went_without), *dependants]:
        sentences.append(f"There is no food for {listed(hungry)}.")
    return " ".join(sentences)


def _dice(day: Day, names: list[str]) -> list[Html]:
    if not day.dice:
        return []
    rolls: list[tuple[str, Roll]] = []
    if day.guide and day.dice.guide:
        rolls.append((f"{names[day.guide[0]]}, guiding", day.dice.guide))
    rolls += [
        (f"{names[each.member]}, studying", roll)
        for each, roll in zip(day.lessons, day.dice.study, strict=False)
    ]
    rolls += [(name, roll) for name, roll in zip(names, day.dice.survival, strict=True) if roll]
    marches = [
        roll_view.describe(f"{name}, check {number}", roll)
        for name, march in zip(names, day.dice.marches, strict=True)
        for number, roll in enumerate(march, 1)
    ]
    fatigue = [markup.folded(count(len(marches), "fatigue check"), *marches)] if marches else []
    return [*(roll_view.describe(*each) for each in rolls), *fatigue]


WORDS = TrekWords[Case, Forecast](
    game=one_day.GAME,
    goal="All get through",
    amount=lambda supplies: f"{count(supplies, 'person-day')} of supplies",
    status=_status,
    to_roll=_to_roll,
    day=_day,
    dice=_dice,
    readings=["who_eats", "camp", "going_without"],
    in_camp=lambda case: "A camp has no guide's check and no fatigue checks.",
)
